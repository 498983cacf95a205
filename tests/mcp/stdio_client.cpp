#include "tests/mcp/stdio_client.h"

#include <QJsonDocument>
#include <QTest>

namespace bridge::test {

void addNumbers(Sandbox &sandbox, const QString &name)
{
    sandbox.set(Setting::QueryTimeoutMs, 120'000);
    sandbox.addSource(name, "CREATE TABLE numbers AS WITH RECURSIVE up(n) AS "
                            "(SELECT 1 UNION ALL SELECT n + 1 FROM up WHERE n < 1000) SELECT n FROM up");
}

QJsonObject rpcRequest(const QJsonValue &id, const QString &method, const QJsonObject &params)
{
    QJsonObject request{{"jsonrpc", "2.0"}, {"method", method}, {"params", params}};
    request.insert("id", id); // An undefined one is left out.
    return request;
}

QJsonObject queryRequest(const QJsonValue &id, const QString &sql)
{
    return rpcRequest(id, "tools/call", {{"name", "query"}, {"arguments", QJsonObject{{"sql", sql}}}});
}

QJsonObject cancelNotification(const QJsonValue &id)
{
    return rpcRequest(QJsonValue::Undefined, "notifications/cancelled", {{"requestId", id}});
}

QJsonObject asModern(QJsonObject request)
{
    QJsonObject params = request["params"].toObject();
    params["_meta"] =
        QJsonObject{{"io.modelcontextprotocol/protocolVersion", "2026-07-28"},
                    {"io.modelcontextprotocol/clientCapabilities", QJsonObject()},
                    {"io.modelcontextprotocol/clientInfo", QJsonObject{{"name", "modern client"}, {"version", "1"}}}};
    request["params"] = params;
    return request;
}

QJsonValue toolReply(const QJsonValue &response)
{
    return QJsonDocument::fromJson(response["result"]["content"][0]["text"].toString().toUtf8()).object();
}

StdioClient::StdioClient(const Sandbox &sandbox)
{
    m_process.setProcessChannelMode(QProcess::ForwardedErrorChannel);
    m_process.start(BRIDGEMCP_SERVER, {"--data-dir", sandbox.dataDir()});
}

StdioClient::~StdioClient()
{
    m_process.kill();
    m_process.waitForFinished();
}

void StdioClient::sendBytes(const QByteArray &bytes)
{
    m_process.write(bytes);
    while (m_process.bytesToWrite() > 0 && m_process.waitForBytesWritten()) {
    }
}

void StdioClient::send(const QJsonValue &message)
{
    const auto document = message.isArray() ? QJsonDocument(message.toArray()) : QJsonDocument(message.toObject());
    sendBytes(document.toJson(QJsonDocument::Compact) + '\n');
}

QJsonValue StdioClient::receive()
{
    while (!m_process.canReadLine() && m_process.waitForReadyRead()) {
    }
    const QByteArray line = m_process.readLine();
    if (line.isEmpty())
        return QJsonValue::Undefined;
    const QJsonDocument document = QJsonDocument::fromJson(line);
    if ((document.isArray() ? document[0]["jsonrpc"] : document["jsonrpc"]) != "2.0" || line.contains('\r'))
        QTest::qFail(("Not a line of JSON-RPC: " + line).constData(), __FILE__, __LINE__);
    return document.isArray() ? QJsonValue(document.array()) : QJsonValue(document.object());
}

QJsonValue StdioClient::ask(const QJsonValue &message)
{
    send(message);
    return receive();
}

QJsonValue StdioClient::initialize(const QString &version)
{
    const QJsonValue response = ask(rpcRequest(0, "initialize",
                                               {{"protocolVersion", version},
                                                {"capabilities", QJsonObject()},
                                                {"clientInfo", QJsonObject{{"name", "legacy client"}}}}));
    send(rpcRequest(QJsonValue::Undefined, "notifications/initialized"));
    return response;
}

bool StdioClient::answersPing()
{
    return ask(rpcRequest("ping", "ping"))
           == QJsonObject{{"jsonrpc", "2.0"}, {"id", "ping"}, {"result", QJsonObject()}};
}

bool StdioClient::endsCleanly()
{
    m_process.waitForFinished();
    return m_process.state() == QProcess::NotRunning && m_process.exitStatus() == QProcess::NormalExit
           && m_process.exitCode() == 0;
}

} // namespace bridge::test

#include "mcpserver/mcp/json_rpc.h"
#include "tests/mcp/stdio_client.h"
#include "tests/support/test_registry.h"

#include <QTest>

using namespace bridge;
using namespace bridge::test;

class StdioProtocolTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { addNumbers(m_sandbox); }

    void negotiates_data()
    {
        QTest::addColumn<QString>("asked");
        QTest::addColumn<QString>("given");
        for (const char *version : {"2024-11-05", "2025-03-26", "2025-06-18", "2025-11-25"})
            QTest::newRow(version) << version << version;
        QTest::newRow("modern has no handshake") << "2026-07-28"
                                                 << "2025-11-25";
        QTest::newRow("unknown") << "1999-01-01"
                                 << "2025-11-25";
    }

    void negotiates()
    {
        QFETCH(QString, asked);
        QFETCH(QString, given);
        const QJsonValue response = StdioClient(m_sandbox).initialize(asked);
        QCOMPARE(response["id"], 0);
        QCOMPARE(response["result"]["protocolVersion"].toString(), given);
        QCOMPARE(response["result"]["instructions"].toString(), Gateway::instructions());
    }

    void decidesTheEraForEachRequest()
    {
        StdioClient client(m_sandbox);
        client.initialize();
        const QString sql = "SELECT '東京🙂' || char(10, 13, 26) AS text";
        const QJsonValue modern = client.ask(asModern(queryRequest(1, sql)));
        QCOMPARE(modern["result"]["resultType"], "complete");
        QCOMPARE(toolReply(modern)["rows"][0][0], "東京🙂\n\r\x1a");
        QCOMPARE(m_sandbox.lastRecord().client, "modern client");

        const QJsonValue legacy = client.ask(queryRequest(2, sql));
        QVERIFY(legacy["result"]["resultType"].isUndefined());
        QCOMPARE(legacy["result"]["isError"], false);
        QCOMPARE(m_sandbox.lastRecord().client, "legacy client");
        QCOMPARE(m_sandbox.lastRecord().origin, Origin::Mcp);
    }

    void marksEveryToolReadOnly()
    {
        const QJsonArray tools = StdioClient(m_sandbox).ask(rpcRequest(1, "tools/list"))["result"]["tools"].toArray();
        QCOMPARE(tools.size(), 4);
        for (const QJsonValue tool : tools) {
            QCOMPARE(tool["annotations"]["readOnlyHint"], true);
            QCOMPARE(tool["annotations"]["destructiveHint"], false);
            QCOMPARE(tool["annotations"]["openWorldHint"], false);
        }
    }

    void givesARefusalAsAResult()
    {
        const QJsonValue response = StdioClient(m_sandbox).ask(queryRequest(1, "DELETE FROM numbers"));
        QCOMPARE(response["result"]["isError"], true);
        QCOMPARE(toolReply(response)["code"], "not_read_only");
    }

    void auditsAnUnknownToolAndGivesAProtocolError()
    {
        StdioClient client(m_sandbox);
        for (const QJsonValue &name : {QJsonValue("drop_everything"), QJsonValue(7)}) {
            const qint64 before = m_sandbox.lastRecord().id;
            const QJsonValue error = client.ask(rpcRequest(1, "tools/call", {{"name", name}}))["error"];
            QCOMPARE(error["code"], -32602);
            QVERIFY(error["message"].toString().contains(name.toString("params.name")));
            QCOMPARE(m_sandbox.lastRecord().id, before + 1);
            QCOMPARE(m_sandbox.lastRecord().problem.value().code(), Code::UnknownTool);
        }
    }

    void echoesIdsExactly()
    {
        StdioClient client(m_sandbox);
        for (const QJsonValue &id : {QJsonValue(0), QJsonValue(-1), QJsonValue(Q_INT64_C(9007199254740993)),
                                     QJsonValue(""), QJsonValue("1"), QJsonValue("\"\n東")})
            QCOMPARE(client.ask(rpcRequest(id, "ping"))["id"].toVariant(), id.toVariant());
    }

    void explainsBadMessagesAndLivesOn_data()
    {
        QTest::addColumn<QByteArray>("line");
        QTest::addColumn<int>("code");
        QTest::addColumn<QString>("cause");
        QTest::addColumn<bool>("hasId");
        const auto row = [](const char *name, const QByteArray &line, int code, const char *cause, bool hasId) {
            QTest::newRow(name) << line << code << cause << hasId;
        };
        const auto with = [](const QByteArray &members) { return QByteArray("{\"jsonrpc\":\"2.0\"," + members + '}'); };
        const auto withMeta = [&](const QByteArray &method, const QByteArray &version, const QByteArray &more) {
            return with("\"id\":1,\"method\":\"" + method + "\",\"params\":{\"_meta\":{"
                        + "\"io.modelcontextprotocol/protocolVersion\":\"" + version + '"' + more + "}}");
        };
        const QByteArray capabilities = ",\"io.modelcontextprotocol/clientCapabilities\":{}";
        row("not JSON", "hello", -32700, "JSON", false);
        row("cut short", "{\"id\":1,", -32700, "JSON", false);
        row("two on a line", "{}{}", -32700, "garbage", false);
        row("NUL", QByteArray(3, '\0'), -32700, "JSON", false);
        row("invalid UTF-8", with("\"id\":1,\"method\":\"\xff\xfe\""), -32700, "invalid UTF8", false);
        row("deep", QByteArray(100'000, '['), -32700, "nested", false);
        row("too large", QByteArray(maxMessageBytes + 1, ' '), -32600, "4 MiB", false);
        row("empty batch", "[]", -32600, "batch", false);
        row("huge batch", '[' + QByteArray("1,").repeated(100) + "1]", -32600, "batch", false);
        row("null id", with("\"id\":null,\"method\":\"ping\""), -32600, "id", false);
        row("fractional id", with("\"id\":1.5,\"method\":\"ping\""), -32600, "id", false);
        row("object id", with("\"id\":{},\"method\":\"ping\""), -32600, "id", false);
        row("no version", "{\"id\":1,\"method\":\"ping\"}", -32600, "jsonrpc", true);
        row("no method", with("\"id\":1"), -32600, "method", true);
        row("params in a list", with("\"id\":1,\"method\":\"ping\",\"params\":[]"), -32600, "params", true);
        row("unknown method", with("\"id\":1,\"method\":\"prompts/list\""), -32601, "prompts/list", true);
        row("bare initialize", with("\"id\":1,\"method\":\"initialize\""), -32602, "protocolVersion", true);
        row("bare discover", with("\"id\":1,\"method\":\"server/discover\""), -32602, "protocolVersion", true);
        row("no capabilities", withMeta("tools/list", "2026-07-28", ""), -32602, "clientCapabilities", true);
        row("future version", withMeta("tools/list", "2099-01-01", capabilities), -32022, "2026-07-28", true);
        row("modern ping", withMeta("ping", "2026-07-28", capabilities), -32601, "ping", true);
        row("no filter", withMeta("subscriptions/listen", "2026-07-28", capabilities), -32602, "notifications", true);
    }

    void explainsBadMessagesAndLivesOn()
    {
        QFETCH(QByteArray, line);
        QFETCH(int, code);
        QFETCH(QString, cause);
        QFETCH(bool, hasId);
        StdioClient client(m_sandbox);
        client.sendBytes(line + '\n');
        const QJsonValue response = client.receive();
        QCOMPARE(response["error"]["code"], code);
        const QString message = response["error"]["message"].toString();
        QVERIFY2(message.contains(cause), qPrintable(message));
        QCOMPARE(response["id"], hasId ? QJsonValue(1) : QJsonValue(QJsonValue::Undefined));
        QVERIFY(client.answersPing());
    }

    void takesAMessageOfExactlyTheLimit()
    {
        StdioClient client(m_sandbox);
        client.sendBytes(QJsonDocument(rpcRequest(1, "ping")).toJson().simplified().leftJustified(maxMessageBytes)
                         + '\n');
        QVERIFY(client.receive()["result"].isObject());
    }

    void refusesAnEndlessLineBeforeItEnds()
    {
        StdioClient client(m_sandbox);
        client.sendBytes(QByteArray(maxMessageBytes + 1, 'x'));
        QCOMPARE(client.receive()["error"]["code"], -32600);
        client.sendBytes(QByteArray(2 * maxMessageBytes, 'x') + '\n');
        QVERIFY(client.answersPing());
    }

    void staysSilentWhereNoAnswerIsDue()
    {
        StdioClient client(m_sandbox);
        client.sendBytes("\n \r\n");
        client.send(rpcRequest(QJsonValue::Undefined, "notifications/unheard_of"));
        client.send(cancelNotification(99));
        client.send(QJsonObject{{"jsonrpc", "2.0"}, {"id", 1}, {"result", QJsonObject()}});
        client.send(QJsonArray{cancelNotification(99)});
        QVERIFY(client.answersPing());
    }

    void takesBatchesOnlyInTheRevisionsThatHaveThem()
    {
        const QJsonArray batch{queryRequest(1, "SELECT 42"), cancelNotification(9), rpcRequest(2, "ping"), 5,
                               rpcRequest(3, "initialize")};
        StdioClient older(m_sandbox);
        older.initialize("2025-03-26");
        const QJsonValue answers = older.ask(batch);
        QCOMPARE(answers.toArray().size(), 4);
        QCOMPARE(toolReply(answers[0])["rows"][0][0], 42);
        QCOMPARE(answers[1]["id"], 2);
        QCOMPARE(answers[2]["error"]["code"], -32600);
        QCOMPARE(answers[3]["error"]["code"], -32600);

        StdioClient newer(m_sandbox);
        newer.initialize("2025-06-18");
        QCOMPARE(newer.ask(batch)["error"]["code"], -32600);
    }

private:
    Sandbox m_sandbox;
};

BRIDGE_TEST(StdioProtocolTest)
#include "stdio_protocol_test.moc"

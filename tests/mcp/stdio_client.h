#pragma once

#include "tests/support/fixtures.h"

#include <QJsonArray>
#include <QProcess>

namespace bridge::test {

// A source with one table, on which `endlessSql` runs until it is cancelled.
void addNumbers(Sandbox &sandbox, const QString &name = "numbers");
inline const QString endlessSql = "SELECT count(*) FROM numbers a, numbers b, numbers c, numbers d, numbers e";

QJsonObject rpcRequest(const QJsonValue &id, const QString &method, const QJsonObject &params = {});
QJsonObject queryRequest(const QJsonValue &id, const QString &sql);
QJsonObject cancelNotification(const QJsonValue &id);
QJsonObject asModern(QJsonObject request);

// What the tool said, in a response to tools/call.
QJsonValue toolReply(const QJsonValue &response);

// The real bridgemcp-server, on pipes.
class StdioClient {
public:
    explicit StdioClient(const Sandbox &sandbox);
    ~StdioClient();
    Q_DISABLE_COPY_MOVE(StdioClient)

    QProcess &process() { return m_process; }

    void sendBytes(const QByteArray &bytes);
    void send(const QJsonValue &message);
    QJsonValue receive(); // Undefined at the end of the output. Anything but JSON-RPC fails the test.
    QJsonValue ask(const QJsonValue &message);

    QJsonValue initialize(const QString &version = "2025-11-25");

    // True if the next message is the answer to a ping. All that was sent before has been read by then.
    bool answersPing();
    bool endsCleanly();

private:
    QProcess m_process;
};

} // namespace bridge::test

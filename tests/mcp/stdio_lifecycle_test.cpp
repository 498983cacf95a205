#include "tests/mcp/stdio_client.h"
#include "tests/support/test_registry.h"

#include <QTest>

#ifdef Q_OS_UNIX
#include <csignal>
#endif

using namespace bridge;
using namespace bridge::test;

class StdioLifecycleTest : public QObject {
    Q_OBJECT

private slots:
    void init()
    {
        m_sandbox = std::make_unique<Sandbox>();
        addNumbers(*m_sandbox);
    }

    void answersOthersBesideASlowCall()
    {
        StdioClient client(*m_sandbox);
        client.send(queryRequest(1, endlessSql));
        QVERIFY(client.answersPing());
        client.send(cancelNotification("1")); // Not the same id.
        QCOMPARE(toolReply(client.ask(queryRequest(2, "SELECT 2")))["rows"][0][0], 2);
        QCOMPARE(cancelledCalls(), 0);
    }

    void cancelsRunningAndQueuedCallsWithoutAReply()
    {
        constexpr int calls = 20;
        StdioClient client(*m_sandbox);
        for (int id = 0; id < calls; ++id)
            client.send(id % 2 ? queryRequest(id, endlessSql) : asModern(queryRequest(id, endlessSql)));
        QVERIFY(client.answersPing());
        for (int id = calls - 1; id >= 0; --id)
            client.send(cancelNotification(id));
        client.process().closeWriteChannel();
        QVERIFY(client.receive().isUndefined());
        QVERIFY(client.endsCleanly());
        QCOMPARE(cancelledCalls(), calls);
    }

    void sendsPendingRepliesWhenStdinCloses()
    {
        constexpr int calls = 300;
        StdioClient client(*m_sandbox);
        for (int id = 1; id < calls; ++id)
            client.send(queryRequest(id, QString("SELECT %1").arg(id)));
        // Slow, and without a newline.
        const QString slowSql = "SELECT count(*) * 0 FROM numbers a, numbers b, numbers c WHERE c.n < 10";
        client.sendBytes(QJsonDocument(queryRequest(0, slowSql)).toJson(QJsonDocument::Compact));
        client.process().closeWriteChannel();

        QSet<int> answered;
        for (QJsonValue response = client.receive(); !response.isUndefined(); response = client.receive()) {
            QCOMPARE(toolReply(response)["rows"][0][0], response["id"]);
            answered << response["id"].toInt();
        }
        QCOMPARE(answered.size(), calls);
        QVERIFY(client.endsCleanly());
    }

    void limitsTheRateOfCalls()
    {
        m_sandbox->set(Setting::CallsPerMinute, 1);
        StdioClient client(*m_sandbox);
        QCOMPARE(client.ask(queryRequest(1, "SELECT 1"))["result"]["isError"], false);
        QCOMPARE(toolReply(client.ask(queryRequest(2, "SELECT 1")))["code"], "rate_limited");
        QVERIFY(client.answersPing());
    }

    void tellsALegacyClientOfChangedTools()
    {
        StdioClient client(*m_sandbox);
        client.initialize();
        addNumbers(*m_sandbox, "second");
        QCOMPARE(client.receive()["method"], "notifications/tools/list_changed");
        QCOMPARE(client.ask(rpcRequest(1, "tools/list"))["result"]["tools"].toArray().size(), 5);
    }

    void tellsOnlyTheSubscriptionsThatAsked()
    {
        const QString tag = "io.modelcontextprotocol/subscriptionId";
        StdioClient client(*m_sandbox);
        const auto listen = [&](const QString &id, const QString &kind) {
            const QJsonObject params{{"notifications", QJsonObject{{kind, true}}}};
            return client.ask(asModern(rpcRequest(id, "subscriptions/listen", params)))["params"];
        };
        QCOMPARE(listen("cancelled", "toolsListChanged")["_meta"][tag], "cancelled");
        client.send(cancelNotification("cancelled"));
        QCOMPARE(listen("prompts", "promptsListChanged")["notifications"], QJsonObject());
        QCOMPARE(listen("tools", "toolsListChanged")["notifications"]["toolsListChanged"], true);

        addNumbers(*m_sandbox, "second");
        const QJsonValue change = client.receive();
        QCOMPARE(change["method"], "notifications/tools/list_changed");
        QCOMPARE(change["params"]["_meta"][tag], "tools");

        client.process().closeWriteChannel();
        for (const char *id : {"prompts", "tools"})
            QCOMPARE(client.receive()["result"]["_meta"][tag], id);
        QVERIFY(client.receive().isUndefined());
        QVERIFY(client.endsCleanly());
    }

    void auditsCallsInFlightWhenSignalled()
    {
#ifdef Q_OS_UNIX
        int expected = 0;
        for (const bool stdinClosed : {false, true}) {
            for (const int number : {SIGTERM, SIGINT}) {
                std::signal(number, SIG_DFL); // A shell's background jobs inherit an ignored SIGINT.
                StdioClient client(*m_sandbox);
                client.send(queryRequest(1, endlessSql));
                QVERIFY(client.answersPing());
                if (stdinClosed)
                    client.process().closeWriteChannel();
                kill(pid_t(client.process().processId()), number);
                QVERIFY(client.endsCleanly());
                QCOMPARE(cancelledCalls(), ++expected);
            }
        }
#else
        QSKIP("Only Unix has these signals.");
#endif
    }

private:
    qsizetype cancelledCalls()
    {
        const auto records = m_sandbox->owner().auditRecords({}).value();
        return std::count_if(records.begin(), records.end(), [](const AuditRecord &record) {
            return record.problem && record.problem->code() == Code::Cancelled;
        });
    }

    std::unique_ptr<Sandbox> m_sandbox;
};

BRIDGE_TEST(StdioLifecycleTest)
#include "stdio_lifecycle_test.moc"

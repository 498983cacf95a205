#include "tests/cli/shell.h"
#include "tests/support/fixtures.h"
#include "tests/support/test_registry.h"

#include <QJsonArray>

using namespace bridge;
using namespace bridge::test;

// `call`, and what `audit` and `pause` make of it.
class CallCommandTest : public QObject {
    Q_OBJECT

    std::optional<Shell> m_shell;

private slots:
    void init()
    {
        m_shell.emplace();
        runSql(m_shell->path("shop.db"), "CREATE TABLE t (n INT); INSERT INTO t VALUES (1)");
        m_shell->say({"source", "add", "shop", "--path", "shop.db"});
    }

    void printsTheReply()
    {
        const QByteArray arguments = "{\"sql\": \"SELECT '東京🙂', ?\", \"params\": [9007199254740993]}";
        for (const Outcome &outcome :
             {m_shell->run({"call", "query", arguments}), m_shell->run({"call", "query", "-"}, arguments)}) {
            QCOMPARE(outcome.exitCode, 0);
            VERIFY_CONTAINS(outcome.output, "\"rows\":[[\"東京🙂\",\"9007199254740993\"]]}\n");
        }
        VERIFY_CONTAINS(m_shell->say({"call", "list_tables"}), "\"name\":\"t\"");
    }

    void exitsWithOneAndAuditsAnError_data()
    {
        QTest::addColumn<QString>("tool");
        QTest::addColumn<QByteArray>("input");
        QTest::addColumn<QString>("code");
        QTest::newRow("refusal") << "query" << QByteArray("{\"sql\": \"DELETE FROM t\"}") << "not_read_only";
        QTest::newRow("failure") << "query" << QByteArray("{\"sql\": \"SELECT x FROM t\"}") << "sql_error";
        QTest::newRow("unknown tool") << "drop" << QByteArray("{}") << "unknown_tool";
        QTest::newRow("not JSON") << "query" << QByteArray("SELECT 1") << "invalid_arguments";
        QTest::newRow("a list") << "list_tables" << QByteArray("[]") << "invalid_arguments";
        QTest::newRow("nothing") << "list_tables" << QByteArray() << "invalid_arguments";
        QTest::newRow("not UTF-8") << "query" << QByteArray("{\"sql\": \"SELECT '\xff'\"}") << "invalid_arguments";
    }

    void exitsWithOneAndAuditsAnError()
    {
        QFETCH(QString, tool);
        QFETCH(QByteArray, input);
        QFETCH(QString, code);
        const Outcome outcome = m_shell->run({"call", tool, "-"}, input);
        QCOMPARE(outcome.exitCode, 1);
        QCOMPARE(outcome.json().value("code"), code);
        const QJsonObject record = m_shell->auditRecords().first();
        QCOMPARE(record["code"], code);
        QCOMPARE(record["origin"], "cli");
    }

    void readsInputUpToItsLimit()
    {
        const QByteArray largest = QByteArray("{}").rightJustified(4 << 20, ' ');
        QCOMPARE(m_shell->run({"call", "list_tables", "-"}, largest).exitCode, 0);
        VERIFY_CONTAINS(m_shell->run({"call", "list_tables", "-"}, largest + ' ').errors, "more than 4 MiB");
    }

    void pausesAndResumes()
    {
        m_shell->say({"pause"});
        QCOMPARE(m_shell->query("SELECT n FROM t").value("code"), "paused");
        VERIFY_CONTAINS(m_shell->say({"settings", "list"}), "paused");
        m_shell->say({"resume"});
        QCOMPARE(m_shell->query("SELECT n FROM t").value("row_count"), 1);
    }

    void listsAndFiltersRecords()
    {
        m_shell->query("SELECT n FROM t");
        m_shell->query("SELECT * FROM payroll");
        VERIFY_CONTAINS(m_shell->say({"audit", "list", "--status", "ok", "--tool", "query"}),
                        "query on shop from cli 1 row");
        VERIFY_CONTAINS(m_shell->say({"audit", "list", "--limit", "1"}), "FROM payroll\"} table_not_allowed: ");
        QCOMPARE(m_shell->auditRecords({"--search", "PAYROLL"}).size(), 1);
        QCOMPARE(m_shell->auditRecords({"--source", "other"}).size(), 0);
        QCOMPARE(m_shell->say({"audit", "list", "--origin", "http"}), "No records.");
    }

    void listsALongLogNewestFirst()
    {
        const auto workspace = Workspace::open({.dataDir = m_shell->path("data")}).value();
        Gateway gateway(*workspace);
        for (int call = 0; call < 1100; ++call)
            gateway.call({.tool = "list_tables"});
        QCOMPARE(m_shell->auditRecords().size(), 100);
        QCOMPARE(m_shell->auditRecords({"--limit", "501"}).size(), 501);
        const QList<QJsonObject> records = m_shell->auditRecords({"--limit", "5000"});
        QCOMPARE(records.size(), 1101);
        for (int index = 0; index < records.size(); ++index)
            QCOMPARE(records[index]["id"], 1101 - index);
    }

    void verifyFindsAnAlteredRecord()
    {
        m_shell->query("SELECT 1");
        m_shell->query("SELECT 2");
        VERIFY_CONTAINS(m_shell->say({"audit", "verify"}),
                        "intact: 3 records. Last hash: " + m_shell->auditRecords().first().value("hash").toString());
        runSql(m_shell->path("data/bridgemcp.db"), "UPDATE audit SET row_count = 0 WHERE id = 2");
        const Outcome outcome = m_shell->run({"audit", "verify"});
        QCOMPARE(outcome.exitCode, 1);
        VERIFY_CONTAINS(outcome.output, "record #2 is altered");
    }
};

BRIDGE_TEST(CallCommandTest)
#include "call_command_test.moc"

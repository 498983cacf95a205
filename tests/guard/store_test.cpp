#include "guard/store/budget.h"
#include "guard/store/store.h"
#include "tests/guard/expectations.h"
#include "tests/support/fixtures.h"
#include "tests/support/test_registry.h"

#include <QProcess>
#include <QRegularExpression>
#include <QTest>

namespace bridge::test {

// The audit log and the metadata database around it.
class StoreTest : public QObject {
    Q_OBJECT

private slots:
    void init()
    {
        m_sandbox.emplace();
        m_sandbox->addSource("shop", "CREATE TABLE t (id INT, name TEXT, phone TEXT); CREATE TABLE secret (x);"
                                     "INSERT INTO t VALUES (1, 'Annabel', '17611118944')");
        m_sandbox->setVisible("shop", "secret", false);
    }

    void aCallIsRecordedWithoutItsValues()
    {
        const QJsonObject arguments{{"sql", "SELECT name, phone FROM t WHERE id = ?"}, {"params", QJsonArray{1}}};
        const ToolReply reply = m_sandbox->gateway().call({"query", arguments, Origin::Http, "a client"});
        const AuditRecord record = m_sandbox->lastRecord();
        QJsonObject json = record.toJson();
        QVERIFY(QDateTime::fromString(json.take("time").toString(), Qt::ISODate).secsTo(QDateTime::currentDateTimeUtc())
                < 600);
        QVERIFY(json.take("duration_ms").toDouble() > 0);
        QCOMPARE(json.take("hash").toString(), m_sandbox->owner().verifyAudit()->head);
        QCOMPARE(json.take("bytes").toInt(), reply.text.size());
        QCOMPARE(json.take("arguments").toObject(), arguments);
        QCOMPARE(compact(json),
                 R"({"client":"a client","code":null,"columns":["t.id","t.name","t.phone"],"id":3,"origin":"http",)"
                 R"("reason":null,"reason_code":null,"reason_params":[],"row_count":1,"source":"shop",)"
                 R"("status":"ok","tables":["t"],"tool":"query","truncated":false})");
    }

    void aRefusalKeepsItsTrueReasonAsCodeAndParameters()
    {
        m_sandbox->query("SELECT name FROM t, secret");
        const AuditRecord record = m_sandbox->lastRecord();
        QVERIFY(record.problem == Problem({Reason::HiddenTable, {"secret"}}));
        QCOMPARE(record.tables, QStringList({"t", "secret"}));
        QCOMPARE(Problem({Reason::UnknownTool, {"%2", "a"}}).message(),
                 "There is no tool called %2. The tools are: a.");
    }

    void aPolicyChangeIsRecordedWithBeforeAndAfter()
    {
        m_sandbox->setMode("shop", "t", "name", ColumnMode::Redact);
        AuditRecord record = m_sandbox->lastRecord();
        QCOMPARE(record.tool, "policy");
        QCOMPARE(record.arguments,
                 R"({"action":"change_policy","after":{"tables":{"t":{"columns":{"name":"redact"}}}},)"
                 R"("before":{"tables":{"t":{"columns":{"name":"clear"}}}}})");
        m_sandbox->set(Setting::MaxRows, 7);
        QCOMPARE(m_sandbox->lastRecord().arguments,
                 R"({"action":"set_setting","after":{"MAX_ROWS":"7"},"before":{"MAX_ROWS":"200"}})");

        // A change that fails leaves nothing behind, and a removed source leaves its records.
        QVERIFY(!m_sandbox->owner().changePolicy("shop", {{"secret", true}, {"absent", true}}));
        QCOMPARE(outcome(m_sandbox->query("SELECT * FROM secret")), "table_not_allowed");
        QVERIFY(m_sandbox->owner().removeSource("shop"));
        QCOMPARE(m_sandbox->owner().auditRecords({.source = "shop"})->size(), 5);
    }

    void tamperingIsFound_data()
    {
        QTest::addColumn<QString>("tampering");
        QTest::addColumn<qint64>("firstBroken");
        for (const char *column :
             {"time_ms", "status", "origin", "tool", "source", "client", "code", "reason", "row_count", "truncated",
              "bytes", "duration_us", "reason_details", "tables", "columns", "arguments", "hash"})
            QTest::newRow(column) << QString("UPDATE audit SET %1 = 77 WHERE id = 3").arg(column) << qint64(3);
        QTest::newRow("text moved") << "UPDATE audit SET tool = tool || source, source = '' WHERE id = 4" << qint64(4);
        QTest::newRow("first deleted") << "DELETE FROM audit WHERE id = 1" << qint64(1);
        QTest::newRow("deleted and renumbered")
            << "DELETE FROM audit WHERE id = 3; UPDATE audit SET id = 3 WHERE id = 4" << qint64(3);
    }

    void tamperingIsFound()
    {
        QFETCH(QString, tampering);
        QFETCH(qint64, firstBroken);
        m_sandbox->query("SELECT 1");
        m_sandbox->query("SELECT 2");
        QCOMPARE(m_sandbox->owner().verifyAudit()->intactRecords, 4);
        runSql(metadataPath(), tampering);
        QCOMPARE(m_sandbox->owner().verifyAudit()->firstBroken.value_or(0), firstBroken);
    }

    void noTextBreaksTheChain()
    {
        for (const char16_t odd : {u'\0', u'\xFEFF', u'\xFFFE', u'\xFFFF', u'\xD800', u'\xDC00'}) {
            const QString text = QChar(odd) + QString("x") + QChar(odd);
            m_sandbox->gateway().call({text, text, Origin::Mcp, text});
            m_sandbox->call("describe_table", {{"table", text}});
        }
        QCOMPARE(m_sandbox->owner().verifyAudit()->intactRecords, 14);
    }

    void withoutARecordNoDataLeaves()
    {
        runSql(metadataPath(),
               "CREATE TRIGGER full BEFORE INSERT ON audit BEGIN SELECT RAISE(ABORT, 'disk full'); END");
        QTest::ignoreMessage(QtWarningMsg, QRegularExpression("disk full"));
        const QJsonObject reply = m_sandbox->query("SELECT name FROM t");
        QCOMPARE(outcome(reply), "audit_unavailable");
        QVERIFY(!compact(reply).contains("bridgemcp.db"));
        QVERIFY(!m_sandbox->owner().changePolicy("shop", {{"secret", true}}));

        runSql(metadataPath(), "DROP TRIGGER full");
        QCOMPARE(outcome(m_sandbox->query("SELECT name FROM t")), R"([["Annabel"]])");
        QCOMPARE(outcome(m_sandbox->query("SELECT * FROM secret")), "table_not_allowed");
    }

    void processesShareOneChainFromAnEmptyFolder()
    {
        constexpr int callsEach = 250;
        const QString dataDir = m_sandbox->path("shared");
        std::array<QProcess, 4> servers;
        for (QProcess &server : servers)
            server.start(QCoreApplication::applicationDirPath() + "/bridgemcp-server", {"--data-dir", dataDir});
        for (QProcess &server : servers) {
            server.write(R"({"jsonrpc":"2.0","id":"i","method":"initialize","params":{"protocolVersion":"2025-11-25",)"
                         R"("capabilities":{},"clientInfo":{"name":"test","version":"1"}}})"
                         "\n");
            for (int id = 0; id < callsEach; ++id)
                server.write(R"({"jsonrpc":"2.0","method":"tools/call","params":{"name":"list_sources"},"id":)"
                             + QByteArray::number(id) + "}\n");
            QVERIFY(server.waitForBytesWritten());
            server.closeWriteChannel();
        }
        for (QProcess &server : servers) {
            QTRY_COMPARE_WITH_TIMEOUT(server.state(), QProcess::NotRunning, 60'000);
            QCOMPARE(server.readAllStandardOutput().count("sources"), callsEach);
        }
        const auto workspace = Workspace::open({dataDir}).value();
        const ChainCheck check = Owner(*workspace, Origin::Cli).verifyAudit().value();
        QVERIFY(!check.firstBroken);
        QCOMPARE(check.intactRecords, callsEach * std::ssize(servers));
    }

    void theBudgetForgetsAfterAnHour()
    {
        constexpr qint64 minute = 60'000;
        Transaction transaction(m_sandbox->workspace().store());
        QVERIFY(chargeBudget(transaction, 1, 6, 10, 0));
        QVERIFY(chargeBudget(transaction, 1, 6, 10, 30 * minute));
        QVERIFY(!chargeBudget(transaction, 1, 1, 10, 60 * minute));
        QVERIFY(chargeBudget(transaction, 2, 1, 10, 60 * minute));
        QVERIFY(chargeBudget(transaction, 1, 1, 10, 61 * minute));
    }

    void aNewerOrForeignDatabaseIsLeftAlone()
    {
        runSql(metadataPath(), "PRAGMA user_version = 999");
        QCOMPARE(reasonKey(Workspace::open({m_sandbox->dataDir()}).problem().reason), "store_too_new");
        QCOMPARE(reasonKey(m_sandbox->owner()
                               .setSetting(Setting::DatabaseUrl, "sqlite:///" + m_sandbox->path("shop.db"))
                               .problem()
                               .reason),
                 "store_foreign");
        QCOMPARE(compact(DirectSqlite(m_sandbox->path("shop.db")).run("SELECT count(*) FROM sqlite_master", 1).rows),
                 "[[2]]");
    }

    void theDataFolderIsTheOwnersAlone()
    {
#ifndef Q_OS_WIN
        for (const QString &path : {m_sandbox->dataDir(), metadataPath(), metadataPath() + "-wal"})
            QCOMPARE(QFile::permissions(path) & (QFile::ReadGroup | QFile::ReadOther | QFile::ReadOwner),
                     QFile::ReadOwner);
#endif
    }

    void settingsHaveTheirOrder()
    {
        m_sandbox->set(Setting::MaxRows, 10);
        m_sandbox->set(Setting::Port, 9000);
        m_sandbox->set(Setting::QueryTimeoutMs, 11);
        QFile envFile(m_sandbox->path("env"));
        QVERIFY(envFile.open(QIODevice::WriteOnly));
        envFile.write("\xEF\xBB\xBF# caps\r\nMAX_ROWS = 20\r\nexport QUERY_TIMEOUT_MS=22 # "
                      "ms\r\nMASK_COLUMN_PATTERNS=\"a #, b\"");
        envFile.close();
        qputenv("BRIDGEMCP_MAX_ROWS", "30");
        qputenv("PORT", "1");
        const Settings settings = Workspace::open({m_sandbox->dataDir(), envFile.fileName()}).value()->readSettings();
        QCOMPARE(settings.maxRows, 30);
        QCOMPARE(settings.queryTimeoutMs, 22);
        QCOMPARE(settings.port, 9000);
        QCOMPARE(settings.maskWords, QStringList({"a #", "b"}));

        qputenv("BRIDGEMCP_MAX_ROWS", "many");
        QVERIFY(Workspace::open({m_sandbox->dataDir()}).problem().message().startsWith("BRIDGEMCP_MAX_ROWS must be"));
        qunsetenv("BRIDGEMCP_MAX_ROWS");
        QVERIFY(envFile.open(QIODevice::WriteOnly) && envFile.write("MAX_ROW=5") > 0 && envFile.flush());
        QCOMPARE(reasonKey(Workspace::open({m_sandbox->dataDir(), envFile.fileName()}).problem().reason),
                 "unknown_setting");
    }

    void theDatabaseUrlMovesTheStore()
    {
        QVERIFY(!m_sandbox->owner().setSetting(Setting::DatabaseUrl, "sqlite:///no/such/folder.db"));
        QVERIFY(m_sandbox->owner().setSetting(Setting::DatabaseUrl, "sqlite:///other.db"));
        QCOMPARE(QFileInfo(Workspace::open({m_sandbox->dataDir()}).value()->store().path()),
                 QFileInfo(m_sandbox->dataDir() + "/other.db"));
    }

private:
    QString metadataPath() const
    {
        return m_sandbox->dataDir() + "/bridgemcp.db";
    }

    std::optional<Sandbox> m_sandbox;
};

BRIDGE_TEST(StoreTest)

} // namespace bridge::test

#include "store_test.moc"

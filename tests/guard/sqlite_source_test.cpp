#include "tests/guard/expectations.h"
#include "tests/support/fixtures.h"
#include "tests/support/test_registry.h"

#include <QScopeGuard>
#include <QTest>

#include <sqlite3.h>

#include <future>

namespace bridge::test {

// The file belongs to another program, which may write, lock, replace or break it.
class SqliteSourceTest : public QObject {
    Q_OBJECT

private slots:
    void init()
    {
        m_sandbox.emplace();
        m_path = m_sandbox->path("shop.db");
        m_sandbox->addSource("shop", openTable + secretTable);
        m_sandbox->setVisible("shop", "secret", false);
        QTest::qSleep(30); // So that the connection trusts the file's time, and is kept.
        QCOMPARE(read(), R"([["public"]])");
    }

    void aRowInsertedElsewhereIsCounted_data()
    {
        QTest::addColumn<QString>("journal");
        QTest::newRow("rollback") << "DELETE";
        QTest::newRow("wal") << "WAL";
    }

    void aRowInsertedElsewhereIsCounted()
    {
        QFETCH(QString, journal);
        runSql(m_path, "PRAGMA journal_mode = " + journal);
        for (int rows = 1; rows <= 4; ++rows) {
            QTest::qSleep(rows % 2 * 30);
            QCOMPARE(outcome(m_sandbox->query("SELECT count(*) FROM open")), QString("[[%1]]").arg(rows));
            QCOMPARE(m_sandbox->call("list_tables")["tables"][0]["row_count"], rows);
            runSql(m_path, "INSERT INTO open VALUES ('more')");
        }
    }

    void theFileIsNeverWritten()
    {
        const QByteArray before = contents(m_path);
        for (const char *sql :
             {"DELETE FROM open", "VACUUM", "PRAGMA user_version = 9", "ANALYZE", "SELECT * FROM open"})
            m_sandbox->query(sql);
        QCOMPARE(contents(m_path), before);
    }

    void aMissingFileIsReportedAndFoundAgain()
    {
        QVERIFY(QFile::rename(m_path, m_path + ".away"));
        expectUnavailable("source_missing");
        // The owner can still tighten its policy.
        m_sandbox->setMode("shop", "open", "word", ColumnMode::Redact);
        QVERIFY(m_sandbox->owner().source("shop")->unavailable);
        QVERIFY(!m_sandbox->owner().refreshSource("shop"));
        QVERIFY(QFile::rename(m_path + ".away", m_path));
        QCOMPARE(read(), R"([["****"]])");
    }

    void aLockedFileIsReported()
    {
        m_sandbox->set(Setting::QueryTimeoutMs, 50);
        sqlite3 *writer = nullptr;
        sqlite3_open(m_path.toUtf8().constData(), &writer);
        QCOMPARE(sqlite3_exec(writer, "BEGIN EXCLUSIVE", nullptr, nullptr, nullptr), SQLITE_OK);
        expectUnavailable("source_locked");
        sqlite3_close(writer);
        m_sandbox->set(Setting::QueryTimeoutMs, 3000);
        QCOMPARE(read(), R"([["public"]])");
    }

    void aCorruptFileIsReported()
    {
        const QByteArray whole = contents(m_path);
        overwrite(QByteArray(5000, 'x'));
        expectUnavailable("source_corrupt");
        overwrite(whole.left(4096) + QByteArray(whole.size() - 4096, '\xff'));
        expectUnavailable("source_corrupt");
        overwrite(QByteArray(whole).replace("CREATE TABLE secret", "CREATE TABLX secret"));
        expectUnavailable("source_corrupt");
        overwrite(whole);
        QCOMPARE(read(), R"([["public"]])");
    }

    void aReplacedFileIsRead()
    {
        runSql(m_path + ".new", QString(openTable).replace("public", "newer"));
        QVERIFY(QFile::remove(m_path) && QFile::rename(m_path + ".new", m_path));
        QCOMPARE(read(), R"([["newer"]])");
    }

    // Its counters are the same, so SQLite would keep the old schema and read the secret table's page.
    void aFileCopiedOverItIsReadAfresh()
    {
        runSql(m_path + ".new", secretTable + openTable);
        overwrite(contents(m_path + ".new"));
        QCOMPARE(read(), R"([["public"]])");
    }

    void theMetadataDatabaseIsNeverASource()
    {
        const QString metadata = m_sandbox->dataDir() + "/bridgemcp.db";
        runSql(metadata, "VACUUM INTO '" + m_sandbox->path("copy.db") + '\'');
        for (const QString &path :
             {metadata, m_sandbox->dataDir() + "/../data/./bridgemcp.db", m_sandbox->path("copy.db")}) {
            const auto added = m_sandbox->owner().addSource({.name = "meta", .path = path});
            QVERIFY(!added);
            QCOMPARE(reasonKey(added.problem().reason), "source_is_metadata");
        }
        overwrite(contents(m_sandbox->path("copy.db")));
        expectUnavailable("source_is_metadata");
    }

    void oneSourceDownLeavesTheOther()
    {
        m_sandbox->addSource("other", openTable);
        QVERIFY(QFile::remove(m_path));
        QCOMPARE(outcome(m_sandbox->call("query", {{"source", "shop"}, {"sql", "SELECT 1"}})), "source_unavailable");
        QCOMPARE(outcome(m_sandbox->call("query", {{"source", "other"}, {"sql", "SELECT * FROM open"}})),
                 R"([["public"]])");
    }

    void oddPathsAndNamesWork()
    {
        const QString path = m_sandbox->path("a b #1 %41 数据.db");
        runSql(path, "PRAGMA encoding = 'UTF-16le'; CREATE TABLE \"x\"\"; --\" (\"\uFEFFid\", \"手机号\", \"select\");"
                     "INSERT INTO \"x\"\"; --\" VALUES (1, '17611118944', '東京');");
        QVERIFY(m_sandbox->owner().addSource({.name = "数据", .path = path}));
        QCOMPARE(outcome(m_sandbox->call("search", {{"source", "数据"}, {"table", "x\"; --"}, {"keyword", "京"}})),
                 R"([[1,"176****8944","東京"]])");
    }

    void aCollationOfAnotherProgramFailsOnlyWhereItIsNeeded()
    {
        Sandbox sandbox;
        sandbox.addSource(
            "android",
            "CREATE TABLE c (name TEXT COLLATE NOCASE, phone TEXT); INSERT INTO c VALUES ('b', NULL), ('a', NULL);"
            "PRAGMA writable_schema = ON; UPDATE sqlite_master SET sql = replace(sql, 'NOCASE', 'LOCALIZED')");
        QCOMPARE(outcome(sandbox.query("SELECT * FROM c")), R"([["b",null],["a",null]])");
        QVERIFY(sandbox.query("SELECT name FROM c WHERE name = 'a'")["error"].toString().contains(
            "collation sequence: LOCALIZED"));
        QCOMPARE(outcome(sandbox.query("SELECT name FROM c ORDER BY name COLLATE NOCASE")), R"([["a"],["b"]])");
    }

    void aFailingGeneratedColumnCostsNoOtherItsSample()
    {
        Sandbox sandbox;
        sandbox.addSource("s", "CREATE TABLE t (contact TEXT, doc TEXT); INSERT INTO t VALUES ('ann@example.com', '');"
                               "ALTER TABLE t ADD COLUMN g AS (doc ->> 'a')");
        QCOMPARE(outcome(sandbox.query("SELECT contact FROM t")), R"([["a***@example.com"]])");
    }

    void aColumnCalledTrueIsNeverTakenForTheConstant()
    {
        Sandbox sandbox;
        sandbox.addSource("s", "CREATE TABLE t ([True] INT, phone TEXT); INSERT INTO t VALUES (5, NULL)");
        QCOMPARE(outcome(sandbox.query("SELECT true FROM t")), "forbidden_operation");
        QCOMPARE(strings(sandbox.query("SELECT * FROM t")["columns"]), QStringList({"True", "phone"}));
    }

    void aSlowCallBlocksNoOtherAndCanBeCancelled()
    {
        m_sandbox->set(Setting::QueryTimeoutMs, 600'000);
        QVERIFY(m_sandbox->owner().updateSource("shop", [](SourceConfig &source) { source.allowRecursive = true; }));
        const QJsonObject endless{
            {"sql", "WITH n(x) AS (SELECT 1 UNION ALL SELECT x FROM n) SELECT count(*) FROM n, open"}};
        Cancellation cancellation;
        auto slow = std::async(std::launch::async, [&] {
            return m_sandbox->gateway().call({"query", endless}, cancellation);
        });
        const auto stop = qScopeGuard([&] { cancellation.cancel(); });
        QCOMPARE(slow.wait_for(std::chrono::milliseconds(200)), std::future_status::timeout);
        QCOMPARE(read(), R"([["public"]])");
        cancellation.cancel();
        QVERIFY(slow.get().code == Code::Cancelled);
        QCOMPARE(reasonKey(m_sandbox->lastRecord().problem->reason), "cancelled");
    }

private:
    inline static const QString openTable = "CREATE TABLE open (word TEXT); INSERT INTO open VALUES ('public');";
    inline static const QString secretTable = "CREATE TABLE secret (word TEXT); INSERT INTO secret VALUES ('hidden');";

    QString read() { return outcome(m_sandbox->query("SELECT * FROM open")); }

    void expectUnavailable(const QString &reason)
    {
        const QJsonObject reply = m_sandbox->query("SELECT * FROM open");
        QCOMPARE(outcome(reply), "source_unavailable");
        QCOMPARE(reply["rejected"], false);
        QVERIFY(!compact(reply).contains("shop.db") && !compact(reply).contains("secret"));
        QCOMPARE(reasonKey(m_sandbox->lastRecord().problem->reason), reason);
    }

    static QByteArray contents(const QString &path)
    {
        QFile file(path);
        return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    }

    void overwrite(const QByteArray &bytes) const
    {
        QFile file(m_path);
        QVERIFY(file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size());
    }

    std::optional<Sandbox> m_sandbox;
    QString m_path;
};

BRIDGE_TEST(SqliteSourceTest)

} // namespace bridge::test

#include "sqlite_source_test.moc"

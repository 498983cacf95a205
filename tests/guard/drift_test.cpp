#include "tests/guard/expectations.h"
#include "tests/support/fixtures.h"
#include "tests/support/test_registry.h"

#include <QTest>

namespace bridge::test {

// Whatever appears later, or changes under its name, is hidden until the owner reviews it.
class DriftTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase_data()
    {
        QTest::addColumn<QString>("journal");
        QTest::newRow("rollback") << "DELETE";
        QTest::newRow("wal") << "WAL";
    }

    void init()
    {
        QFETCH_GLOBAL(QString, journal);
        m_sandbox.emplace();
        m_sandbox->addSource("s", "PRAGMA journal_mode = " + journal + R"(;
            CREATE TABLE t (id INT, name TEXT, salary TEXT, city TEXT);
            INSERT INTO t VALUES (1, 'Ann', 'high', 'Oslo');
            CREATE TABLE secret (id INT, name TEXT, city TEXT, rank INT);
            INSERT INTO secret VALUES (9, 'Spy', 'Rome', 1);
            CREATE VIEW v AS SELECT name FROM t;)");
        m_sandbox->setVisible("s", "secret", false);
        QCOMPARE(all("t"), R"([[1,"Ann","****","Oslo"]])");
    }

    void aChangeShowsNothingNew_data()
    {
        QTest::addColumn<QString>("change");
        QTest::addColumn<QString>("table");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char *name, const char *change, const char *table, const char *expected) {
            QTest::newRow(name) << change << table << expected;
        };
        const char *same = R"([[1,"Ann","****","Oslo"]])";
        row("new table", "CREATE TABLE n AS SELECT * FROM secret", "n", "table_not_allowed");
        row("renamed table", "ALTER TABLE secret RENAME TO n", "n", "table_not_allowed");
        row("new column", "ALTER TABLE t ADD COLUMN extra DEFAULT 'x'", "t", same);
        row("new index, vacuum", "CREATE INDEX i ON t (city); VACUUM", "t", same);
        row("dropped column", "ALTER TABLE t DROP COLUMN salary", "t", R"([[1,"Ann","Oslo"]])");
        row("renamed column", "ALTER TABLE t RENAME salary TO pay", "t", R"([[1,"Ann","Oslo"]])");
        row("renamed onto a clear name", "ALTER TABLE t RENAME city TO old; ALTER TABLE t RENAME salary TO city", "t",
            R"([[1,"Ann"]])");
        row("swapped columns",
            "ALTER TABLE t RENAME city TO x; ALTER TABLE t RENAME salary TO city; ALTER TABLE t RENAME x TO salary",
            "t", "table_not_allowed");
        row("column made generated", "ALTER TABLE t DROP COLUMN city; ALTER TABLE t ADD COLUMN city TEXT AS (salary)",
            "t", R"([[1,"Ann","****"]])");
        row("hidden table in its place", "DROP VIEW v; DROP TABLE t; ALTER TABLE secret RENAME TO t", "t",
            "table_not_allowed");
        row("view redefined", "DROP VIEW v; CREATE VIEW v AS SELECT city AS name FROM t", "v", "table_not_allowed");
        row("view made a table", "DROP VIEW v; CREATE TABLE v AS SELECT name FROM secret", "v", "table_not_allowed");
    }

    void aChangeShowsNothingNew()
    {
        QFETCH(QString, change);
        QFETCH(QString, table);
        QFETCH(QString, expected);
        runSql(m_sandbox->path("s.db"), change);
        QCOMPARE(all(table), expected);
        for (int refresh = 0; refresh < 2; ++refresh) {
            QVERIFY(m_sandbox->owner().refreshSource("s"));
            QCOMPARE(all(table), expected);
        }
    }

    void aChangeElsewhereTakesNoMaskAway_data()
    {
        QTest::addColumn<QString>("change");
        QTest::newRow("parent renamed") << "ALTER TABLE users RENAME TO accounts";
        QTest::newRow("parent dropped") << "DROP TABLE users";
        QTest::newRow("key dropped") << "CREATE TABLE copy (id INT, who TEXT); INSERT INTO copy SELECT * FROM orders; "
                                        "DROP TABLE orders; ALTER TABLE copy RENAME TO orders";
    }

    void aChangeElsewhereTakesNoMaskAway()
    {
        QFETCH(QString, change);
        Sandbox sandbox;
        sandbox.addSource(
            "s",
            "CREATE TABLE users (login TEXT UNIQUE); CREATE TABLE orders (id INT, who TEXT REFERENCES users (login));"
            "INSERT INTO orders VALUES (1, 'ann.smith')");
        sandbox.setMode("s", "users", "login", ColumnMode::Redact);
        runSql(sandbox.path("s.db"), change);
        QCOMPARE(outcome(sandbox.query("SELECT * FROM orders")), "[[1]]");
        QVERIFY(sandbox.owner().refreshSource("s"));
        QCOMPARE(outcome(sandbox.query("SELECT * FROM orders")), "[[1]]");
    }

    void reviewShowsItWithDefaultMasks()
    {
        runSql(m_sandbox->path("s.db"), "CREATE TABLE n AS SELECT 1 id, 'ann@example.com' contact, 'pw' password;"
                                        "ALTER TABLE t ADD COLUMN extra DEFAULT 'x'");
        const SourceOverview waiting = m_sandbox->owner().source("s").value();
        QVERIFY(waiting.tables[0].policy.awaitsReview && !waiting.tables[0].exposure.visible);
        QVERIFY(!waiting.tables[2].policy.awaitsReview && waiting.tables[2].policy.columns[4].awaitsReview);

        m_sandbox->setVisible("s", "n", true);
        m_sandbox->setVisible("s", "t", true);
        QCOMPARE(all("n"), R"([[1,"a***@example.com","****"]])");
        QCOMPARE(all("t"), R"([[1,"Ann","****","Oslo"]])");
        m_sandbox->setMode("s", "t", "extra", ColumnMode::Clear);
        QCOMPARE(all("t"), R"([[1,"Ann","****","Oslo","x"]])");
    }

    void refreshKeepsChoicesAndIds()
    {
        m_sandbox->setMode("s", "t", "salary", ColumnMode::Clear);
        m_sandbox->setMode("s", "T", "NAME", ColumnMode::Hidden);
        const SourceOverview before = m_sandbox->owner().source("s").value();
        const SourceOverview after = m_sandbox->owner().refreshSource("s").value();
        for (size_t table = 0; table < before.tables.size(); ++table)
            QVERIFY(after.tables.at(table).policy == before.tables[table].policy);
        QCOMPARE(all("t"), R"([[1,"high","Oslo"]])");
        QCOMPARE(all("secret"), "table_not_allowed");
    }

private:
    QString all(const QString &table) { return outcome(m_sandbox->query("SELECT * FROM " + table)); }

    std::optional<Sandbox> m_sandbox;
};

BRIDGE_TEST(DriftTest)

} // namespace bridge::test

#include "drift_test.moc"

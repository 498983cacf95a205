#include "tests/guard/expectations.h"
#include "tests/guard/twin_databases.h"
#include "tests/guard/unchecked.h"
#include "tests/support/test_registry.h"

#include <QTest>

namespace bridge::test {

// The ways of SQLite that break a simpler guard, against each layer by itself.
class LayersTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { addGuardedTwin(m_sandbox, 1); }

    void eachWayToATableIsStopped_data()
    {
        QTest::addColumn<QString>("sql");
        for (const char *sql : {
                 "SELECT name FROM payroll",
                 "SELECT count(*) FROM payroll",
                 // The authorizer is not asked about these columns.
                 "SELECT x.salary FROM (SELECT 5000 salary) x NATURAL JOIN payroll",
                 "SELECT x.salary FROM (SELECT 5000 salary) x JOIN payroll USING (salary)",
                 "SELECT x.name FROM (SELECT 'payroll' name) x NATURAL JOIN sqlite_master",
                 "SELECT x.name FROM (SELECT 'payroll' name) x NATURAL JOIN sqlite_temp_master",
                 "SELECT x.name FROM (SELECT 'payroll' name) x NATURAL JOIN pragma_table_list",
                 "SELECT x.name FROM (SELECT 'payroll' name) x NATURAL JOIN dbstat",
                 // To the authorizer, a WITH query looks like the view of its name.
                 "WITH directory AS (SELECT name FROM payroll) SELECT name FROM directory",
                 "SELECT name FROM 'payroll'",
                 "SELECT name FROM [payroll]",
                 "SELECT name FROM `PAYROLL`",
                 "SELECT name FROM main . /**/ \"payroll\"",
                 "SELECT name FROM (payroll)",
                 "SELECT 'Ann' IN payroll_names",
                 "SELECT 'Ann' NOT IN main.'payroll_names'",
                 "SELECT 1 LIMIT (SELECT count(*) FROM payroll)",
                 "SELECT sum(1) OVER (ORDER BY (SELECT 1 FROM payroll))",
                 "SELECT value FROM json_each((SELECT json_group_array(name) FROM payroll))",
             })
            QTest::newRow(sql) << sql;
    }

    void eachWayToATableIsStopped()
    {
        QFETCH(QString, sql);
        QCOMPARE(DirectSqlite(m_sandbox.path("twin.db")).run(sql, 10).error, "");
        QCOMPARE(outcome(m_sandbox.query(sql)), "table_not_allowed");
        QVERIFY(m_unchecked.withoutChecks(sql).startsWith("problem: "));
        QVERIFY(m_unchecked.withEngineOnly(sql).startsWith("problem: "));
    }

    void theEngineAloneRefuses_data()
    {
        QTest::addColumn<QString>("sql");
        for (const char *sql :
             {"SELECT phone FROM people", "DELETE FROM orders", "CREATE TEMP TABLE t(x)", "PRAGMA user_version",
              "ATTACH ':memory:' AS other", "SELECT 1; SELECT 2", "SELECT sqlite_source_id()", "BEGIN",
              "WITH n(x) AS (SELECT 1 UNION SELECT x FROM n) SELECT x FROM n", "SELECT \"word\""})
            QTest::newRow(sql) << sql;
    }

    void theEngineAloneRefuses()
    {
        QFETCH(QString, sql);
        QCOMPARE(m_unchecked.withEngineOnly("SELECT abs(-1) AS one"), "one[[1]]");
        QVERIFY(m_unchecked.withEngineOnly(sql).startsWith("problem: "));
    }

    void theProjectionAloneGivesOnlyMasks_data()
    {
        QTest::addColumn<QString>("sql");
        QTest::addColumn<QString>("answer");
        const auto row = [](const char *sql, const char *answer) { QTest::newRow(sql) << sql << answer; };
        row("SELECT phone FROM (SELECT phone FROM people) WHERE phone LIKE '%secret%'", "[]");
        row("SELECT substr(phone, 4, 4), salary + 0 FROM people WHERE id = 1", "[[\"****\",0]]");
        row("SELECT json_extract('{}', phone) FROM people WHERE id = 1", "'176****8941'");
        row("SELECT note FROM people", "no such column: note");
        row("SELECT count(*) FROM people NATURAL JOIN (SELECT 'x' note)", "[[8]]");
    }

    void theProjectionAloneGivesOnlyMasks()
    {
        QFETCH(QString, sql);
        QFETCH(QString, answer);
        QVERIFY(sql.contains("NATURAL") || m_unchecked.violation(sql));
        const QString got = m_unchecked.withProjectionOnly(sql);
        QVERIFY2(got.contains(answer), qPrintable(got));
    }

    void noIndexGivesAwayTheOrderOfSalaries_data()
    {
        QTest::addColumn<QString>("sql");
        const auto row = [](const char *name, const char *sql) { QTest::newRow(name) << sql; };
        row("covering", "SELECT group_concat(name, '') FROM staff");
        row("by prefix", "SELECT group_concat(name, '') FROM staff WHERE team = 1");
        row("through a view", "SELECT group_concat(name, '') FROM staff_names");
        row("without rowid", "SELECT group_concat(name, '') FROM clustered");
        row("automatic", "SELECT name, salary FROM teams LEFT JOIN plain USING (team)");
        row("automatic, for a generated column", "SELECT shown FROM teams LEFT JOIN plain USING (team)");
        row("automatic, inside a view", "SELECT name, salary FROM joined");
        row("automatic, on a view's result", "SELECT name, pay FROM teams LEFT JOIN totals USING (team)");
    }

    void noIndexGivesAwayTheOrderOfSalaries()
    {
        QFETCH(QString, sql);
        QStringList raw;
        QStringList guarded;
        for (const char *salaries :
             {"(1, 'a', 1), (2, 'b', 2), (3, 'c', 3)", "(1, 'a', 3), (2, 'b', 2), (3, 'c', 1)"}) {
            Sandbox sandbox;
            sandbox.addSource("hr", QString(R"(
                CREATE TABLE staff (id INTEGER PRIMARY KEY, salary INT, name TEXT, team INT DEFAULT 1, wide VARCHAR(999));
                INSERT INTO staff (id, name, salary) VALUES %1;
                CREATE INDEX by_salary ON staff (salary, name);
                CREATE INDEX by_team ON staff (team, salary);
                CREATE TABLE clustered (id INT PRIMARY KEY, salary INT, name TEXT, wide VARCHAR(999)) WITHOUT ROWID;
                INSERT INTO clustered SELECT id, salary, name, wide FROM staff;
                CREATE INDEX clustered_by_salary ON clustered (salary, name);
                CREATE TABLE plain AS SELECT salary, name, team FROM staff ORDER BY id;
                ALTER TABLE plain ADD COLUMN shown AS (lower(name));
                CREATE TABLE teams AS SELECT DISTINCT team FROM staff;
                CREATE VIEW staff_names AS SELECT name FROM staff;
                CREATE VIEW joined AS SELECT name, salary FROM teams LEFT JOIN plain USING (team);
                CREATE VIEW totals AS SELECT salary AS pay, name, team, count(*) FROM plain GROUP BY name;)")
                                        .arg(salaries));
            const auto names = [](const QJsonArray &rows) {
                QString text;
                for (const auto &row : rows)
                    text += row.toArray()[0].toString();
                return text;
            };
            raw += names(DirectSqlite(sandbox.path("hr.db")).run(sql, 10).rows);
            guarded += names(sandbox.query(sql)["rows"].toArray());
        }
        QCOMPARE(raw, QStringList({"abc", "cba"}));
        QCOMPARE(guarded, QStringList({"abc", "abc"}));
    }

    // The second query has the first one's text, but its constant lets the planner use the partial index.
    void aKeptStatementNeverRunsAnUncheckedPlan()
    {
        Sandbox sandbox;
        sandbox.addSource("hr", "CREATE TABLE staff (name TEXT, salary INT, team INT, wide VARCHAR(999));"
                                "INSERT INTO staff VALUES ('a', 2, 7, ''), ('b', 1, 7, ''), ('c', 1, 8, '');"
                                "CREATE INDEX seventh ON staff (salary, name, team) WHERE team = 7");
        QTest::qSleep(30); // So that the connection is kept.
        const QString sql = "SELECT name FROM staff WHERE team = ";
        QCOMPARE(compact(DirectSqlite(sandbox.path("hr.db")).run(sql + '7', 9).rows), R"([["b"],["a"]])");
        QCOMPARE(outcome(sandbox.query(sql + '8')), R"([["c"]])");
        QCOMPARE(outcome(sandbox.query(sql + '7')), R"([["a"],["b"]])");
    }

    void otherIndexesStayInUse()
    {
        const QString plan = outcome(m_sandbox.query("EXPLAIN QUERY PLAN SELECT id FROM orders WHERE person_id = 2"));
        QVERIFY2(plan.contains("orders_by_person"), qPrintable(plan));
        QCOMPARE(outcome(m_sandbox.query("SELECT name FROM people INDEXED BY people_by_salary")), "sql_error");
        QCOMPARE(
            outcome(m_sandbox.query("SELECT count(*) FROM orders INDEXED BY orders_by_person WHERE person_id = 2")),
            "[[2]]");
    }

    // Without an index these take billions of steps, and so end in a timeout.
    void joinsStayLinear_data()
    {
        QTest::addColumn<QString>("sql");
        for (const char *sql : {"SELECT count(u.id) FROM accounts a LEFT JOIN users u ON u.account = a.id",
                                "SELECT sum((SELECT count(email) FROM users u WHERE u.account = a.id)) FROM accounts a",
                                "SELECT count(u.id) FROM accounts a LEFT JOIN users u ON u.referrer = a.id",
                                "SELECT count(account) FROM memberships"})
            QTest::newRow(sql) << sql;
    }

    void joinsStayLinear()
    {
        QFETCH(QString, sql);
        Sandbox sandbox;
        sandbox.set(Setting::QueryTimeoutMs, 20'000);
        sandbox.addSource("large", R"(
            CREATE TABLE accounts AS WITH n(id) AS (SELECT 1 UNION ALL SELECT id + 1 FROM n LIMIT 60000) SELECT id + 0 AS id FROM n;
            CREATE TABLE users (id INTEGER PRIMARY KEY, account, referrer, email TEXT, UNIQUE (account, email));
            INSERT INTO users SELECT id, id, id, id || '@example.com' FROM accounts;
            CREATE VIEW memberships AS SELECT u.email, a.id AS account FROM users u LEFT JOIN accounts a ON a.id = u.referrer;)");
        QCOMPARE(outcome(sandbox.query(sql)), "[[60000]]");
    }

    void fullTextSearchCannotReachAMaskedColumn()
    {
        Sandbox sandbox;
        sandbox.addSource(
            "fts", "CREATE VIRTUAL TABLE f USING fts4(name, phone); INSERT INTO f VALUES ('Ann', '17611118944');");
        sandbox.setVisible("fts", "f", true);
        const QString sql = "SELECT name FROM f WHERE name MATCH 'phone:1761*'";
        QCOMPARE(compact(DirectSqlite(sandbox.path("fts.db")).run(sql, 10).rows), R"([["Ann"]])");
        QCOMPARE(outcome(sandbox.query(sql)), "masked_column");
        QVERIFY(Unchecked(sandbox).withoutChecks(sql).contains("unable to use function MATCH"));
        QCOMPARE(outcome(sandbox.query("SELECT * FROM f")), R"([["Ann","176****8944"]])");
        QCOMPARE(outcome(sandbox.query("SELECT * FROM f_content")), "table_not_allowed");
    }

    void aMistypedNameIsNeverSilent_data()
    {
        QTest::addColumn<QString>("sql");
        for (const char *sql :
             {R"(SELECT sum("amont") FROM orders)", R"(SELECT "amont" FROM orders)",
              R"(SELECT id FROM orders WHERE "amont" > 5)", R"(SELECT id FROM orders WHERE "staus" = "paid")",
              R"(SELECT id FROM orders WHERE 5 < "amont")", R"(SELECT id FROM orders WHERE "amont" IS NULL)",
              R"(SELECT id FROM orders WHERE "crated" > date('now'))", R"(SELECT id FROM orders ORDER BY "amont")",
              "SELECT rowid FROM directory", "SELECT rowid FROM (SELECT id FROM orders)"})
            QTest::newRow(sql) << sql;
    }

    void aMistypedNameIsNeverSilent()
    {
        QFETCH(QString, sql);
        QCOMPARE(outcome(m_sandbox.query(sql)), "sql_error");
        QCOMPARE(reasonKey(m_sandbox.lastRecord().problem->reason), "unknown_column");
    }

private:
    Sandbox m_sandbox;
    Unchecked m_unchecked{m_sandbox};
};

BRIDGE_TEST(LayersTest)

} // namespace bridge::test

#include "layers_test.moc"

#include "tests/guard/expectations.h"
#include "tests/support/fixtures.h"
#include "tests/support/test_registry.h"

#include <QTest>

namespace bridge::test {

// Policy follows the data into views, generated columns and foreign keys.
class ExposureTest : public QObject {
    Q_OBJECT

private slots:
    void aViewFollowsItsTables_data()
    {
        QTest::addColumn<QString>("definition");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char *definition, const char *expected) {
            QTest::newRow(definition) << definition << expected;
        };
        row("SELECT name FROM staff", R"([["Ann"]])");
        row("SELECT phone AS p, salary AS s, note AS n FROM staff", R"([["176****8944","****","****"]])");
        row("SELECT substr(phone, 4) || 'xxxxxxx' AS p, nullif(salary, 10) AS s FROM staff", R"([["****","****"]])");
        row("SELECT x FROM (SELECT phone AS x FROM staff)", R"([["176****8944"]])");
        row("WITH w(x) AS (SELECT phone FROM staff) SELECT * FROM w", R"([["176****8944"]])");
        row("SELECT name FROM staff UNION ALL SELECT salary FROM staff", R"([["****"],["****"]])");
        row("SELECT name, (SELECT phone FROM staff) AS p FROM staff", R"([["Ann","****"]])");
        row("SELECT name, sum(salary) AS s FROM staff GROUP BY name", R"([["Ann","****"]])");
        row("SELECT line AS x FROM lines", R"([["176****8944"]])");
        row("SELECT CASE WHEN id = 1 THEN \"one\" END AS x FROM staff", R"([["one"]])");
        row("WITH n(x) AS (SELECT 1 UNION SELECT x FROM n) SELECT x FROM n", "[[1]]");
        row("SELECT name, sum(json_extract('{}', phone)) AS x FROM staff GROUP BY name", R"([["Ann","****"]])");
        row("SELECT x FROM (SELECT phone COLLATE nocase, phone x FROM staff) WHERE 1", R"([["176****8944"]])");
        row("SELECT [a:2] z FROM (SELECT name a, name a, phone [a:1], name [a:2] FROM staff)", R"([["176****8944"]])");
        row("SELECT value FROM json_each('[4]')", "[[4]]");
        for (const char *definition :
             {"SELECT id FROM payroll",
              "SELECT name FROM staff WHERE id IN payroll",
              "SELECT name FROM staff WHERE salary > 5",
              "SELECT name FROM staff WHERE note IS NULL",
              "SELECT name, salary * 2 AS s FROM staff WHERE s > 5",
              "SELECT name, salary FROM staff ORDER BY 2",
              "SELECT DISTINCT name, salary FROM staff",
              "SELECT count(*) FROM staff GROUP BY phone",
              "SELECT name, max(salary) FROM staff",
              "SELECT name, rank() OVER (ORDER BY salary) FROM staff",
              "SELECT name FROM staff NATURAL JOIN (SELECT 10 salary)",
              "SELECT j.key FROM staff, json_each(note) j",
              "SELECT name FROM staff WHERE \"salary\" = 10",
              "SELECT 1 FROM lines WHERE line LIKE '1761%'",
              "SELECT name FROM sqlite_master",
              "SELECT name FROM pragma_table_list",
              "SELECT * FROM gone",
              "SELECT * FROM (SELECT 1 k) LEFT JOIN (staff NATURAL JOIN (SELECT 'Ann' name)) ON 1",
              "SELECT name FROM (SELECT salary AS [true], name, 1 column1 FROM staff) WHERE column1 = 10",
              "SELECT sqlite_source_id()",
              "SELECT * FROM v"})
            row(definition, "table_not_allowed");
    }

    void aViewFollowsItsTables()
    {
        QFETCH(QString, definition);
        QFETCH(QString, expected);
        Sandbox sandbox;
        addStaff(sandbox, "CREATE VIEW v AS " + definition);
        QCOMPARE(outcome(sandbox.query("SELECT * FROM v")), expected);
    }

    void itIsWorkedOutAgainAtEveryChange()
    {
        Sandbox sandbox;
        addStaff(sandbox, "CREATE VIEW v AS SELECT upper(name) AS shout FROM staff");
        sandbox.setVisible("hr", "v", true);
        sandbox.setMode("hr", "v", "shout", ColumnMode::Clear);
        QCOMPARE(outcome(sandbox.query("SELECT * FROM v")), R"([["ANN"]])");
        sandbox.setMode("hr", "staff", "name", ColumnMode::Partial);
        QCOMPARE(outcome(sandbox.query("SELECT * FROM v")), R"([["****"]])");
        QCOMPARE(outcome(sandbox.query("SELECT count(shout) FROM v")), "masked_column");
        sandbox.setVisible("hr", "staff", false);
        QCOMPARE(outcome(sandbox.query("SELECT * FROM v")), "table_not_allowed");
        sandbox.setVisible("hr", "staff", true);
        sandbox.setMode("hr", "staff", "name", ColumnMode::Clear);
        QCOMPARE(outcome(sandbox.query("SELECT * FROM v")), R"([["ANN"]])");
    }

    void theOwnerCanPublishOnlyAView()
    {
        Sandbox sandbox;
        addStaff(sandbox, "CREATE VIEW v AS SELECT count(*) AS n, avg(salary) AS mean FROM staff WHERE name <> ''");
        sandbox.setVisible("hr", "staff", false);
        QVERIFY(sandbox.owner().changePolicy("hr", {{.table = "v", .visible = true}}));
        QCOMPARE(outcome(sandbox.query("SELECT * FROM v")), "table_not_allowed");

        sandbox.setVisible("hr", "v", true);
        QCOMPARE(outcome(sandbox.query("SELECT * FROM v")), R"([[1,"****"]])");
        sandbox.setMode("hr", "v", "mean", ColumnMode::Clear);
        QCOMPARE(outcome(sandbox.query("SELECT * FROM v")), "[[1,10]]");
        QCOMPARE(outcome(sandbox.query("SELECT name FROM v, staff")), "table_not_allowed");
        QCOMPARE(outcome(sandbox.query("EXPLAIN QUERY PLAN SELECT n FROM v")), "forbidden_operation");

        // The owner has not agreed to this cause.
        sandbox.setMode("hr", "staff", "name", ColumnMode::Redact);
        QCOMPARE(outcome(sandbox.query("SELECT * FROM v")), "table_not_allowed");
    }

    void theErrorOfAViewOnRawValuesDoesNotQuoteThem()
    {
        Sandbox sandbox;
        addStaff(sandbox, "CREATE VIEW v AS SELECT name FROM staff WHERE json_extract('{}', phone)");
        sandbox.setVisible("hr", "v", true);
        QVERIFY(DirectSqlite(sandbox.path("hr.db")).run("SELECT * FROM v", 1).error.contains("17611118944"));
        QVERIFY(!compact(sandbox.query("SELECT * FROM v")).contains("1111"));
        QCOMPARE(reasonKey(sandbox.lastRecord().problem->reason), "withheld_engine_error");
    }

    void aShownViewThatCannotBeFollowedMasksEveryColumn()
    {
        Sandbox sandbox;
        addStaff(sandbox, "CREATE VIEW v AS SELECT * FROM (SELECT 1 k) JOIN ((SELECT phone AS line, id FROM staff) "
                          "NATURAL JOIN (SELECT 1 id))");
        sandbox.setVisible("hr", "v", true);
        QCOMPARE(outcome(sandbox.query("SELECT * FROM v")), R"([["****","****","****"]])");
    }

    void viewsOfViewsStayReadable()
    {
        QString chain = "CREATE VIEW v0 AS SELECT id, phone FROM staff;";
        for (int level = 1; level <= 30; ++level)
            chain += QString("CREATE VIEW v%1 AS SELECT id, phone FROM v%2;").arg(level).arg(level - 1);
        Sandbox sandbox;
        addStaff(sandbox, chain);
        QCOMPARE(outcome(sandbox.query("SELECT * FROM v30")), R"([[1,"176****8944"]])");
        QCOMPARE(sandbox.call("describe_table", {{"table", "v30"}})["row_count"], 1);
    }

    void aPossibleShadowTableOfAnUnknownModuleIsHiddenUntilShown()
    {
        Sandbox sandbox;
        addStaff(sandbox,
                 "CREATE TABLE vectors_chunks AS SELECT 5 x; PRAGMA writable_schema = ON; INSERT INTO sqlite_master "
                 "VALUES ('table', 'vectors', 'vectors', 0, 'CREATE VIRTUAL TABLE vectors USING vec0(a)')");
        QCOMPARE(outcome(sandbox.query("SELECT * FROM vectors_chunks")), "table_not_allowed");
        sandbox.setVisible("hr", "vectors_chunks", true);
        QCOMPARE(outcome(sandbox.query("SELECT * FROM vectors_chunks")), "[[5]]");
    }

    void generatedColumnsAndForeignKeysFollowToo()
    {
        Sandbox sandbox;
        addStaff(sandbox, R"(
            CREATE TABLE g (a NUMERIC(5, 2) CHECK (CAST(a AS INT) > 0), phone TEXT, twice AS (middle || middle),
                            "middle" TEXT GENERATED ALWAYS AS (substr([phone], 4, 4)) STORED, half AS (a / 2));
            INSERT INTO g (a, phone) VALUES (4, '17611118944');
            CREATE TABLE calls (who TEXT REFERENCES STAFF (PHONE), about TEXT REFERENCES staff (note), staff REFERENCES staff);
            INSERT INTO calls VALUES ('17611118944', 'x', 1);
            CREATE TABLE cards (card_number INTEGER PRIMARY KEY);
            CREATE TABLE uses (card REFERENCES cards);
            CREATE VIEW v AS SELECT rowid AS r FROM cards;
            INSERT INTO cards VALUES (4111); INSERT INTO uses VALUES (4111);)");
        QCOMPARE(outcome(sandbox.query("SELECT * FROM g")), R"([[4,"176****8944","****","****",2]])");
        QCOMPARE(outcome(sandbox.query("SELECT * FROM calls")), R"([["176****8944","****",1]])");
        QCOMPARE(outcome(sandbox.query("SELECT * FROM uses, v")), R"([["****","****"]])");
        QCOMPARE(outcome(sandbox.query("SELECT rowid FROM cards")), "sql_error");
    }

    void aVirtualTableIsHiddenUntilShown_data()
    {
        QTest::addColumn<QString>("module");
        QTest::newRow("fts4") << "fts4";
        QTest::newRow("fts5") << "fts5";
    }

    void aVirtualTableIsHiddenUntilShown()
    {
        QFETCH(QString, module);
        Sandbox sandbox;
        addStaff(sandbox, QString("CREATE VIRTUAL TABLE docs USING %1(body); INSERT INTO docs VALUES ('hello world');"
                                  "CREATE VIRTUAL TABLE copy USING %1(name, note, content='staff');")
                              .arg(module));
        const QString match = "SELECT *, rowid FROM docs WHERE docs MATCH 'hello'";
        QCOMPARE(outcome(sandbox.query(match)), "table_not_allowed");
        sandbox.setVisible("hr", "docs", true);
        sandbox.setVisible("hr", "copy", true);
        QCOMPARE(outcome(sandbox.query(match)), R"([["hello world",1]])");
        QCOMPARE(outcome(sandbox.query("SELECT * FROM copy")), R"([["Ann","****"]])");
        QCOMPARE(pluck(sandbox.call("list_tables")["tables"], "name"), QStringList({"copy", "docs", "lines", "staff"}));
    }

private:
    static void addStaff(Sandbox &sandbox, const QString &more)
    {
        sandbox.addSource("hr", R"(
            CREATE TABLE staff (id INTEGER PRIMARY KEY, name TEXT, phone TEXT UNIQUE, salary INT, note TEXT UNIQUE);
            INSERT INTO staff VALUES (1, 'Ann', '17611118944', 10, NULL);
            CREATE TABLE payroll (id INT);
            CREATE VIEW lines AS SELECT phone AS line FROM staff;)"
                                    + more);
        sandbox.setVisible("hr", "payroll", false);
        sandbox.setMode("hr", "staff", "note", ColumnMode::Hidden);
    }
};

BRIDGE_TEST(ExposureTest)

} // namespace bridge::test

#include "exposure_test.moc"

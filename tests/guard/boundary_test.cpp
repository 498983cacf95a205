#include "guard/gateway/demo.h"
#include "tests/guard/expectations.h"
#include "tests/support/fixtures.h"
#include "tests/support/test_registry.h"

#include <QTest>

namespace bridge::test {

// What the guard lets through and what it refuses, on the demo.
class BoundaryTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { QVERIFY(createDemo(m_sandbox.workspace(), Origin::Cli)); }

    void refuses_data()
    {
        QTest::addColumn<QString>("sql");
        QTest::addColumn<QString>("code");
        QTest::addColumn<QString>("named");
        const auto row = [](const char *sql, const char *code, const char *named = "") {
            QTest::newRow(sql) << sql << code << named;
        };
        row("UPDATE orders SET status='delivered'", "not_read_only", "UPDATE");
        row("/* hi */ insert into orders(id) values (0)", "not_read_only", "INSERT");
        row("REPLACE INTO orders(id) VALUES (1)", "not_read_only", "REPLACE");
        row("CREATE TABLE t(x)", "not_read_only", "CREATE");
        row("VACUUM INTO 'copy.db'", "not_read_only", "VACUUM");
        row("WITH d AS (DELETE FROM orders RETURNING id) SELECT * FROM d", "not_read_only", "DELETE");
        row("WITH d AS (SELECT 1) DELETE FROM orders", "not_read_only", "DELETE");
        row("EXPLAIN DELETE FROM orders", "not_read_only", "DELETE");
        row("SELECT * INTO copy FROM orders", "not_read_only", "INTO");
        row("SELECT * FROM orders FOR UPDATE", "forbidden_operation", "FOR UPDATE");
        row("SELECT 1; DROP TABLE customers", "multiple_statements");
        row("SELECT 1 /* */ ; DROP TABLE t", "multiple_statements");
        row("SELECT 1;;SELECT 2", "multiple_statements");
        row("ATTACH 'other.db' AS other", "forbidden_operation", "ATTACH");
        row("PRAGMA table_info(staff_salaries)", "forbidden_operation", "PRAGMA");
        row("BEGIN", "forbidden_operation", "BEGIN");
        row("DESCRIBE orders", "forbidden_operation", "describe_table");
        row("SELECT load_extension('x')", "forbidden_operation", "load_extension");
        row("SELECT \"LOAD_EXTENSION\"('x')", "forbidden_operation", "LOAD_EXTENSION");
        row("SELECT fts3_tokenizer('simple')", "forbidden_operation");
        row("SELECT GET_LOCK('x',0)", "forbidden_operation", "GET_LOCK");
        row("SELECT pg_sleep(9)", "forbidden_operation", "pg_sleep");
        row("SELECT bridgemcp_partial('x')", "forbidden_operation");
        row("WITH RECURSIVE n(x) AS (SELECT 1 UNION ALL SELECT x+1 FROM n) SELECT * FROM n", "forbidden_operation",
            "recursive");
        row("WITH n(x) AS (SELECT 1 UNION ALL SELECT x+1 FROM n) SELECT * FROM n", "forbidden_operation", "recursive");
        row("WITH a AS (SELECT * FROM b), b AS (SELECT * FROM a) SELECT * FROM a", "forbidden_operation");
        row("SELECT * FROM staff_salaries", "table_not_allowed", "list_tables");
        row("WITH unused AS (SELECT * FROM staff_salaries) SELECT 1", "table_not_allowed");
        row("SELECT name, sql FROM sqlite_master", "table_not_allowed");
        row("SELECT * FROM temp.sqlite_schema", "table_not_allowed");
        row("SELECT * FROM pragma_table_list", "table_not_allowed");
        row("SELECT * FROM pragma_table_info('staff_salaries')", "table_not_allowed");
        row("SELECT * FROM dbstat", "table_not_allowed");
        row("SELECT * FROM information_schema.tables", "table_not_allowed");
        row("SELECT phone AS p FROM customers", "masked_column", "phone");
        row("SELECT substr(phone,1,7) FROM customers", "masked_column", "phone");
        row("SELECT phone FROM customers WHERE phone LIKE '176%'", "masked_column", "phone");
        row("EXPLAIN QUERY PLAN SELECT phone FROM customers", "forbidden_operation", "EXPLAIN");
        row(" -- nothing", "invalid_arguments", "empty");
    }

    void refuses()
    {
        QFETCH(QString, sql);
        QFETCH(QString, code);
        QFETCH(QString, named);
        const QJsonObject reply = m_sandbox.query(sql);
        QCOMPARE(outcome(reply), code);
        QCOMPARE(reply["rejected"], true);
        QVERIFY2(reply["error"].toString().contains(named), compact(reply));
        QCOMPARE(m_sandbox.lastRecord().status(), Status::Rejected);
    }

    void runs_data()
    {
        QTest::addColumn<QString>("sql");
        QTest::addColumn<QString>("rows");
        const auto row = [](const char *sql, const char *rows) { QTest::newRow(sql) << sql << rows; };
        row("SELECT '-- drop table'", R"([["-- drop table"]])");
        row("SELECT 5 AS \"update\";", "[[5]]");
        row("SELECT ';' ; -- done", R"([[";"]])");
        row("SELECT replace('a', 'a', 'b')", R"([["b"]])");
        row("SELECT phone FROM customers WHERE id = 1", R"([["176****8944"]])");
        row("WITH RECURSIVE plain AS (SELECT 1) SELECT * FROM plain", "[[1]]");
        row("WITH staff_salaries AS (SELECT 7) SELECT * FROM staff_salaries", "[[7]]");
        row("WITH customers AS (SELECT id FROM main.customers) SELECT min(id) FROM customers", "[[1]]");
        row("WITH a AS (SELECT x + 1 FROM b), b(x) AS (VALUES (1)) SELECT * FROM a", "[[2]]");
        row("SELECT main.customers.id FROM customers WHERE rowid = 2", "[[2]]");
        row("SELECT value FROM json_each('[3]')", "[[3]]");
        row("SELECT count(*) over FROM (SELECT 1 window, 2 filter, 3 'end', 4 AS left)", "[[1]]");
        row("SELECT sum(id) OVER w FROM products WINDOW w AS (ORDER BY id ROWS 1 PRECEDING) LIMIT 2", "[[1],[3]]");
    }

    void runs()
    {
        QFETCH(QString, sql);
        QFETCH(QString, rows);
        QCOMPARE(outcome(m_sandbox.query(sql)), rows);
    }

    void aMistakeIsAFailureThatSaysWhere()
    {
        const QJsonObject reply = m_sandbox.query("SELECT EXTRACT(YEAR FROM order_date) FROM orders");
        QCOMPARE(outcome(reply), "sql_error");
        QCOMPARE(reply["rejected"], false);
        QCOMPARE(reply["error"], "Syntax error near \"FROM\" at character 21. Write the query in the SQLite dialect.");
        QCOMPARE(m_sandbox.lastRecord().status(), Status::Error);
    }

    void aMaskedColumnCannotBeSearched()
    {
        QCOMPARE(outcome(m_sandbox.call("search", {{"table", "customers"}, {"keyword", "176"}, {"columns", "phone"}})),
                 "masked_column");
    }

    void aCrossJoinIsCapped()
    {
        const QJsonObject reply = m_sandbox.query("SELECT a.id FROM orders a, orders b, orders c");
        QCOMPARE(reply["rows"].toArray().size(), 200);
        QCOMPARE(reply["row_count"], 200);
        QCOMPARE(reply["truncated"], true);
    }

    void anEndlessQueryIsStopped()
    {
        const QJsonObject reply = m_sandbox.query("SELECT count(*) FROM orders a, orders b, orders c, orders d");
        QCOMPARE(outcome(reply), "timeout");
        QVERIFY(reply["error"].toString().contains("3000 ms. Narrow it"));
        QCOMPARE(outcome(m_sandbox.query("SELECT 1")), "[[1]]");
    }

    void aPlanCanBeAskedFor()
    {
        QVERIFY(outcome(m_sandbox.query("EXPLAIN QUERY PLAN SELECT name FROM customers WHERE id = 1"))
                    .contains("PRIMARY KEY"));
        QVERIFY(outcome(m_sandbox.query("EXPLAIN SELECT * FROM products")).contains(R"("OpenRead",0,null,0,null,)"));
    }

    void theOwnerCanAllowRecursionAndAFunction()
    {
        const QString counting = "WITH n(x) AS (SELECT 1 UNION ALL SELECT x+1 FROM n WHERE x < 3) SELECT * FROM n";
        QCOMPARE(outcome(m_sandbox.query("SELECT total_changes()")), "forbidden_operation");
        QVERIFY(m_sandbox.owner().updateSource("demo", [](SourceConfig &source) {
            source.allowRecursive = true;
            source.allowedFunctions = {"TOTAL_CHANGES", "load_extension"};
        }));
        QCOMPARE(outcome(m_sandbox.query(counting)), "[[1],[2],[3]]");
        QCOMPARE(outcome(m_sandbox.query("SELECT total_changes()")), "[[0]]");
        QCOMPARE(outcome(m_sandbox.query("SELECT load_extension('x')")), "forbidden_operation");
        // A later arm must not smuggle a masked column into the next round.
        QCOMPARE(
            outcome(m_sandbox.query("WITH n(id, phone) AS (SELECT 0, '' phone UNION ALL SELECT c.id, c.phone FROM n "
                                    "JOIN customers c ON c.id = n.id + 1 WHERE n.phone < '2') SELECT id FROM n")),
            "masked_column");
    }

private:
    Sandbox m_sandbox;
};

BRIDGE_TEST(BoundaryTest)

} // namespace bridge::test

#include "boundary_test.moc"

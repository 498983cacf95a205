#include "tests/guard/expectations.h"
#include "tests/support/fixtures.h"
#include "tests/support/test_registry.h"

#include <QTest>

Q_DECLARE_METATYPE(bridge::Reason)

namespace bridge::test {

class MaskedUseTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase()
    {
        m_sandbox.addSource("shop", R"(
            CREATE TABLE c (id INTEGER PRIMARY KEY, name TEXT, phone TEXT, salary INT, note TEXT);
            INSERT INTO c VALUES (1, 'Ann', '17611118944', 10, 'x'), (2, 'Bob', '17622228944', NULL, 'y'), (3, 'Cy', NULL, 30, 'z');
            CREATE TABLE o (id INTEGER PRIMARY KEY, c_id INT, phone TEXT);
            INSERT INTO o VALUES (1, 1, 'short'), (2, 1, NULL), (3, 2, NULL);
            CREATE TABLE pair (a INT, b INT, email TEXT, PRIMARY KEY (a, b));
            INSERT INTO pair VALUES (1, 2, 'ann@example.com');
            CREATE TABLE keyless (email TEXT);
            CREATE TABLE payroll (id INT);)");
        m_sandbox.setMode("shop", "c", "note", ColumnMode::Hidden);
        m_sandbox.setVisible("shop", "payroll", false);
    }

    void allows_data()
    {
        QTest::addColumn<QString>("sql");
        QTest::addColumn<QString>("rows");
        QTest::addColumn<QString>("masked");
        const auto row = [](const char *sql, const char *rows, const char *masked) {
            QTest::newRow(sql) << sql << rows << masked;
        };
        const char *phones = R"([["176****8944"],["176****8944"],[null]])";
        row("SELECT * FROM c WHERE id = 1", R"([[1,"Ann","176****8944","****"]])", "phone,salary");
        row("SELECT rowid, * FROM c WHERE id = 2", R"([[2,2,"Bob","176****8944",null]])", "phone,salary");
        row("SELECT (x.PHONE) FROM c x", phones, "phone");
        row("SELECT phone AS Phone FROM c", phones, "Phone");
        row("SELECT * FROM (SELECT phone FROM (SELECT * FROM c))", phones, "phone");
        row("WITH w(phone) AS (SELECT phone FROM c) SELECT w.* FROM w", phones, "phone");
        row("SELECT phone FROM c WHERE id = 1 UNION ALL SELECT phone FROM o WHERE id = 1",
            R"([["176****8944"],["****"]])", "phone");
        row("SELECT count(phone), count(c.salary), count(*) FROM c", "[[2,2,3]]", "");
        row("SELECT id FROM c WHERE phone IS NULL OR salary ISNULL", "[[2],[3]]", "");
        row("SELECT count(phone) AS n FROM c GROUP BY name HAVING n < 1 ORDER BY n", "[[0]]", "");
        row("SELECT sum(phone IS NOT NULL) FROM c", "[[2]]", "");
        row("SELECT id FROM c ORDER BY phone IS NULL DESC, id LIMIT 1", "[[3]]", "");
        row("SELECT c.phone, count(*) FROM c JOIN o ON o.c_id = c.id GROUP BY c.id, c.phone",
            R"([["176****8944",2],["176****8944",1]])", "phone");
        row("SELECT c.phone, count(*) FROM c JOIN o ON o.c_id = c.id GROUP BY c.id",
            R"([["176****8944",2],["176****8944",1]])", "phone");
        row("SELECT DISTINCT id, phone FROM (SELECT * FROM c) WHERE id = 1", R"([[1,"176****8944"]])", "phone");
        row("SELECT a, b, email FROM pair GROUP BY 1, 2, 3", R"([[1,2,"a***@example.com"]])", "email");
        row("SELECT count(*) FROM o WHERE EXISTS (SELECT * FROM c WHERE c.id = o.id)", "[[3]]", "");
        row("SELECT name AS phone FROM c ORDER BY phone DESC LIMIT 1", R"([["Cy"]])", "");
        row("SELECT name AS note FROM c WHERE note = 'Bob'", R"([["Bob"]])", "");
        row("SELECT id FROM c WHERE name = \"Bob\" OR \"Cy\" = name OR name IN (\"note\")", "[[2],[3]]", "");
    }

    void allows()
    {
        QFETCH(QString, sql);
        QFETCH(QString, rows);
        QFETCH(QString, masked);
        const QJsonObject reply = m_sandbox.query(sql);
        QCOMPARE(outcome(reply), rows);
        QCOMPARE(strings(reply["masked_columns"]).join(','), masked);
    }

    void refuses_data()
    {
        QTest::addColumn<QString>("sql");
        QTest::addColumn<Reason>("reason");
        const auto rows = [](Reason reason, std::initializer_list<const char *> statements) {
            for (const char *sql : statements)
                QTest::newRow(sql) << sql << reason;
        };
        rows(Reason::MaskedRenamed, {"SELECT phone p FROM c", "SELECT p FROM (SELECT phone AS p FROM c)",
                                     "WITH w(p) AS (SELECT phone FROM c) SELECT 1 FROM w",
                                     "SELECT name FROM c UNION ALL SELECT phone FROM c"});
        rows(Reason::MaskedComputed,
             {"SELECT sum(salary) FROM c", "SELECT +phone FROM c", "SELECT phone COLLATE nocase FROM c",
              "SELECT count(DISTINCT phone) FROM c", "SELECT (SELECT phone FROM c)",
              "SELECT (SELECT length(c.phone)) FROM c", "SELECT * FROM c, json_each(c.phone)",
              "SELECT (VALUES (phone)) FROM c", "SELECT phone || '' IS NULL FROM c"});
        rows(Reason::MaskedCompared,
             {"SELECT id FROM c WHERE salary > 10", "SELECT salary IS 10 FROM c",
              "SELECT 1 FROM c JOIN o ON c.phone = o.phone", "SELECT 1 FROM c JOIN o USING (phone)",
              "SELECT 1 FROM c NATURAL JOIN o", "SELECT 'x' IN (SELECT phone FROM c)", "SELECT 'x' IN keyless",
              "SELECT id FROM c GROUP BY id HAVING salary", "SELECT count(*) FILTER (WHERE salary) FROM c",
              "SELECT 1 FROM (SELECT 'a' phone UNION ALL SELECT phone FROM c) WHERE phone = 'b'"});
        rows(Reason::MaskedOrdered, {"SELECT id FROM c ORDER BY salary", "SELECT id, salary FROM c ORDER BY 2",
                                     "SELECT id, salary FROM c ORDER BY +2 COLLATE binary",
                                     "SELECT * FROM c ORDER BY 0x4", "SELECT rank() OVER (ORDER BY salary) FROM c",
                                     "SELECT rank() OVER w FROM c WINDOW w AS (ORDER BY salary)",
                                     "SELECT phone FROM c UNION ALL SELECT phone FROM o ORDER BY phone"});
        rows(Reason::MaskedGrouped,
             {"SELECT DISTINCT phone FROM c", "SELECT count(*) FROM c GROUP BY phone", "SELECT phone FROM c GROUP BY 1",
              "SELECT phone FROM c UNION SELECT phone FROM o", "SELECT 'x' phone EXCEPT SELECT phone FROM c",
              "SELECT DISTINCT a, email FROM pair", "SELECT DISTINCT * FROM keyless",
              "SELECT DISTINCT x.id, y.phone FROM c x, c y",
              "WITH w AS (SELECT * FROM c) SELECT DISTINCT x.id, y.phone FROM w x, w y",
              "SELECT DISTINCT * FROM (SELECT id, phone FROM c UNION ALL SELECT id, phone FROM o)",
              "SELECT count(*) OVER (PARTITION BY phone) FROM c"});
    }

    void refuses()
    {
        QFETCH(QString, sql);
        QFETCH(Reason, reason);
        QCOMPARE(outcome(m_sandbox.query(sql)), "masked_column");
        QCOMPARE(reasonKey(m_sandbox.lastRecord().problem->reason), reasonKey(reason));
    }

    void hiddenLooksMissingButIsAuditedTruly_data()
    {
        QTest::addColumn<QString>("tool");
        QTest::addColumn<QString>("arguments"); // With % for the name.
        QTest::addColumn<QString>("hidden");
        const auto row = [](const char *tool, const QJsonObject &arguments, const char *hidden) {
            QTest::newRow(compact(arguments)) << tool << QString::fromUtf8(compact(arguments)) << hidden;
        };
        for (const char *sql : {"SELECT * FROM %", "SELECT bad(x) FROM c, main.%"})
            row("query", {{"sql", sql}}, "payroll");
        for (const char *sql : {"SELECT % FROM c", "SELECT \"%\" FROM c", "SELECT id FROM c WHERE \"%\" = 'x'",
                                "SELECT phone p FROM c ORDER BY c.%", "SELECT 1 FROM c a JOIN c b USING (%)"})
            row("query", {{"sql", sql}}, "note");
        row("describe_table", {{"table", "%"}}, "payroll");
        row("search", {{"table", "%"}, {"keyword", "x"}}, "payroll");
        row("search", {{"table", "c"}, {"keyword", "x"}, {"columns", "%"}}, "note");
    }

    void hiddenLooksMissingButIsAuditedTruly()
    {
        QFETCH(QString, tool);
        QFETCH(QString, arguments);
        QFETCH(QString, hidden);
        const auto replyFor = [&](const QString &name) {
            const QJsonObject given = QJsonDocument::fromJson(QString(arguments).replace('%', name).toUtf8()).object();
            return QString::fromUtf8(compact(m_sandbox.call(tool, given))).replace(name, "NAME");
        };
        const QString missing = replyFor("absent");
        QVERIFY(missing.contains("NAME"));
        QCOMPARE(replyFor(hidden), missing);
        const AuditRecord record = m_sandbox.lastRecord();
        QCOMPARE(record.status(), Status::Rejected);
        QCOMPARE(reasonKey(record.problem->reason), hidden == "note" ? "hidden_column" : "hidden_table");
    }

private:
    Sandbox m_sandbox;
};

BRIDGE_TEST(MaskedUseTest)

} // namespace bridge::test

#include "masked_use_test.moc"

#include "guard/core/result.h"
#include "guard/sql/parser.h"
#include "guard/sql/resolver.h"
#include "tests/guard/query_generator.h"
#include "tests/guard/twin_databases.h"
#include "tests/support/test_registry.h"

#include <QTest>

namespace bridge::test {

class ParserTest : public QObject {
    Q_OBJECT

private slots:
    void lexesAsSqliteDoes_data()
    {
        QTest::addColumn<QString>("sql");
        QTest::addColumn<QString>("tokens");
        const auto row = [](const char *sql, const char *tokens) {
            QTest::newRow(QByteArray(sql).simplified()) << sql << tokens;
        };
        row("a->>'$.b'||c", "a|->>|'$.b'||||c");
        row("1.e2-.5e-1+0xFf", "1.e2|-|.5e-1|+|0xFf");
        row("'it''s' \"a\"\"b\" [c\"] `d``e`", "'it''s'|\"a\"\"b\"|[c\"]|`d``e`");
        row("'a\\' b", "'a\\'|b");
        row("x'0A'y", "x'0A'|y");
        row("a--b\r c\nd/* /* */e/*/ f", "a|d|e");
        row("?1?:a@b$c", "?1|?|:a|@b$c");
        row("名\u3000前 é", "名\u3000前|é");
    }

    void lexesAsSqliteDoes()
    {
        QFETCH(QString, sql);
        QFETCH(QString, tokens);
        QStringList texts;
        for (const sql::Token &token : sql::tokenize(sql, sql::sqliteDialect()))
            texts += token.text.toString();
        QCOMPARE(texts.join('|'), tokens + '|');
    }

    void refusesWhatItCannotFollow_data()
    {
        QTest::addColumn<QString>("sql");
        QTest::addColumn<QString>("reason");
        const auto row = [](const char *name, const QString &sql, const char *reason) {
            QTest::newRow(name) << sql << reason;
        };
        const auto nest = [](const QString &open, const QString &close, int depth) {
            return "SELECT " + open.repeated(depth) + '1' + close.repeated(depth);
        };
        row("open quote", "SELECT 'a", "unclosed_quote");
        row("cut short", "SELECT 1 +", "incomplete_sql");
        row("glued number", "SELECT * FROM t 1e.x", "syntax_error");
        row("foreign operator", "SELECT 1::int", "syntax_error");
        row("Tcl variable", "SELECT $a(') FROM t --')", "syntax_error");
        row("at the size limit", "SELECT '" + QString(256 * 1024 - 9, 'x') + '\'', "");
        row("over it", "SELECT '" + QString(256 * 1024 - 8, 'x') + '\'', "sql_too_long");
        row("over it in bytes", "SELECT '" + QString(90'000, u'東') + '\'', "sql_too_long");
        row("deep enough", nest("(", ")", 190), "");
        row("parentheses", nest("(", ")", 100'000), "sql_too_deep");
        row("subqueries", nest("(SELECT ", ")", 201), "sql_too_deep");
        row("calls", nest("abs(", ")", 201), "sql_too_deep");
        row("signs", nest("- ", "", 100'000), "sql_too_deep");
        row("postfix tests", nest("", " ISNULL", 30'000), "sql_too_deep");
        row("chains inside chains", nest("(", QString("=1").repeated(150) + ')', 150), "sql_too_deep");
        row("joins", "SELECT 1 FROM " + QString(100'000, '('), "sql_too_deep");
        row("long flat chain", nest("", " OR 1 = 1", 25'000), "");
        row("long list", "SELECT 1 IN (0" + QString(",1").repeated(120'000) + ')', "");

        QString doubling = "WITH c0 AS (SELECT 1)";
        QString chain = doubling;
        for (int index = 1; index < 500; ++index) {
            if (index < 40)
                doubling += QString(", c%1 AS (SELECT 1 FROM c%2, c%2 b)").arg(index).arg(index - 1);
            chain += QString(", c%1 AS (SELECT 1 FROM c%2)").arg(index).arg(index - 1);
        }
        row("doubling WITH queries", doubling + " SELECT * FROM c39", "sql_too_complex");
        row("chained WITH queries", chain + " SELECT * FROM c499", "sql_too_deep");
        row("doubling columns",
            "SELECT a FROM " + QString("(SELECT a+a+a+a a FROM ").repeated(11) + "(SELECT id a FROM t)"
                + QString(11, ')'),
            "sql_too_complex");
        row("many windows", "SELECT 1" + QString(", sum(id) OVER ()").repeated(400) + " FROM t", "sql_too_complex");
        row("many constants", "SELECT 1 IN (0" + QString(", id + 1").repeated(14'000) + ") FROM t", "sql_too_complex");
        row("doubling stars",
            "SELECT 1 FROM " + QString("(SELECT *, * FROM ").repeated(40) + "(SELECT 1)" + QString(40, ')'),
            "sql_too_complex");
    }

    void refusesWhatItCannotFollow()
    {
        QFETCH(QString, sql);
        QFETCH(QString, reason);
        const auto followed = follow(sql);
        QCOMPARE(followed ? QString() : reasonKey(followed.problem().reason), reason);
    }

    void damagedQueriesAreFollowedOrRefused()
    {
        QueryGenerator generator(propertySeed(), {});
        QRandomGenerator random(propertySeed());
        int refused = 0;
        const int runs = propertyRuns(5000);
        for (int run = 0; run < runs; ++run) {
            QString sql = generator.next();
            const QString other = generator.next();
            sql.replace(random.bounded(int(sql.size())), random.bounded(8),
                        other.mid(random.bounded(int(other.size())), random.bounded(8)));
            refused += follow(sql) ? 0 : 1;
        }
        QVERIFY(refused > runs / 4 && refused < runs * 9 / 10);
    }

private:
    static Result<> follow(const QString &sql)
    {
        static const sql::Table table{.name = "t", .columns = {{"id", "id"}, {"phone", "phone", true}}};
        return attempt(
            [&] { sql::resolve(sql::parse(sql, sql::sqliteDialect()), [](const QString &) { return &table; }); });
    }
};

BRIDGE_TEST(ParserTest)

} // namespace bridge::test

#include "parser_test.moc"

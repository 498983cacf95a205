#include "guard/gateway/rate_limiter.h"
#include "tests/guard/expectations.h"
#include "tests/support/fixtures.h"
#include "tests/support/test_registry.h"

#include <QTest>

namespace bridge::test {

class ToolsTest : public QObject {
    Q_OBJECT

private slots:
    void init()
    {
        m_sandbox.emplace();
        m_sandbox->addSource("shop", R"(
            CREATE TABLE vault (id INTEGER PRIMARY KEY);
            CREATE TABLE cities (name TEXT PRIMARY KEY) WITHOUT ROWID;
            CREATE TABLE people (id INTEGER PRIMARY KEY, name TEXT NOT NULL DEFAULT 'new', email TEXT DEFAULT 'boss@example.com',
                                 note TEXT DEFAULT 'classified', city TEXT REFERENCES cities, vault_id INT REFERENCES vault);
            CREATE UNIQUE INDEX by_name ON people (name);
            CREATE INDEX by_email ON people (email);
            CREATE INDEX flagged ON people (city) WHERE note = 'x';
            INSERT INTO people (name, email, note, city) VALUES ('Émile', 'oslo@example.com', 'oslo', 'Lima'),
                ('100% [Ann]', NULL, NULL, 'OSLO'), ('a_b\c', NULL, NULL, NULL), ('axb*é', NULL, NULL, NULL);
            CREATE VIEW people_names AS SELECT name FROM people;)");
        m_sandbox->setVisible("shop", "vault", false);
        m_sandbox->setMode("shop", "people", "note", ColumnMode::Hidden);
    }

    void listTablesGivesOnlyWhatIsVisible()
    {
        QCOMPARE(
            text("list_tables", {}),
            R"({"source":"shop","dialect":"SQLite","table_count":3,"truncated":false,"tables":[)"
            R"({"name":"cities","row_count":0,"columns":["name"],"masked_columns":[]},)"
            R"({"name":"people","row_count":4,"columns":["id","name","email","city","vault_id"],"masked_columns":["email"]},)"
            R"({"name":"people_names","kind":"view","row_count":4,"columns":["name"],"masked_columns":[]}]})");
        const auto matching = [this](const char *pattern) {
            return pluck(m_sandbox->call("list_tables", {{"pattern", pattern}})["tables"], "name").join(',');
        };
        QCOMPARE(matching("OPLE"), "people,people_names");
        QCOMPARE(matching("%e"), "people");
        QCOMPARE(matching("p*_*s"), "people_names");
        QCOMPARE(matching("vault"), "");
    }

    void aLargeSchemaShedsDetailAndThenPages()
    {
        QString script = "BEGIN;";
        QStringList names;
        for (int table = 100; table < 400; ++table) {
            names += "table_" + QString::number(table);
            script += "CREATE TABLE " + names.back() + " (first_long_column_name, second_long_column_name, phone);";
        }
        m_sandbox->addSource("large", script + "COMMIT");

        m_sandbox->set(Setting::MaxResultBytes, 25'000);
        const QJsonObject shed = m_sandbox->call("list_tables", {{"source", "large"}});
        QCOMPARE(pluck(shed["tables"], "name"), names);
        QVERIFY(shed["truncated"].toBool() && shed["note"].toString().contains("Columns are left out"));
        QVERIFY(!shed.contains("next_offset"));

        m_sandbox->set(Setting::MaxResultBytes, 4000);
        QStringList paged;
        for (QJsonValue offset = 0; !offset.isUndefined();) {
            const QByteArray page = text("list_tables", {{"source", "large"}, {"offset", offset}}).toUtf8();
            QVERIFY(page.size() <= 4000);
            paged += pluck(QJsonDocument::fromJson(page)["tables"], "name");
            offset = QJsonDocument::fromJson(page)["next_offset"];
        }
        QCOMPARE(paged, names);
    }

    void aLargeTablesCountIsAMarkedEstimate()
    {
        m_sandbox->set(Setting::QueryTimeoutMs, 60'000);
        m_sandbox->addSource(
            "large", "CREATE TABLE t (id INTEGER PRIMARY KEY, x); INSERT INTO t "
                     "WITH n(id) AS (SELECT 1 UNION ALL SELECT id + 1 FROM n LIMIT 120000) SELECT id, 1 FROM n");
        const QJsonObject arguments{{"source", "large"}, {"table", "t"}};
        QJsonObject described = m_sandbox->call("describe_table", arguments);
        QCOMPARE(described["row_count"], 120000);
        QCOMPARE(described["row_count_estimated"], true);

        // The estimate would tell the largest key.
        m_sandbox->setMode("large", "t", "id", ColumnMode::Redact);
        described = m_sandbox->call("describe_table", arguments);
        QVERIFY(!described.contains("row_count_estimated"));
    }

    void describeTableLeavesOutWhatDescribesWithheldData()
    {
        QCOMPARE(
            text("describe_table", {{"table", "PEOPLE"}}),
            R"({"name":"people","row_count":4,"columns":[{"name":"id","type":"INTEGER","masked":false,"nullable":false},)"
            R"({"name":"name","type":"TEXT","masked":false,"nullable":false,"default":"'new'"},)"
            R"({"name":"email","type":"TEXT","masked":true,"nullable":true,"mask":"partial"},)"
            R"({"name":"city","type":"TEXT","masked":false,"nullable":true},)"
            R"({"name":"vault_id","type":"INT","masked":false,"nullable":true}],"masked_columns":["email"],)"
            R"("primary_key":["id"],"indexes":[{"name":"by_name","columns":["name"],"unique":true}],)"
            R"("foreign_keys":[{"columns":["city"],"references_table":"cities","references_columns":["name"]}],)"
            R"("truncated":false,"sample_rows":[[1,"Émile","o***@example.com","Lima",null],)"
            R"([2,"100% [Ann]",null,"OSLO",null],[3,"a_b\\c",null,null,null]]})");
    }

    void aVeryWideTableIsDescribedWithinTheCap()
    {
        QStringList columns;
        for (int column = 0; column < 1900; ++column)
            columns += "column_number_" + QString::number(column) + " TEXT";
        m_sandbox->addSource("wide", "CREATE TABLE t (" + columns.join(',')
                                         + "); INSERT INTO t (column_number_1899) VALUES ('x')");
        const QString reply = text("describe_table", {{"source", "wide"}, {"table", "t"}});
        QVERIFY(reply.size() <= 65536 && reply.contains("column_number_1000"));
        QCOMPARE(QJsonDocument::fromJson(reply.toUtf8())["truncated"], true);
        QCOMPARE(m_sandbox->call("search", {{"source", "wide"}, {"table", "t"}, {"keyword", "x"}})["row_count"], 1);
    }

    void searchTakesTheKeywordLiterally_data()
    {
        QTest::addColumn<QString>("keyword");
        QTest::addColumn<QJsonValue>("columns");
        QTest::addColumn<QString>("ids");
        const auto row = [](const char *keyword, const char *ids, const QJsonValue &columns = {}) {
            QTest::addRow("%s %d", keyword, columns.type()) << keyword << columns << ids;
        };
        row("oslo", "2");
        row("%", "2");
        row("a_b", "3");
        row("\\", "3");
        row("éMILE", "1");
        row("*É", "4");
        row("[é", "");
        row("' OR 1 --", "");
        row("l", "1", QJsonArray{"name"});
        row("l", "1,2", "name, CITY");
        row("3", "3", "id");
    }

    void searchTakesTheKeywordLiterally()
    {
        QFETCH(QString, keyword);
        QFETCH(QJsonValue, columns);
        QFETCH(QString, ids);
        const QJsonObject reply =
            m_sandbox->call("search", {{"table", "people"}, {"keyword", keyword}, {"columns", columns}});
        QCOMPARE(strings(reply["masked_columns"]), QStringList{"email"});
        QStringList found;
        for (const auto &row : reply["rows"].toArray())
            found += QString::number(row.toArray()[0].toInt());
        QCOMPARE(found.join(','), ids);
    }

    void severalSourcesNeedAName()
    {
        QCOMPARE(m_sandbox->gateway().tools()->size(), 4);
        m_sandbox->addSource("second", "CREATE TABLE t (x)");
        QCOMPARE(m_sandbox->gateway().tools()->back().name, "list_sources");
        const QJsonObject refusal = m_sandbox->query("SELECT 1");
        QCOMPARE(outcome(refusal), "source_required");
        QVERIFY(refusal["error"].toString().contains("second, shop"));
        QCOMPARE(outcome(m_sandbox->call("list_tables", {{"source", "third"}})), "unknown_source");

        const QJsonObject listed = m_sandbox->call("list_sources");
        QCOMPARE(pluck(listed["sources"], "name"), QStringList({"second", "shop"}));
        QCOMPARE(listed["sources"][0]["caps"]["max_rows"], 200);
        QVERIFY(!compact(listed).contains(".db"));
    }

    void badArgumentsAreNamed_data()
    {
        QTest::addColumn<QString>("tool");
        QTest::addColumn<QByteArray>("arguments");
        QTest::addColumn<QString>("named");
        const auto row = [](const char *tool, const char *arguments, const char *named) {
            QTest::newRow(arguments) << tool << QByteArray(arguments) << named;
        };
        row("query", "[]", "JSON object");
        row("query", "null", "sql is required");
        row("query", R"({"sql": 5})", "sql must be a string");
        row("query", R"({"query": "SELECT 1"})", "sql, params, limit, source");
        row("query", R"({"sql": "SELECT 1", "limit": "5"})", "limit must be a whole number");
        row("query", R"({"sql": "SELECT 1", "limit": 0})", "1 or more");
        row("query", R"({"sql": "SELECT 1", "limit": 1.5})", "whole number");
        row("query", R"({"sql": "SELECT ?", "params": [[1]]})", "params must be a list");
        row("query", R"({"sql": "SELECT 1\u0000; DROP TABLE t"})", "NUL");
        row("query", R"({"sql": "SELECT '\ud800'"})", "invalid Unicode");
        row("search", R"({"table": "people", "keyword": ""})", "keyword is required");
        row("search", R"({"table": "people", "keyword": "a", "columns": [1]})", "columns must be a list");
        row("list_tables", R"({"offset": -1})", "0 or more");
    }

    void badArgumentsAreNamed()
    {
        QFETCH(QString, tool);
        QFETCH(QByteArray, arguments);
        QFETCH(QString, named);
        const ToolReply reply = m_sandbox->gateway().call({tool, QJsonDocument::fromJson('[' + arguments + ']')[0]});
        QVERIFY(reply.code == Code::InvalidArguments);
        QVERIFY2(reply.text.contains(named.toUtf8()), reply.text);
        QVERIFY(!m_sandbox->owner().verifyAudit()->firstBroken);
    }

    void pauseStopsEveryTool()
    {
        QVERIFY(m_sandbox->owner().setPaused(true));
        QCOMPARE(outcome(m_sandbox->query("SELECT 1")), "paused");
        QCOMPARE(outcome(m_sandbox->call("list_tables")), "paused");
        QVERIFY(m_sandbox->gateway().preview("shop", "people", 1)->contains("o***@example.com"));
        QVERIFY(m_sandbox->owner().setPaused(false));
        QCOMPARE(outcome(m_sandbox->query("SELECT 1")), "[[1]]");
    }

    void callsAreRateLimited()
    {
        m_sandbox->set(Setting::CallsPerMinute, 2);
        QCOMPARE(outcome(m_sandbox->query("SELECT 1")), "[[1]]");
        QCOMPARE(outcome(m_sandbox->call("no_such_tool")), "unknown_tool");
        QCOMPARE(outcome(m_sandbox->query("SELECT 1")), "rate_limited");
        m_sandbox->set(Setting::RowsPerHour, 0);
        QCOMPARE(outcome(m_sandbox->query("SELECT 1")), "[[1]]");
    }

    void theRateLimitSlides()
    {
        using namespace std::chrono_literals;
        RateLimiter limiter;
        const auto start = RateLimiter::Clock::now();
        QVERIFY(!limiter.admit(2, start));
        QVERIFY(!limiter.admit(2, start + 20s));
        QVERIFY(limiter.admit(2, start + 45s) == 15s);
        QVERIFY(!limiter.admit(2, start + 60s));
        QVERIFY(limiter.admit(2, start + 61s) == 19s);
    }

    void theRowBudgetIsSharedAndCountsBytes()
    {
        m_sandbox->set(Setting::RowsPerHour, 30);
        QCOMPARE(m_sandbox->query("SELECT 1 FROM people a, people b")["row_count"], 16);
        Gateway another(m_sandbox->workspace());
        QVERIFY(!another.call({"query", QJsonObject{{"sql", "SELECT hex(zeroblob(700))"}}}).code);
        QCOMPARE(outcome(m_sandbox->query("SELECT 1")), "budget_exhausted");
        QCOMPARE(m_sandbox->lastRecord().rowCount, 0);
        QCOMPARE(m_sandbox->call("list_tables")["table_count"], 3);
    }

private:
    QString text(const QString &tool, const QJsonObject &arguments)
    {
        return QString::fromUtf8(m_sandbox->gateway().call({tool, arguments}).text);
    }

    std::optional<Sandbox> m_sandbox;
};

BRIDGE_TEST(ToolsTest)

} // namespace bridge::test

#include "tools_test.moc"

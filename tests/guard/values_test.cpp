#include "tests/guard/expectations.h"
#include "tests/support/fixtures.h"
#include "tests/support/test_registry.h"

#include <QRegularExpression>
#include <QTest>

namespace bridge::test {

// Values are exact, and replies keep to their caps.
class ValuesTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { qputenv("TZ", "Asia/Tokyo"); }

    void init()
    {
        m_sandbox.emplace();
        m_sandbox->addSource("values", R"(
            CREATE TABLE big AS WITH n(id) AS (SELECT 1 UNION ALL SELECT id + 1 FROM n LIMIT 4000) SELECT id FROM n;
            CREATE TABLE five AS SELECT * FROM big LIMIT 5;
            CREATE TABLE six AS SELECT * FROM big LIMIT 6;
            CREATE TABLE "LineItem" (day DATE, at TIMESTAMP);
            INSERT INTO "LineItem" VALUES ('2024-03-01', '2024-03-01 00:30:00');
            CREATE TABLE "Order Details" ("unit ""price""" REAL);
            INSERT INTO "Order Details" VALUES (7.1);)");
    }

    void theReplyHasItsShape()
    {
        const QString text = QString::fromUtf8(replyText("SELECT x'FF00' a, 2 a"));
        QCOMPARE(
            QString(text).replace(QRegularExpression("\"elapsed_ms\":[0-9.]+"), "TIME"),
            R"({"columns":["a","a"],"masked_columns":[],"row_count":1,"truncated":false,TIME,"rows":[["<binary, 2 bytes>",2]]})");
    }

    void valuesAreExact_data()
    {
        QTest::addColumn<QString>("sql");
        QTest::addColumn<QString>("row");
        const auto row = [](const char *sql, const char *cells) { QTest::newRow(sql) << sql << cells; };
        row("SELECT 9007199254740993, -9007199254740993", R"("9007199254740993","-9007199254740993")");
        row("SELECT 9007199254740992, -9223372036854775808", R"(9007199254740992,"-9223372036854775808")");
        row("SELECT 0.1 + 0.2, 100000.0, 1e300, 1.5e-9, 9e999", R"(0.30000000000000004,100000,1e+300,1.5e-09,"Inf")");
        row("SELECT * FROM LineItem", R"("2024-03-01","2024-03-01 00:30:00")");
        row("SELECT \"unit \"\"price\"\"\" FROM [Order Details]", "7.1");
        row("SELECT JSON_OBJECT('k',1)", "\"{\\\"k\\\":1}\"");
        row("SELECT '東京🙂', '', NULL", R"("東京🙂","",null)");
        row("SELECT 'a' || char(0, 10) || 'b'", R"("a\u0000\nb")");
        row("SELECT CAST(x'41FF42' AS TEXT)", "\"A\uFFFDB\"");
    }

    void valuesAreExact()
    {
        QFETCH(QString, sql);
        QFETCH(QString, row);
        QCOMPARE(QString::fromUtf8(replyText(sql)).section("\"rows\":", 1), "[[" + row + "]]}");
    }

    void parametersKeepTheirTypes()
    {
        const QJsonArray params{qint64(9007199254740993), 1.5, "x'; --", true, QJsonValue()};
        QCOMPARE(outcome(m_sandbox->call("query", {{"sql", "SELECT ?, ?, ?, ?, ?"}, {"params", params}})),
                 "[[\"9007199254740993\",1.5,\"x'; --\",1,null]]");
        QCOMPARE(outcome(m_sandbox->call("query", {{"sql", "SELECT ?, ?"}, {"params", QJsonArray{1}}})),
                 "invalid_arguments");
        QCOMPARE(outcome(m_sandbox->query("SELECT :forgotten")), "invalid_arguments");
        QCOMPARE(
            outcome(m_sandbox->call("query", {{"sql", "SELECT id FROM six WHERE id = 2"}, {"params", QJsonArray{3}}})),
            "invalid_arguments");
    }

    void queriesThatDifferOnlyInAConstantGetTheirOwnAnswers()
    {
        QTest::qSleep(30); // So that the connection is kept.
        for (const QString constant : {"2", "3", "'4'", "05", "0x6", "1", "2.0"}) {
            const QString sql = "SELECT (SELECT id FROM six WHERE id = " + constant + " )";
            const QJsonObject reply = m_sandbox->query(sql);
            const DirectSqlite::Answer expected = DirectSqlite(m_sandbox->path("values.db")).run(sql, 1);
            QCOMPARE(reply["columns"].toArray(), expected.labels);
            QCOMPARE(reply["rows"].toArray(), expected.rows);
        }
    }

    void truncatedMeansThatARowWasLeftOut()
    {
        m_sandbox->set(Setting::MaxRows, 5);
        QCOMPARE(m_sandbox->query("SELECT * FROM five")["truncated"], false);
        for (const char *sql : {"SELECT * FROM six", "SELECT * FROM big -- note", "SELECT * FROM big LIMIT 1000",
                                "WITH c AS (SELECT * FROM big) SELECT * FROM c"}) {
            const QJsonObject reply = m_sandbox->query(sql);
            QCOMPARE(outcome(reply), "[[1],[2],[3],[4],[5]]");
            QCOMPARE(reply["truncated"], true);
            QVERIFY(m_sandbox->lastRecord().truncated);
        }
    }

    void theCapClampsTheLimitAndASourcesOwnWins()
    {
        const auto rowsWith = [this](int limit) {
            return m_sandbox->call("query", {{"sql", "SELECT * FROM big"}, {"limit", limit}})["row_count"].toInt();
        };
        QCOMPARE(rowsWith(2), 2);
        QCOMPARE(rowsWith(1000), 200);
        QVERIFY(m_sandbox->owner().updateSource("values", [](SourceConfig &source) {
            source.maxRows = 300;
            source.timeoutMs = 1234;
        }));
        QCOMPARE(rowsWith(1000), 300);
        QVERIFY(m_sandbox->query("SELECT count(*) FROM big, big, big, big")["error"].toString().contains("1234 ms"));
    }

    void oneHugeCellFitsTheByteCap()
    {
        m_sandbox->set(Setting::QueryTimeoutMs, 60'000);
        const QByteArray text = replyText("SELECT 7, group_concat(hex(zeroblob(5000))) FROM big");
        const QJsonObject reply = QJsonDocument::fromJson(text).object();
        QVERIFY(text.size() <= 65536 && text.size() > 50000);
        QCOMPARE(reply["truncated"], true);
        QCOMPARE(reply["rows"][0][0], 7);
        QVERIFY(reply["rows"][0][1].toString().endsWith("00…"));
        QCOMPARE(outcome(m_sandbox->query("SELECT length(zeroblob(900000000) || 'x')")), "too_large");
    }

    void everyReplyFitsEveryByteCap()
    {
        m_sandbox->set(Setting::RowsPerHour, 0);
        const QString wide = QString("東\"\n").repeated(900);
        for (int cap = 1024; cap < 1100; cap += 5) {
            m_sandbox->set(Setting::MaxResultBytes, cap);
            for (const QString &sql : QStringList{"SELECT id, '\"' FROM big", "SELECT '" + wide + "' a, '🙂' b",
                                                  "SELECT '" + wide + "'", "SELECT [" + wide + "]"}) {
                const QByteArray text = replyText(sql);
                QVERIFY2(text.size() <= cap, text);
                const QJsonObject reply = QJsonDocument::fromJson(text).object();
                QVERIFY2(reply["truncated"].toBool() || reply.contains("error"), text);
                QVERIFY(!text.contains("\uFFFD"));
            }
        }
    }

private:
    QByteArray replyText(const QString &sql)
    {
        return m_sandbox->gateway().call({"query", QJsonObject{{"sql", sql}}}).text;
    }

    std::optional<Sandbox> m_sandbox;
};

BRIDGE_TEST(ValuesTest)

} // namespace bridge::test

#include "values_test.moc"

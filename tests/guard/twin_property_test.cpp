#include "tests/guard/direct_sqlite.h"
#include "tests/guard/query_generator.h"
#include "tests/guard/twin_databases.h"
#include "tests/guard/unchecked.h"
#include "tests/support/test_registry.h"

#include <QTest>

namespace bridge::test {

// Two databases that differ only in what the policy withholds give the same reply to every read.
class TwinPropertyTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase()
    {
        addGuardedTwin(m_first, 2 * propertySeed() + 1);
        addGuardedTwin(m_second, 2 * propertySeed() + 2);
        for (Sandbox *sandbox : {&m_first, &m_second})
            sandbox->set(Setting::QueryTimeoutMs, 60'000);
    }

    void everyQueryGetsTheSameReply()
    {
        const DirectSqlite firstRaw(m_first.path("twin.db"));
        const DirectSqlite secondRaw(m_second.path("twin.db"));
        QueryGenerator generator(propertySeed(), {.withheldPercent = 6});
        const int runs = propertyRuns(6000);
        QMap<QString, int> outcomes;
        int answeredDespiteDifference = 0;
        for (int run = 0; run < runs; ++run) {
            const QString sql = generator.next();
            const QJsonObject first = m_first.query(sql);
            const QJsonObject second = m_second.query(sql);
            QVERIFY2(steady(first) == steady(second), qPrintable(sql + '\n' + compact(first) + '\n' + compact(second)));
            QVERIFY2(!compact(first).contains(secretMark.toUtf8()), qPrintable(sql));
            ++outcomes[first["code"].toString("ok")];
            if (first.contains("rows") && firstRaw.run(sql, 200).rows != secondRaw.run(sql, 200).rows)
                ++answeredDespiteDifference;
        }
        qInfo() << outcomes << answeredDespiteDifference << "answers would have differed without the guard";
        QVERIFY(answeredDespiteDifference > runs / 20);
        for (const char *code : {"ok", "masked_column", "table_not_allowed", "sql_error"})
            QVERIFY2(outcomes[code] > runs / 25, code);
    }

    void holdsWithoutTheChecksOfLayerOne()
    {
        Unchecked first(m_first);
        Unchecked second(m_second);
        QueryGenerator generator(propertySeed() + 1, {.withheldPercent = 30});
        const int runs = propertyRuns(5000);
        int ranDespiteViolation = 0;
        for (int run = 0; run < runs; ++run) {
            const QString sql = generator.next();
            const QString reply = withoutRandomSuffixes(first.withoutChecks(sql));
            const QString twinReply = withoutRandomSuffixes(second.withoutChecks(sql));
            QVERIFY2(reply == twinReply, qPrintable(sql + '\n' + reply + '\n' + twinReply));
            QVERIFY2(!reply.contains(secretMark, Qt::CaseInsensitive), qPrintable(sql));
            if (!reply.startsWith("problem: ") && first.violation(sql))
                ++ranDespiteViolation;
        }
        qInfo() << ranDespiteViolation << "queries ran that layer 1 would have refused";
        QVERIFY(ranDespiteViolation > runs / 10);
    }

    void theOtherToolsGetTheSameReply()
    {
        const auto compare = [this](const QString &tool, const QJsonObject &arguments) {
            QCOMPARE(steady(m_first.call(tool, arguments)), steady(m_second.call(tool, arguments)));
        };
        compare("list_tables", {});
        for (const TableOverview &overview : m_first.owner().source("twin").value().tables) {
            const QString table = overview.policy.schema.name;
            compare("describe_table", {{"table", table}});
            for (const char *explain : {"EXPLAIN", "EXPLAIN QUERY PLAN"})
                compare("query", {{"sql", QString("%1 SELECT count(*) FROM [%2]").arg(explain, table)}});
            for (const QString &keyword : QStringList{"a", "1", "7", secretMark}) {
                compare("search", {{"table", table}, {"keyword", keyword}});
                for (const ColumnSchema &column : overview.policy.schema.columns)
                    compare("search", {{"table", table}, {"keyword", keyword}, {"columns", column.name}});
            }
        }
    }

private:
    static QString steady(QJsonObject reply)
    {
        reply.remove("elapsed_ms");
        return withoutRandomSuffixes(compact(reply));
    }

    Sandbox m_first;
    Sandbox m_second;
};

BRIDGE_TEST(TwinPropertyTest)

} // namespace bridge::test

#include "twin_property_test.moc"

#include "tests/guard/direct_sqlite.h"
#include "tests/guard/query_generator.h"
#include "tests/guard/twin_databases.h"
#include "tests/support/test_registry.h"

#include <QRegularExpression>
#include <QTest>

namespace bridge::test {

// Ordinary SQL just works: the guard changes no answer that it gives, and refuses nothing without cause.
class DirectPropertyTest : public QObject {
    Q_OBJECT

private slots:
    void withNothingWithheldTheReplyIsSqlitesOwn()
    {
        Sandbox sandbox;
        addOpenTwin(sandbox);
        liftCaps(sandbox);
        const DirectSqlite direct(sandbox.path("twin.db"));
        QueryGenerator generator(propertySeed() + 2, {});
        const int runs = propertyRuns(8000);
        int answered = 0;
        for (int run = 0; run < runs; ++run) {
            const QString sql = generator.next();
            const DirectSqlite::Answer expected = direct.run(sql, maxRows);
            const QJsonObject reply = sandbox.query(sql);
            const QByteArray context = sql.toUtf8() + '\n' + compact(reply).left(600) + '\n' + expected.error.toUtf8()
                                       + compact(expected.labels) + compact(expected.rows).left(400);
            if (!expected.error.isEmpty()) {
                QVERIFY2(reply.contains("code"), context);
            } else if (!isMistake(sql, reply)) {
                QVERIFY2(steady(reply["columns"].toArray()) == steady(expected.labels), context);
                QVERIFY2(reply["rows"] == expected.rows, context);
                ++answered;
            }
        }
        qInfo() << answered << "of" << runs << "queries were valid, and answered alike";
        QVERIFY(answered > runs * 6 / 10);
    }

    // An answer computed on masks would differ from the raw database's in some clear cell, or in its number of rows.
    void withMasksTheClearCellsAreTheRawAnswers()
    {
        Sandbox sandbox;
        addGuardedTwin(sandbox, 1);
        sandbox.setMode("twin", "people", "note", ColumnMode::Redact); // So that * has the same columns.
        liftCaps(sandbox);
        const DirectSqlite direct(sandbox.path("twin.db"));
        QueryGenerator generator(propertySeed() + 3, {.withheldPercent = 8, .orderFree = true});
        const int runs = propertyRuns(6000);
        int withMasks = 0;
        for (int run = 0; run < runs; ++run) {
            const QString sql = generator.next();
            const QJsonObject reply = sandbox.query(sql);
            if (reply["rejected"].toBool() || reply["truncated"].toBool())
                continue;
            const DirectSqlite::Answer expected = direct.run(sql, maxRows);
            const QByteArray context = sql.toUtf8() + '\n' + compact(reply).left(600) + '\n' + expected.error.toUtf8()
                                       + compact(expected.labels) + compact(expected.rows).left(400);
            if (!expected.error.isEmpty() || isMistake(sql, reply))
                continue;
            QVERIFY2(steady(reply["columns"].toArray()) == steady(expected.labels), context);
            QVERIFY2(clearCells(reply["rows"].toArray(), reply) == clearCells(expected.rows, reply), context);
            withMasks += reply["masked_columns"].toArray().isEmpty() ? 0 : 1;
        }
        qInfo() << withMasks << "answers with masked columns were compared";
        QVERIFY(withMasks > runs / 20);
    }

private:
    static constexpr int maxRows = 1000;

    static void liftCaps(Sandbox &sandbox)
    {
        sandbox.set(Setting::MaxRows, maxRows);
        sandbox.set(Setting::MaxResultBytes, 50'000'000);
        sandbox.set(Setting::QueryTimeoutMs, 60'000);
    }

    // The generator also names columns that are not there. SQLite lets that pass where it is a "word", a rowid of a
    // subquery, or in a part of the statement that it never compiles; the guard calls it an error.
    static bool isMistake(const QString &sql, const QJsonObject &reply)
    {
        static const QRegularExpression unknown("^There is no such column: (.*)\\. Call describe_table",
                                                QRegularExpression::DotMatchesEverythingOption);
        const QString name = unknown.match(reply["error"].toString()).captured(1);
        if (name.isEmpty())
            return false;

        return sql.contains('"' + name + '"') || name.endsWith("rowid", Qt::CaseInsensitive);
    }

    static QString steady(const QJsonArray &labels) { return withoutRandomSuffixes(compact(labels)); }

    static QByteArrayList clearCells(const QJsonArray &rows, const QJsonObject &reply)
    {
        const QJsonArray labels = reply["columns"].toArray();
        const QJsonArray masked = reply["masked_columns"].toArray();
        QByteArrayList cells;
        for (const auto &each : rows) {
            QJsonArray row = each.toArray();
            for (qsizetype column = 0; column < row.size(); ++column) {
                if (masked.contains(labels[column]))
                    row[column] = QJsonValue();
            }
            cells += compact(row);
        }
        std::ranges::sort(cells);
        return cells;
    }
};

BRIDGE_TEST(DirectPropertyTest)

} // namespace bridge::test

#include "direct_property_test.moc"

#include "app/audit/audit_model.h"
#include "tests/app/app_driver.h"
#include "tests/support/audit_fixtures.h"
#include "tests/support/test_registry.h"

#include <QAbstractItemModelTester>

using namespace bridge;

namespace {

struct WatchedLog {
    explicit WatchedLog(AuditModel::Paging paging = AuditModel::Paging::Endless)
        : model(sandbox.workspace(), feed, paging)
    {
    }

    void append(int count, const QString &sql = "SELECT 1")
    {
        test::appendRecords(sandbox.workspace(), count, [&](int) { return test::queryRecord(sql); });
    }

    QList<qint64> ids() const
    {
        QList<qint64> shown;
        for (int row = 0; row < model.rowCount(); ++row)
            shown += model.rowAt(row).record().id;
        return shown;
    }

    test::Sandbox sandbox;
    LiveFeed feed{sandbox.workspace()};
    AuditModel model;
};

QList<qint64> countdown(qint64 from, qint64 to)
{
    QList<qint64> ids;
    for (qint64 id = from; id >= to; --id)
        ids += id;
    return ids;
}

QString newestInWords(test::Sandbox &sandbox)
{
    const AuditRow row(sandbox.lastRecord());
    return row.status().text + " | " + row.request() + " | " + row.note();
}

} // namespace

class AuditModelTest : public QObject {
    Q_OBJECT

private slots:
    void readsAPageAtATime()
    {
        WatchedLog log;
        log.append(25);
        log.model.setFilter({.limit = 10});
        EVENTUALLY_EQUAL(log.ids(), countdown(25, 16));
        log.model.fetchMore({});
        log.model.fetchMore({});
        EVENTUALLY_EQUAL(log.ids(), countdown(25, 6));
        log.model.fetchMore({});
        EVENTUALLY_EQUAL(log.ids(), countdown(25, 1));
        QVERIFY(!log.model.canFetchMore({}));
    }

    // The tester asks for more at every turn, so each step has to end with the whole log, with no gap or repeat.
    void staysWholeThroughBurstsAndFilters()
    {
        WatchedLog log;
        const QAbstractItemModelTester tester(&log.model);
        log.append(12);
        log.model.setFilter({.limit = 5});
        EVENTUALLY_EQUAL(log.ids(), countdown(12, 1));
        log.append(2, "SELECT rare");
        EVENTUALLY_EQUAL(log.ids(), countdown(14, 1));
        log.append(40);
        EVENTUALLY_EQUAL(log.ids(), countdown(54, 1));
        log.append(1);
        EVENTUALLY_EQUAL(log.ids(), countdown(55, 1));

        log.model.setFilter({.text = "superseded", .limit = 5});
        log.model.setFilter({.text = "rare", .limit = 5});
        EVENTUALLY_EQUAL(log.ids(), countdown(14, 13));
        log.append(1);
        log.append(1, "SELECT rare");
        EVENTUALLY_EQUAL(log.ids(), (QList<qint64>{57, 14, 13}));
    }

    void holdsStillUntilItFollowsAgain()
    {
        WatchedLog log(AuditModel::Paging::NewestOnly);
        const QAbstractItemModelTester tester(&log.model);
        log.append(5);
        log.model.setFilter({.limit = 3});
        EVENTUALLY_EQUAL(log.ids(), countdown(5, 3));

        log.model.setFollowing(false);
        log.append(2);
        EVENTUALLY(log.model.hasUnseen());
        QCOMPARE(log.ids(), countdown(5, 3));
        log.model.setFollowing(true);
        EVENTUALLY_EQUAL(log.ids(), countdown(7, 5));
        QVERIFY(!log.model.hasUnseen());
    }

    void reportsALogThatCannotBeRead()
    {
        WatchedLog log;
        log.append(1);
        log.model.setFilter({});
        EVENTUALLY_EQUAL(log.model.rowCount(), 1);
        const QString path = log.sandbox.workspace().store().path();
        test::runSql(path, "ALTER TABLE audit RENAME TO elsewhere");
        log.model.setFilter({.text = "x"});
        EVENTUALLY(log.model.problem());
        QCOMPARE(log.model.rowCount(), 0);
    }

    void putsCallsIntoWords()
    {
        test::Sandbox sandbox;
        sandbox.addSource("shop", "CREATE TABLE people (id INTEGER PRIMARY KEY, name TEXT, phone TEXT)");
        sandbox.query(QString(500, u' ') + "SELECT name\n  FROM people -- " + QChar(0x202E));
        QCOMPARE(newestInWords(sandbox), "Answered | SELECT name FROM people -- \\u202e | people");
        sandbox.call("search", {{"table", "people"}, {"keyword", "ann"}});
        QCOMPARE(newestInWords(sandbox), "Answered | Search · table: people, keyword: ann | people");
        sandbox.query("SELECT * FROM sqlite_master");
        QCOMPARE(newestInWords(sandbox), "Refused | SELECT * FROM sqlite_master | sqlite_master is part of the "
                                         "database's catalog, which is never shown.");
        sandbox.query("SELECT");
        QVERIFY(newestInWords(sandbox).startsWith("Failed | SELECT | Syntax error"));
        sandbox.call(policyTool, {{"action", "pause"}});
        QVERIFY(newestInWords(sandbox).startsWith("Refused | policy · action: pause | There is no tool called policy"));
    }

    void putsChangesIntoWords()
    {
        test::Sandbox sandbox;
        const auto lines = [&sandbox] {
            return ChangeSummary(QJsonDocument::fromJson(sandbox.lastRecord().arguments.toUtf8()).object()).lines();
        };
        sandbox.addSource("shop", "CREATE TABLE people (name TEXT, phone TEXT); CREATE TABLE pay (amount);"
                                  "CREATE VIEW totals AS SELECT sum(amount) total FROM pay");
        QCOMPARE(lines(), (QStringList{"File: " + sandbox.path("shop.db"), "pay: Visible", "people: Visible",
                                       "people.phone: Partial", "totals: Visible"}));
        QVERIFY(newestInWords(sandbox).endsWith("and 2 more"));

        sandbox.setVisible("shop", "pay", false);
        QCOMPARE(newestInWords(sandbox), "Changed | Changed what the AI sees | pay: Visible → Hidden");
        sandbox.setVisible("shop", "totals", true);
        QCOMPARE(lines(), QStringList{"totals: Visible → Visible (on purpose)"});
        sandbox.setMode("shop", "people", "name", ColumnMode::Redact);
        QCOMPARE(lines(), QStringList{"people.name: Clear → Redacted"});

        test::runSql(sandbox.path("shop.db"), "DROP TABLE people; CREATE TABLE fresh (a)");
        QVERIFY(sandbox.owner().refreshSource("shop"));
        QCOMPARE(lines(), (QStringList{"people: Visible → no longer there", "fresh: Awaits review"}));
        sandbox.setVisible("shop", "fresh", false);
        QCOMPARE(lines(), QStringList{"fresh: Awaits review → Hidden"});

        sandbox.set(Setting::MaxRows, 50);
        QVERIFY(lines().value(0).endsWith(": 200 → 50"));
        QVERIFY(sandbox.owner().setPaused(true));
        QCOMPARE(newestInWords(sandbox), "Changed | Paused all AI access | ");
    }
};

BRIDGE_TEST(AuditModelTest)
#include "audit_model_test.moc"

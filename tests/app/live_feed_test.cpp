#include "app/supervision/live_feed.h"
#include "app/supervision/tray_icon.h"
#include "guard/store/word_block.h"
#include "tests/app/app_driver.h"
#include "tests/app/server_fixtures.h"
#include "tests/support/audit_fixtures.h"
#include "tests/support/test_registry.h"

#include <QSignalSpy>

using namespace bridge;
using namespace std::chrono_literals;

class LiveFeedTest : public QObject {
    Q_OBJECT

private slots:
    void tellsOfWhatOtherProcessesDo()
    {
        test::Sandbox sandbox;
        sandbox.call("refused_before_the_start");
        LiveFeed feed(sandbox.workspace());
        const QSignalSpy records(&feed, &LiveFeed::recordsAdded);
        const QSignalSpy revisions(&feed, &LiveFeed::revisionChanged);
        const QSignalSpy refusals(&feed, &LiveFeed::refused);
        QList<int> caps;
        connect(&feed, &LiveFeed::settingsChanged, &feed, [&](const Settings &settings) { caps += settings.maxRows; });

        QCOMPARE(test::runServerCommand(sandbox.dataDir(), {"call", "list_tables"}), 1);
        EVENTUALLY_EQUAL(refusals.size(), 1);
        QCOMPARE(refusals.first(), (QVariantList{1, QVariant::fromValue(Code::UnknownSource)}));
        QCOMPARE(records.size(), 1);
        QCOMPARE(revisions.size(), 0);

        sandbox.gateway().call({"tried_by_the_owner", {}, Origin::Console});
        EVENTUALLY_EQUAL(records.size(), 2);
        QCOMPARE(test::runServerCommand(sandbox.dataDir(), {"settings", "set", "MAX_ROWS", "7"}), 0);
        EVENTUALLY_EQUAL(revisions.size(), 1);
        QCOMPARE(caps, (QList{200, 7}));
        QCOMPARE(refusals.size(), 1);
    }

    void keepsTheIndexUpToDate()
    {
        test::Sandbox sandbox;
        const auto appendRun = [&sandbox] {
            test::appendRecords(sandbox.workspace(), WordBlock::capacity, [](int) { return test::queryRecord("x"); });
        };
        Database &database = sandbox.workspace().store().database();
        appendRun();
        const LiveFeed feed(sandbox.workspace());
        EVENTUALLY_EQUAL(database.selectInteger("SELECT count(*) FROM audit_index"), 1);
        appendRun();
        EVENTUALLY_EQUAL(database.selectInteger("SELECT count(*) FROM audit_index"), 2);
    }

    void groupsRefusals()
    {
        RefusalDigest digest(10ms, 1h);
        const QSignalSpy due(&digest, &RefusalDigest::due);
        digest.add(2, Code::NotReadOnly);
        digest.add(3, Code::MaskedColumn);
        EVENTUALLY_EQUAL(due.size(), 1);
        QCOMPARE(due.first(), (QVariantList{5, QVariant::fromValue(Code::MaskedColumn)}));

        digest.add(1, Code::NotReadOnly);
        QTest::qWait(100);
        QCOMPARE(due.size(), 1);
    }

    void reportsRefusalsHeldBackByTheQuiet()
    {
        RefusalDigest digest(1ms, 20ms);
        QList<int> counts;
        connect(&digest, &RefusalDigest::due, &digest, [&](int count) {
            counts += count;
            if (counts.size() == 1)
                digest.add(4, Code::TooLarge);
        });
        digest.add(1, Code::TooLarge);
        EVENTUALLY_EQUAL(counts, (QList{1, 4}));
    }

    void theTrayPausesAndResumes()
    {
        test::Sandbox sandbox;
        AppState state(sandbox.workspace());
        const TrayIcon tray(state.feed());
        connect(&tray, &TrayIcon::pauseRequested, &state, &AppState::setPaused);
        QAction *pause = tray.menu().actions().at(1);

        pause->trigger();
        EVENTUALLY_EQUAL(pause->text(), "Resume AI access");
        QCOMPARE(sandbox.call("list_tables")["code"], "paused");
        pause->trigger();
        EVENTUALLY_EQUAL(pause->text(), "Pause AI access");
        QVERIFY(!sandbox.owner().settings()->paused);
    }
};

BRIDGE_TEST(LiveFeedTest)
#include "live_feed_test.moc"

#include "app/sources/policy_model.h"
#include "app/sources/policy_view.h"
#include "app/sources/source_form.h"
#include "tests/app/app_driver.h"
#include "tests/support/test_registry.h"

#include <QAbstractItemModelTester>
#include <QApplication>
#include <QJsonArray>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace bridge::test {
namespace {

constexpr auto shopScript = R"(
    CREATE TABLE customers (id INTEGER PRIMARY KEY, name TEXT, city TEXT, phone TEXT);
    INSERT INTO customers VALUES (1, 'Ann', 'Oslo', '17612348944');
    CREATE TABLE depots (id INTEGER PRIMARY KEY, city TEXT);
    INSERT INTO depots VALUES (1, 'Bergen');
    CREATE TABLE payroll (team TEXT, cost INT);
    INSERT INTO payroll VALUES ('sales', 7);
    CREATE VIEW team_costs AS SELECT team, sum(cost) AS total FROM payroll GROUP BY team;
    CREATE VIEW contacts AS SELECT name, phone AS reach FROM customers;)";

bool canRead(Sandbox &sandbox, const QString &table)
{
    return sandbox.query("SELECT * FROM " + table).contains("rows");
}

QJsonValue firstValue(Sandbox &sandbox, const QString &sql)
{
    return sandbox.query(sql).value("rows")[0][0];
}

} // namespace

class SourcesPageTest : public QObject {
    Q_OBJECT

private slots:
    void suggestsAFreeAndValidName_data()
    {
        QTest::addColumn<QString>("path");
        QTest::addColumn<QString>("name");
        QTest::newRow("plain") << "/x/sales.db"
                               << "sales";
        QTest::newRow("punctuation") << "/x/Q1 (final).v2.sqlite"
                                     << "Q1_final_v2";
        QTest::newRow("Chinese") << "/x/销售数据.db"
                                 << "销售数据";
        QTest::newRow("taken") << "/x/SHOP.db"
                               << "SHOP_2";
        QTest::newRow("nothing usable") << "/x/$$.db"
                                        << "data";
    }

    void suggestsAFreeAndValidName()
    {
        QFETCH(QString, path);
        QTEST(SourceForm::suggestedName(path, {"shop"}), "name");
    }

    void theReviewDecidesWhatIsShared()
    {
        Sandbox sandbox;
        runSql(sandbox.path("shop.db"), shopScript);
        AppDriver app(sandbox);
        app.drop(sandbox.path("shop.db"));
        app.click("Continue");
        EVENTUALLY(app.shows("contacts.reach, customers.phone"));
        QTest::keyClick(app.find<QLineEdit>("Find a table or column"), Qt::Key_Return);
        QVERIFY(app.hasDialog() && !app.find<QPushButton>("Share with Claude")->isDefault());
        app.clickControl("payroll");
        EVENTUALLY(app.shows("3 of 5 tables visible"));
        app.clickControl("team_costs");
        EVENTUALLY(app.shows("reads the hidden table payroll"));
        app.clickControl("customers", "city");
        app.chooseFromMenu("Redacted");
        app.click("Share with Claude");
        EVENTUALLY(!app.hasDialog());
        QCOMPARE(firstValue(sandbox, "SELECT city FROM customers"), "****");
        QVERIFY(canRead(sandbox, "depots"));
        QVERIFY(!canRead(sandbox, "payroll"));
        QVERIFY(!canRead(sandbox, "team_costs"));
    }

    void cancellingLeavesNothing_data()
    {
        QTest::addColumn<bool>("atReview");
        QTest::newRow("while reading") << false;
        QTest::newRow("at the review") << true;
    }

    void cancellingLeavesNothing()
    {
        QFETCH(bool, atReview);
        Sandbox sandbox;
        runSql(sandbox.path("shop.db"), shopScript);
        {
            AppDriver app(sandbox);
            app.drop(sandbox.path("shop.db"));
            app.click("Continue");
            if (atReview)
                EVENTUALLY(app.shows("Review what Claude will see"));
            app.click("Cancel");
            EVENTUALLY(!app.hasDialog());
        }
        QVERIFY(sandbox.owner().sourceConfigs()->empty());
    }

    void aBadFileIsExplainedAndCanBeCorrected()
    {
        Sandbox sandbox;
        runSql(sandbox.path("shop.db"), shopScript);
        QFile notes(sandbox.path("notes.txt"));
        QVERIFY(notes.open(QIODevice::WriteOnly) && notes.write(QByteArray(4096, 'x')) > 0 && notes.flush());
        AppDriver app(sandbox);
        app.drop(notes.fileName());
        app.click("Continue");
        EVENTUALLY(app.shows("not a SQLite database"));
        app.fill("SQLite file", sandbox.path("shop.db"));
        QCOMPARE(app.find<QLineEdit>("Name")->text(), "shop");
        app.click("Continue");
        EVENTUALLY(app.shows("5 of 5 tables visible"));
    }

    void asksBeforeShowingAWithheldView()
    {
        Sandbox sandbox;
        sandbox.addSource("shop", shopScript);
        AppDriver app(sandbox, Destination::Sources);
        app.clickControl("payroll");
        EVENTUALLY_EQUAL(app.access("team_costs"), "Hidden");

        const qint64 revision = *sandbox.owner().revision();
        app.clickControl("team_costs");
        EVENTUALLY(app.hasDialog() && app.shows("team_costs is withheld because it reads the hidden table payroll."));
        QTest::keyClick(app.find<QAbstractButton>("Cancel"), Qt::Key_Return);
        EVENTUALLY(!app.hasDialog());
        QCOMPARE(*sandbox.owner().revision(), revision);

        app.clickControl("team_costs");
        app.click("Show anyway");
        EVENTUALLY_EQUAL(app.previewed("total"), "7");
        QVERIFY(app.shows("You chose to show team_costs although"));
        QVERIFY(!canRead(sandbox, "payroll"));
    }

    void aBulkChangeCanLeaveOutWhatIsWithheld()
    {
        Sandbox sandbox;
        sandbox.addSource("shop", shopScript);
        sandbox.setMode("shop", "contacts", "name", ColumnMode::Redact);
        AppDriver app(sandbox, Destination::Sources);
        app.select("contacts", "name");
        QTest::keyClick(app.find<PolicyView>(), Qt::Key_Down, Qt::ShiftModifier);
        app.click("Mode");
        app.chooseFromMenu("Clear");
        app.click("Change only the others");
        EVENTUALLY_EQUAL(firstValue(sandbox, "SELECT name FROM contacts"), "Ann");
        QVERIFY(firstValue(sandbox, "SELECT reach FROM contacts").toString().contains("****"));
    }

    void bulkActionsApplyToWhatTheSearchFound()
    {
        Sandbox sandbox;
        sandbox.addSource("shop", shopScript);
        AppDriver app(sandbox, Destination::Sources);
        app.fill("Find a table or column", "CITY");
        QCOMPARE(app.listedTables(), (QStringList{"customers", "depots"}));
        app.click("Select all");
        app.click("Mode");
        app.chooseFromMenu("Redacted");
        EVENTUALLY_EQUAL(firstValue(sandbox, "SELECT city FROM depots"), "****");
        QCOMPARE(firstValue(sandbox, "SELECT city FROM customers"), "****");
        QCOMPARE(firstValue(sandbox, "SELECT name FROM customers"), "Ann");

        app.fill("Find a table or column", "");
        app.click("Select all");
        app.click("Hide");
        EVENTUALLY(app.shows("0 of 5 tables visible"));
        app.click("Show"); // Views need no override when their tables come along.
        EVENTUALLY(app.shows("5 of 5 tables visible"));
    }

    void worksByKeyboard()
    {
        Sandbox sandbox;
        sandbox.addSource("shop", shopScript);
        AppDriver app(sandbox, Destination::Sources);
        const auto press = [](Qt::Key key, Qt::KeyboardModifiers modifiers = {}) {
            QTest::keyClick(QApplication::focusWidget(), key, modifiers);
        };
        press(Qt::Key_F, Qt::ControlModifier);
        QTest::keyClicks(QApplication::focusWidget(), "depots");
        press(Qt::Key_Tab);
        press(Qt::Key_Tab);
        press(Qt::Key_Space);
        EVENTUALLY(!canRead(sandbox, "depots"));
    }

    void newTablesAndColumnsAwaitReview()
    {
        Sandbox sandbox;
        sandbox.addSource("shop", shopScript);
        AppDriver app(sandbox, Destination::Sources);
        const QAbstractItemModelTester tester(app.find<PolicyView>()->model());
        runSql(sandbox.path("shop.db"),
               "CREATE TABLE leads (a); CREATE TABLE drafts (a); ALTER TABLE depots ADD code;");
        app.click("Read the tables again");
        EVENTUALLY(app.shows("3 tables or columns"));
        app.click("Review");
        QCOMPARE(app.listedTables(), (QStringList{"depots", "drafts", "leads"}));
        app.clickControl("leads");
        EVENTUALLY(app.shows("2 tables or columns"));
        app.click("Keep hidden");
        EVENTUALLY(!app.shows("until you decide"));
        QVERIFY(canRead(sandbox, "leads"));
        QVERIFY(!canRead(sandbox, "drafts"));
        QCOMPARE(sandbox.query("SELECT * FROM depots").value("columns"), (QJsonArray{"id", "city"}));
    }

    void followsChangesMadeElsewhereAndKeepsItsPlace()
    {
        Sandbox sandbox;
        sandbox.addSource("shop", shopScript);
        AppDriver app(sandbox, Destination::Sources);
        const QAbstractItemModelTester tester(
            static_cast<PolicyFilter *>(app.find<PolicyView>()->model())->sourceModel());
        app.select("depots", "city");
        EVENTUALLY_EQUAL(app.previewed("city"), "Bergen");
        sandbox.setMode("shop", "depots", "city", ColumnMode::Redact);
        EVENTUALLY_EQUAL(app.previewed("city"), "****");
        QCOMPARE(app.find<PolicyView>()->currentIndex().data(), "city");
        QVERIFY(sandbox.owner().removeSource("shop"));
        EVENTUALLY(app.shows("No sources yet"));
    }

    void aMovedFileIsReportedAndCanBeFoundAgain()
    {
        Sandbox sandbox;
        sandbox.addSource("shop", shopScript);
        sandbox.setVisible("shop", "payroll", false);
        QVERIFY(QFile::rename(sandbox.path("shop.db"), sandbox.path("moved.db")));
        AppDriver app(sandbox, Destination::Sources);
        EVENTUALLY(app.shows("is missing"));
        app.click("Edit source");
        app.fill("SQLite file", sandbox.path("moved.db"));
        app.fill("Rows in a reply", "many");
        app.click("Save");
        EVENTUALLY(app.shows("Rows in a reply must be a whole number"));
        app.fill("Rows in a reply", "5");
        app.click("Save");
        EVENTUALLY(!app.hasDialog() && !app.shows("is missing"));
        QCOMPARE(sandbox.owner().sourceConfigs()->front().maxRows, 5);
        QVERIFY(canRead(sandbox, "depots") && !canRead(sandbox, "payroll"));
    }

    void enterOnCancelDoesNotSave()
    {
        Sandbox sandbox;
        sandbox.addSource("shop", shopScript);
        {
            AppDriver app(sandbox, Destination::Sources);
            app.click("Edit source");
            app.fill("Name", "renamed");
            app.find<QPushButton>("Cancel")->setFocus();
            QTest::keyClick(app.find<QPushButton>("Cancel"), Qt::Key_Return);
            EVENTUALLY(!app.hasDialog());
        }
        QCOMPARE(sandbox.owner().sourceConfigs()->front().name, "shop");
    }

    void removesASourceOnlyWhenConfirmed()
    {
        Sandbox sandbox;
        sandbox.addSource("shop", shopScript);
        AppDriver app(sandbox, Destination::Sources);
        app.click("Remove source");
        app.click("Cancel");
        app.click("Remove source");
        QCOMPARE(sandbox.owner().sourceConfigs()->size(), 1U);
        app.click("Remove");
        EVENTUALLY(app.shows("No sources yet"));
        QVERIFY(QFile::exists(sandbox.path("shop.db")));
    }

    void aVeryLongNameDoesNotWidenTheWindow()
    {
        Sandbox sandbox;
        const QString name(400, u'w');
        sandbox.addSource("odd", QString("CREATE TABLE z%1 (a); CREATE VIEW %1 AS SELECT * FROM z%1").arg(name));
        sandbox.setVisible("odd", 'z' + name, false);
        AppDriver app(sandbox, Destination::Sources);
        app.select(name);
        EVENTUALLY(app.shows("is withheld because"));
        QCoreApplication::processEvents();
        QVERIFY(app.window().minimumSizeHint().width() <= 1024);
    }

    void namesAndValuesAreNeverMarkup()
    {
        Sandbox sandbox;
        sandbox.addSource("odd", R"(CREATE TABLE "<b>t</b>" ("<i>c" TEXT); INSERT INTO "<b>t</b>" VALUES ('<h1>v'))");
        AppDriver app(sandbox, Destination::Sources);
        EVENTUALLY_EQUAL(app.previewed("<i>c"), "<h1>v");
        QVERIFY(app.find<PolicyView>()->currentIndex().data(Qt::ToolTipRole).toString().contains("&lt;b&gt;t"));
        for (const QLabel *label : app.window().findChildren<QLabel *>())
            QCOMPARE(label->textFormat(), Qt::PlainText);
    }
};

BRIDGE_TEST(SourcesPageTest)

} // namespace bridge::test

#include "sources_page_test.moc"

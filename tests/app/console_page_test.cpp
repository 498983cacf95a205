#include "app/console/case_list.h"
#include "app/console/reply_view.h"
#include "app/widgets/result_grid.h"
#include "tests/app/app_driver.h"
#include "tests/app/server_fixtures.h"
#include "tests/support/test_registry.h"

#include <QComboBox>
#include <QPlainTextEdit>
#include <QTabBar>

using namespace bridge;

namespace {

const QString consoleShop = "CREATE TABLE people (id INTEGER PRIMARY KEY, name TEXT, city TEXT, phone TEXT);"
                            "INSERT INTO people VALUES (1, 'Ann', 'Oslo', '17612348944'), (2, 'Bo', 'Annecy', NULL);"
                            "CREATE TABLE many AS WITH RECURSIVE n(x) AS (SELECT 1 UNION ALL SELECT x + 1 FROM n "
                            "LIMIT 1000) SELECT x FROM n";

void clickCase(CaseList *list, const QString &title)
{
    const QListWidgetItem *item = list->findItems(title, Qt::MatchExactly).at(0);
    list->scrollToItem(item);
    QTest::mouseClick(list->viewport(), Qt::LeftButton, {}, list->visualItemRect(item).center());
}

QString gridColumn(test::AppDriver &app, int column)
{
    const QAbstractItemModel *model = app.find<ResultGrid>("Result")->model();
    QStringList cells;
    for (int row = 0; row < model->rowCount(); ++row)
        cells += model->index(row, column).data().toString();
    return cells.join(u' ');
}

} // namespace

class ConsolePageTest : public QObject {
    Q_OBJECT

private slots:
    void runsEveryBoundaryCaseOnADemoThatItCreates()
    {
        test::Sandbox sandbox;
        sandbox.addSource("mine", consoleShop);
        test::AppDriver app(sandbox, Destination::Console);
        app.state().server().serveOn(0);
        auto *cases = app.find<CaseList>();
        const auto *reply = app.find<ReplyView>();

        clickCase(cases, "Read phone numbers");
        app.click("Create the demo");
        QVERIFY(gridColumn(app, 1).startsWith("176****8944"));
        QCOMPARE(sandbox.lastRecord().origin, Origin::Console);

        for (const BoundaryCase &example : boundaryCases()) {
            sandbox.set(Setting::QueryTimeoutMs, example.expected == Code::Timeout ? 200 : 30'000);
            clickCase(cases, example.title);
            EVENTUALLY(!reply->outcome().text.isEmpty());
            QVERIFY2(reply->outcome().code == example.expected, qPrintable(example.title + reply->outcome().text));
            QCOMPARE(sandbox.lastRecord().source, demoSourceName);
            if (example.title == "Ask for too many rows")
                QVERIFY(reply->outcome().reply["truncated"].toBool());
            if (example.title == "Read salaries")
                QVERIFY(app.shows("The table staff_salaries is hidden.\n\nThe AI is told only: The allow-list"));
        }
    }

    void runsEachToolFromItsForm()
    {
        test::Sandbox sandbox;
        sandbox.addSource("shop", consoleShop);
        test::AppDriver app(sandbox, Destination::Console);
        app.state().server().serveOn(0);

        app.find<QPlainTextEdit>("SQL")->setPlainText("SELECT name FROM people WHERE id > ? OR name = ? ORDER BY id");
        app.fill("Values for ?", "1, \"Ann\"");
        app.click("Run");
        QCOMPARE(gridColumn(app, 0), "Ann Bo");
        app.fill("Most rows", "lots");
        app.click("Run");
        EVENTUALLY(app.shows("The argument limit must be a whole number"));
        app.fill("Most rows", "1");
        app.click("Run");
        QCOMPARE(gridColumn(app, 0), "Ann");

        auto *tool = app.find<QComboBox>("Tool");
        tool->setCurrentText("Search");
        app.fill("Table", "people");
        app.fill("Keyword", "ann");
        app.fill("In columns", "city");
        app.click("Run");
        QCOMPARE(gridColumn(app, 1), "Bo");

        tool->setCurrentText("Describe table");
        app.click("Run");
        QCOMPARE(gridColumn(app, 0), "id name city phone");
        app.find<QTabBar>("Form of the reply")->setCurrentIndex(1);
        QCOMPARE(gridColumn(app, 3), "176****8944 NULL");

        tool->setCurrentText("List tables");
        app.click("Run");
        QCOMPARE(gridColumn(app, 0), "many people");

        QCOMPARE(tool->findText("List sources"), -1);
        sandbox.addSource("second", "CREATE TABLE t (a)");
        EVENTUALLY(tool->findText("List sources") >= 0);
        tool->setCurrentText("List sources");
        app.click("Run");
        QVERIFY(gridColumn(app, 0).contains("second"));
    }

    void cancelsTheQueryInTheServer()
    {
        test::Sandbox sandbox;
        sandbox.addSource("shop", consoleShop);
        sandbox.set(Setting::QueryTimeoutMs, numberRange(Setting::QueryTimeoutMs)->highest);
        test::AppDriver app(sandbox, Destination::Console);
        app.state().server().serveOn(0);
        app.find<QPlainTextEdit>("SQL")->setPlainText("SELECT count(*) FROM many a, many b, many c, many d");

        // A call that is cancelled before it has left leaves no record, so this may take another try.
        for (int tries = 0; tries < 60 && sandbox.lastRecord().tool != "query"; ++tries) {
            app.click("Run");
            QTest::qWait(200);
            app.click("Cancel");
            QVERIFY(app.shows("Cancelled"));
            QTest::qWait(200);
        }
        QCOMPARE(sandbox.lastRecord().problem, Problem{Reason::Cancelled});
    }

    void saysWhyThereIsNoServer()
    {
        test::Sandbox sandbox;
        QTcpServer squatter;
        QVERIFY(squatter.listen(QHostAddress::LocalHost));
        test::AppDriver app(sandbox, Destination::Console);
        app.state().server().serveOn(squatter.serverPort());
        app.find<QPlainTextEdit>("SQL");
        app.click("Run");
        EVENTUALLY(app.shows("The local server is not running."));
        QVERIFY(app.shows("Another program is using port"));
        QVERIFY(!squatter.hasPendingConnections());
    }
};

BRIDGE_TEST(ConsolePageTest)
#include "console_page_test.moc"

#include "app/audit/audit_list.h"
#include "app/audit/audit_page.h"
#include "app/audit/text_pager.h"
#include "app/core/language.h"
#include "tests/app/app_driver.h"
#include "tests/support/audit_fixtures.h"
#include "tests/support/test_registry.h"

#include <QClipboard>
#include <QComboBox>
#include <QPlainTextEdit>
#include <QScrollBar>
#include <QTextBlock>

using namespace bridge;

namespace {

const QString auditedShop = "CREATE TABLE people (id INTEGER PRIMARY KEY, name TEXT, phone TEXT);"
                            "INSERT INTO people VALUES (1, 'Ann', '17612348944'), (2, 'Bo', NULL);"
                            "CREATE TABLE pay (amount)";

AuditList *filledList(test::AppDriver &app)
{
    auto *list = app.find<AuditList>();
    if (!QTest::qWaitFor([list] { return list->records().rowCount() > 0; }, 30'000))
        qFatal("The audit list stayed empty.");
    return list;
}

QString listedText(const AuditList *list, int row, int column, int role = Qt::DisplayRole)
{
    return list->records().index(row, column).data(role).toString();
}

void clickRecord(AuditList *list, int row)
{
    const QRect cell = list->visualRect(list->records().index(row, AuditModel::RequestColumn));
    QTest::mouseClick(list->viewport(), Qt::LeftButton, {}, cell.center());
}

} // namespace

class AuditPageTest : public QObject {
    Q_OBJECT

private slots:
    void cleanup() { applyLanguage(Language::English); }

    void showsCallsLiveInTheirColours()
    {
        test::Sandbox sandbox;
        sandbox.addSource("shop", auditedShop);
        test::AppDriver app(sandbox, Destination::Audit);
        auto *list = filledList(app);
        sandbox.call("query", {{"sql", "SELECT name FROM people"}, {"limit", 1}});
        sandbox.query("SELECT nonsense FROM people");
        sandbox.query("DELETE FROM people");
        EVENTUALLY_EQUAL(list->records().rowCount(), 4);

        const QImage picture = list->viewport()->grab().toImage();
        const auto background = [&](int row) {
            return picture.pixelColor(QPoint(20, list->rowViewportPosition(row) + 2) * picture.devicePixelRatio())
                .rgb();
        };
        QCOMPARE(listedText(list, 0, AuditModel::StatusColumn), "Refused");
        QCOMPARE(background(0), theme::wash(Token::Refused).rgb());
        QCOMPARE(listedText(list, 1, AuditModel::StatusColumn), "Failed");
        QCOMPARE(background(1), theme::wash(Token::Failed).rgb());
        QCOMPARE(listedText(list, 2, AuditModel::RowsColumn, AuditModel::noteRole), "Truncated");

        const auto reason = [list] { return listedText(list, 0, AuditModel::RequestColumn, AuditModel::noteRole); };
        QVERIFY(reason().startsWith("DELETE would change the database"));
        applyLanguage(Language::SimplifiedChinese);
        QVERIFY(reason().contains("DELETE") && reason().contains(QRegularExpression("\\p{Han}")));
    }

    void filtersAndSearches()
    {
        test::Sandbox sandbox;
        sandbox.addSource("shop", auditedShop);
        sandbox.query("SELECT name FROM people");
        sandbox.query("SELECT amount FROM pay");
        sandbox.query("DELETE FROM pay");
        test::AppDriver app(sandbox, Destination::Audit);
        const AuditModel &records = filledList(app)->records();

        app.find<QComboBox>("Status")->setCurrentText("Answered");
        EVENTUALLY_EQUAL(records.rowCount(), 2);
        app.fill("Search the audit log", "PAY from");
        EVENTUALLY_EQUAL(records.rowCount(), 1);
        QCOMPARE(records.rowAt(0).request(), "SELECT amount FROM pay");
        app.find<QComboBox>("Origin")->setCurrentText("MCP");
        EVENTUALLY(app.shows("No record matches"));
        app.click("Clear the filters");
        EVENTUALLY_EQUAL(records.rowCount(), 4);
        app.find<AuditPage>()->showStatus(Status::Rejected);
        EVENTUALLY_EQUAL(records.rowCount(), 1);
        QCOMPARE(records.rowAt(0).request(), "DELETE FROM pay");
    }

    void detailsARecord()
    {
        test::Sandbox sandbox;
        sandbox.addSource("shop", auditedShop);
        sandbox.setVisible("shop", "pay", false);
        const QString sql = "SELECT name, 'from' -- why\nFROM people";
        sandbox.query(sql);
        sandbox.query("SELECT * FROM pay");
        test::AppDriver app(sandbox, Destination::Audit);
        auto *list = filledList(app);

        clickRecord(list, 0);
        const auto *facts = app.find<QTextEdit>("Details");
        QVERIFY(facts->toPlainText().contains("The table pay is hidden.\nThe AI was told\nThe allow-list has no"));
        QTest::keyClick(list, Qt::Key_Down);
        const auto *text = app.find<QPlainTextEdit>("Full text");
        EVENTUALLY_EQUAL(text->toPlainText(), sql);
        for (const char *fact : {"Tables\npeople", "Columns\npeople.name", "Rows\n2", "Duration", "Client\ntest"})
            QVERIFY2(facts->toPlainText().contains(fact), fact);

        QList<QColor> colors;
        for (const auto &range : text->document()->firstBlock().layout()->formats())
            colors += range.format.foreground().color();
        QCOMPARE(colors, (QList{theme::color(Token::Accent), theme::color(Token::Ok), theme::color(Token::Muted)}));

        QTest::keyClick(list, Qt::Key_Escape);
        QVERIFY(!facts->isVisible());
    }

    void showsMarkupAsText()
    {
        const QString markup = "<h1>big</h1><img src=x>&amp;%2";
        test::Sandbox sandbox;
        test::appendRecords(sandbox.workspace(), 1, [&](int) {
            AuditRecord record = test::queryRecord(markup, Problem{Reason::HiddenTable, {markup}});
            record.client = record.source = markup;
            record.tables = record.columns = {markup};
            return record;
        });
        test::AppDriver app(sandbox, Destination::Audit);
        auto *list = filledList(app);
        for (const int column : {AuditModel::RequestColumn, AuditModel::SourceColumn}) {
            QTextDocument tip;
            tip.setHtml(listedText(list, 0, column, Qt::ToolTipRole));
            QCOMPARE(tip.toPlainText().count(markup), 2);
        }
        clickRecord(list, 0);
        QCOMPARE(app.find<QPlainTextEdit>("Full text")->toPlainText(), markup);
        QCOMPARE(app.find<QTextEdit>("Details")->toPlainText().count(markup), 6);
    }

    void showsHugeArgumentsInParts()
    {
        const QString sql = "SELECT " + QString("1,").repeated(1'000'000) + "'end'";
        test::Sandbox sandbox;
        sandbox.addSource("shop", auditedShop);
        sandbox.query(sql);
        test::AppDriver app(sandbox, Destination::Audit);
        auto *list = filledList(app);
        const QSize size = app.window().size();
        QVERIFY(listedText(list, 0, AuditModel::RequestColumn).size() < 400);

        clickRecord(list, 0);
        const auto *text = app.find<QPlainTextEdit>("Full text");
        QCOMPARE(text->toPlainText(), sql.left(TextPager::partLength));
        app.click("Next");
        QCOMPARE(text->toPlainText(), sql.mid(TextPager::partLength, TextPager::partLength));
        app.click("Copy the full text");
        QVERIFY(QGuiApplication::clipboard()->text() == sql);
        QCOMPARE(app.window().size(), size);
    }

    void holdsStillForAReaderWhoScrolled()
    {
        test::Sandbox sandbox;
        test::appendRecords(sandbox.workspace(), 150, [](int) { return test::queryRecord("SELECT 1"); });
        test::AppDriver app(sandbox, Destination::Audit);
        auto *list = filledList(app);
        list->scrollToBottom();
        EVENTUALLY_EQUAL(list->records().rowCount(), 150);

        sandbox.query("SELECT 2");
        app.find<QAbstractButton>("Show new records");
        QCOMPARE(list->records().rowCount(), 150);
        app.click("Show new records");
        EVENTUALLY_EQUAL(listedText(list, 0, AuditModel::RequestColumn), "SELECT 2");
    }

    void verifiesTheChain()
    {
        test::Sandbox sandbox;
        test::appendRecords(sandbox.workspace(), 3, [](int) { return test::queryRecord("SELECT 1"); });
        test::AppDriver app(sandbox, Destination::Audit);
        app.click("Verify log");
        EVENTUALLY(app.shows("The chain is intact. Records checked: 3."));
        test::runSql(sandbox.workspace().store().path(), "UPDATE audit SET row_count = 9 WHERE id = 2");
        app.click("Verify log");
        EVENTUALLY(app.shows("record 2 has been changed or removed"));
    }
};

BRIDGE_TEST(AuditPageTest)
#include "audit_page_test.moc"

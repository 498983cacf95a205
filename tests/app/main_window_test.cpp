#include "app/settings/appearance.h"
#include "guard/gateway/demo.h"
#include "tests/app/app_driver.h"
#include "tests/support/test_registry.h"

#include <QAccessible>
#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QRegularExpression>
#include <QScopeGuard>
#include <QScrollArea>

#include <cmath>

namespace bridge::test {
namespace {

QList<QWidget *> visibleWidgets(const QWidget &window)
{
    QList<QWidget *> widgets = window.findChildren<QWidget *>();
    widgets.removeIf([](const QWidget *widget) { return !widget->isVisible(); });
    return widgets;
}

// What labels and buttons say, and what screen readers are told.
QSet<QString> visibleTexts(const QWidget &window)
{
    QSet<QString> texts;
    for (const QWidget *widget : visibleWidgets(window)) {
        texts << widget->accessibleName() << widget->property("placeholderText").toString();
        if (widget->inherits("QLabel") || widget->inherits("QAbstractButton"))
            texts << widget->property("text").toString();
    }
    return texts;
}

QList<Destination> allDestinations()
{
    QList<Destination> destinations;
    for (const QString &name : allNames<Destination>())
        destinations << *fromName<Destination>(name);
    return destinations;
}

double luminance(const QColor &color)
{
    const auto linear = [](double part) {
        return part <= 0.04045 ? part / 12.92 : std::pow((part + 0.055) / 1.055, 2.4);
    };
    return 0.2126 * linear(color.redF()) + 0.7152 * linear(color.greenF()) + 0.0722 * linear(color.blueF());
}

// As WCAG defines it.
double contrast(const QColor &one, const QColor &other)
{
    const double ratio = (luminance(one) + 0.05) / (luminance(other) + 0.05);
    return std::max(ratio, 1 / ratio);
}

} // namespace

class MainWindowTest : public QObject {
    Q_OBJECT

private slots:
    void cleanup() { Appearance{Language::English, ThemeChoice::Light}.apply(); }

    void twoClicksLeadFromFirstRunToClaude()
    {
        Sandbox sandbox;
        AppDriver app(sandbox);
        app.click("Try the demo");
        app.click("Connect to Claude");
        EVENTUALLY(app.shows("the server starts and offers 4 tools"));
        QVERIFY(app.shows("Claude is connected"));
        const Connector connector(ServerCommand::forWorkspace(sandbox.workspace().options()));
        QCOMPARE(connector.status(Client::ClaudeDesktop).state, ConnectionState::Connected);

        app.click("Copy");
        QCOMPARE(QApplication::clipboard()->text(), connector.snippet(Client::ClaudeDesktop));
        app.click("Disconnect Claude Desktop");
        EVENTUALLY(app.shows("Removed from its config"));
        QCOMPARE(connector.status(Client::ClaudeDesktop).state, ConnectionState::NotConnected);
    }

    void aBrokenClientConfigIsReportedAndLeftAlone()
    {
        Sandbox sandbox;
        const Connector connector(ServerCommand::forWorkspace(sandbox.workspace().options()));
        QFile config(connector.status(Client::Cursor).configPaths.front());
        QVERIFY(QDir().mkpath(QFileInfo(config).path()));
        QVERIFY(config.open(QIODevice::ReadWrite) && config.write("{broken") > 0 && config.flush());
        const auto tidy = qScopeGuard([&] { config.remove(); });
        AppDriver app(sandbox, Destination::Connect);
        app.click("Connect Cursor");
        app.find<QWidget>("Failed");
        QVERIFY(app.shows(connector.status(Client::Cursor).problem->message()));
        QCOMPARE(QFileInfo(config.fileName()).size(), 7);
    }

    void theOverviewCountsCallsAndPausesThem()
    {
        Sandbox sandbox;
        sandbox.addSource("shop", "CREATE TABLE t (a)");
        AppDriver app(sandbox);
        QVERIFY(sandbox.query("SELECT * FROM t").contains("rows"));
        app.click("Pause all AI access");
        EVENTUALLY(app.shows("All AI access is paused"));
        QCOMPARE(sandbox.query("SELECT * FROM t").value("code"), "paused");
        app.find<QWidget>("Calls: 2, in 24 hours");
        app.find<QWidget>("Refused: 1, in 24 hours");
        app.click("Resume");
        EVENTUALLY(!app.find<QAbstractButton>("Pause all AI access")->isChecked());
        QVERIFY(sandbox.query("SELECT * FROM t").contains("rows"));
        QVERIFY(sandbox.owner().setPaused(true));
        EVENTUALLY(app.find<QAbstractButton>("Pause all AI access")->isChecked());
    }

    void settingsAreCheckedStoredAndFollowed()
    {
        Sandbox sandbox;
        AppDriver app(sandbox, Destination::Settings);
        auto *rows = app.find<QLineEdit>("Rows in a reply");
        app.fill("Rows in a reply", "-3");
        QTest::keyClick(rows, Qt::Key_Return);
        EVENTUALLY(app.shows("Not saved. Rows in a reply must be a whole number"));
        QCOMPARE(rows->text(), "-3");
        app.fill("Rows in a reply", "50");
        QTest::keyClick(rows, Qt::Key_Return);
        EVENTUALLY(!app.shows("Not saved"));
        QCOMPARE(sandbox.owner().settings()->maxRows, 50);
        sandbox.set(Setting::MaxRows, 70);
        EVENTUALLY_EQUAL(rows->text(), "70");
        app.click("Restore the default");
        EVENTUALLY_EQUAL(sandbox.owner().settings()->maxRows, 200);
    }

    void quittingStoresASettingThatIsBeingEdited()
    {
        Sandbox sandbox;
        {
            AppDriver app(sandbox, Destination::Settings);
            app.find<QLineEdit>("Rows in a reply")->setFocus();
            app.fill("Rows in a reply", "25");
        }
        QCOMPARE(sandbox.owner().settings()->maxRows, 25);
    }

    void anOverriddenSettingSaysSoAndIsLocked()
    {
        qputenv("BRIDGEMCP_MAX_ROWS", "9");
        const auto tidy = qScopeGuard([] { qunsetenv("BRIDGEMCP_MAX_ROWS"); });
        Sandbox sandbox;
        AppDriver app(sandbox, Destination::Settings);
        EVENTUALLY(app.shows("Set by the environment variable BRIDGEMCP_MAX_ROWS"));
        const auto *field = app.window().findChild<QWidget *>("MAX_ROWS")->findChild<QLineEdit *>();
        QCOMPARE(field->text(), "9");
        QVERIFY(!field->isEnabled());
    }

    void everyPageChangesLanguageLive()
    {
        Sandbox sandbox;
        QVERIFY(createDemo(sandbox.workspace(), Origin::Cli));
        QVERIFY(sandbox.owner().updateSource("demo", [](SourceConfig &demo) { demo.description = "商店"; }));
        AppDriver app(sandbox);
        for (const Destination destination : allDestinations())
            app.window().go(destination);
        QTest::keyClick(app.find<QComboBox>("Language"), Qt::Key_End);
        QCOMPARE(Appearance::read(app.state().preferences()).language, Language::SimplifiedChinese);

        static const QRegularExpression english("^[A-Z][a-z]+( [a-z]+)*$|[a-z]+ [a-z]+ [a-z]+");
        static const QRegularExpression chinese(R"(\p{Han})");
        for (const Destination destination : allDestinations()) {
            app.window().go(destination);
            for (const QString &text : visibleTexts(app.window())) {
                const bool isProductName = text == "Cursor" || text == "Codex";
                QVERIFY2(!text.contains(english) || text.contains(chinese) || isProductName, qPrintable(text));
            }
        }
    }

    void everyPageFitsTheSmallestScreenAndNamesItsControls_data()
    {
        QTest::addColumn<Language>("language");
        QTest::newRow("English") << Language::English;
        QTest::newRow("Chinese") << Language::SimplifiedChinese;
    }

    void everyPageFitsTheSmallestScreenAndNamesItsControls()
    {
        QFETCH(Language, language);
        applyLanguage(language);
        Sandbox sandbox;
        QVERIFY(createDemo(sandbox.workspace(), Origin::Cli));
        AppDriver app(sandbox);
        for (const Destination destination : allDestinations()) {
            app.window().go(destination);
            QCoreApplication::processEvents();
            const QByteArray page = nameOf(destination).toUtf8();
            const QSize needed = app.window().minimumSizeHint();
            QVERIFY2(needed.width() <= 1024 && needed.height() <= 700, page);
            for (QWidget *widget : visibleWidgets(app.window())) {
                if (const auto *area = qobject_cast<QScrollArea *>(widget))
                    QVERIFY2(area->widget()->minimumSizeHint().width() <= area->viewport()->width(), page);
                if ((widget->focusPolicy() & Qt::TabFocus) && !widget->focusProxy()
                    && !widget->inherits("QScrollArea")) {
                    QVERIFY2(!widget->accessibleName().isEmpty()
                                 || !QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name).isEmpty(),
                             page + ": " + widget->metaObject()->className());
                }
            }
        }
    }

    void textIsLegibleInBothThemes()
    {
        for (const ThemeChoice choice : {ThemeChoice::Light, ThemeChoice::Dark}) {
            theme::apply(choice);
            QCOMPARE(QApplication::palette().window().color().lightness() < 128, choice == ThemeChoice::Dark);
            for (const Token ink :
                 {Token::Text, Token::Muted, Token::Accent, Token::Ok, Token::Refused, Token::Failed, Token::Masked}) {
                for (const QColor &paper :
                     {theme::color(Token::Window), theme::color(Token::Surface), theme::wash(ink)})
                    QVERIFY2(contrast(theme::color(ink), paper) >= 4.5, qPrintable(theme::color(ink).name()));
            }
            QVERIFY(contrast(theme::color(Token::OnAccent), theme::color(Token::AccentFill)) >= 4.5);
        }
    }

    void remembersItsSizeAndPage()
    {
        Sandbox sandbox;
        {
            AppDriver app(sandbox);
            QTest::keyClick(&app.window(), Qt::Key_6, Qt::ControlModifier);
            app.window().resize(1100, 720);
        }
        QVERIFY(QFile::exists(sandbox.dataDir() + "/app.ini"));
        AppState state(sandbox.workspace());
        MainWindow window(state);
        window.show();
        QCOMPARE(window.size(), QSize(1100, 720));
        QVERIFY(visibleTexts(window).contains("Appearance"));
    }
};

BRIDGE_TEST(MainWindowTest)

} // namespace bridge::test

#include "main_window_test.moc"

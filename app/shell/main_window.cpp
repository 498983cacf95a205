#include "app/shell/main_window.h"

#include "app/audit/audit_page.h"
#include "app/connect/connect_page.h"
#include "app/console/console_page.h"
#include "app/core/language.h"
#include "app/overview/overview_page.h"
#include "app/settings/settings_page.h"
#include "app/shell/sidebar.h"
#include "app/sources/add_source_dialog.h"
#include "app/sources/source_form.h"
#include "app/sources/sources_page.h"
#include "app/supervision/server_log_dialog.h"
#include "app/welcome/welcome_page.h"
#include "app/widgets/banner.h"

#include <QDragEnterEvent>
#include <QMimeData>
#include <QScreen>
#include <QShortcut>
#include <QStackedWidget>

namespace bridge {
namespace {

constexpr auto windowGeometryKey = "window/geometry";
constexpr auto windowPageKey = "window/page";

// Empty unless it is exactly one local file.
QString droppedFile(const QDropEvent &event)
{
    const QList<QUrl> urls = event.mimeData()->urls();
    return urls.size() == 1 ? urls.front().toLocalFile() : QString();
}

} // namespace

MainWindow::MainWindow(AppState &state)
    : m_state(state), m_connections(state), m_sidebar(new Sidebar(state)), m_stack(new QStackedWidget)
{
    setWindowTitle("BridgeMCP");
    setAcceptDrops(true);
    setCentralWidget(new QWidget);
    centralWidget()->setLayout(row({m_sidebar, {column({createNotices(), {m_stack, 1}}, 0), 1}}, 0));
    createShortcuts();
    connect(m_sidebar, &Sidebar::chosen, this, &MainWindow::go);
    connect(m_sidebar, &Sidebar::serverLogRequested, this, &MainWindow::showServerLog);

    if (!restoreGeometry(state.preferences().value(windowGeometryKey).toByteArray()))
        resize(QSize(1200, 780).boundedTo(screen()->availableSize()));
    go(fromName<Destination>(state.preferences().value(windowPageKey).toString()).value_or(Destination::Overview));
    m_stack->setFocus();
}

MainWindow::~MainWindow()
{
    m_state.preferences().setValue(windowGeometryKey, saveGeometry());
    m_state.preferences().setValue(windowPageKey, nameOf(m_current));
    if (focusWidget())
        focusWidget()->clearFocus(); // Stores a setting that is still being edited.
    delete takeCentralWidget();      // Its pages refer to our members.
}

void MainWindow::go(Destination destination)
{
    m_current = destination;
    m_sidebar->setCurrent(destination);
    m_stack->setCurrentWidget(page(destination));
}

void MainWindow::showAudit(std::optional<Status> status)
{
    static_cast<AuditPage *>(page(Destination::Audit))->showStatus(status);
    go(Destination::Audit);
}

void MainWindow::addSource(const QString &path)
{
    const bool isFirst = m_state.sources().empty();
    auto *dialog = new AddSourceDialog(m_state, path, this);
    connect(dialog, &AddSourceDialog::added, this, [this, isFirst](qint64 sourceId) {
        static_cast<SourcesPage *>(page(Destination::Sources))->select(sourceId);
        // The overview leads on to connecting.
        go(isFirst && !m_connections.isAnyConnected() ? Destination::Overview : Destination::Sources);
    });
    dialog->open();
}

void MainWindow::bringForward()
{
    setWindowState(windowState() & ~Qt::WindowMinimized);
    show();
    raise();
    activateWindow();
}

void MainWindow::dragEnterEvent(QDragEnterEvent *event)
{
    if (droppedFile(*event).isEmpty())
        return;
    // Accepting a move would let the file manager delete the file.
    event->setDropAction(Qt::CopyAction);
    event->accept();
}

void MainWindow::dropEvent(QDropEvent *event)
{
    event->setDropAction(Qt::CopyAction);
    event->accept();
    addSource(droppedFile(*event));
}

void MainWindow::changeEvent(QEvent *event)
{
    // The owner may be back from changing a schema, or a client's config.
    if (event->type() == QEvent::ActivationChange && isActiveWindow() && m_state.hasSources()) {
        m_state.reloadSources();
        m_connections.reload();
    }
    QMainWindow::changeEvent(event);
}

QLayout *MainWindow::createNotices()
{
    auto *paused = new Banner;
    QPushButton *resume = button(ButtonKind::Normal, Glyph::Play);
    paused->addButton(resume);
    connect(resume, &QPushButton::clicked, this, [this] { m_state.setPaused(false); });
    const auto showPause = [this, paused] {
        if (m_state.settings().paused)
            paused->present(Token::Failed, [] { return tr("All AI access is paused. Every call is refused."); });
        else
            paused->hide();
    };
    connect(&m_state, &AppState::settingsChanged, paused, showPause);
    showPause();

    auto *failure = new Banner;
    QPushButton *dismiss = button(ButtonKind::Quiet, Glyph::Close);
    failure->addButton(dismiss);
    connect(dismiss, &QPushButton::clicked, failure, &QWidget::hide);
    connect(&m_state, &AppState::failed, failure, [failure](const Problem &problem) {
        failure->present(Token::Refused, [problem] { return problem.message(); });
    });

    translated(resume, [resume, dismiss] {
        resume->setText(tr("Resume"));
        describe(dismiss, tr("Dismiss"));
    });
    for (Banner *banner : {paused, failure})
        banner->setContentsMargins(24, 12, 24, 0);
    return column({paused, failure}, 0);
}

void MainWindow::createShortcuts()
{
    for (int number = 0; number < static_cast<int>(Names<Destination>::all.size()); ++number) {
        new QShortcut(QKeyCombination(Qt::CTRL, static_cast<Qt::Key>(Qt::Key_1 + number)), this, this,
                      [this, number] { go(static_cast<Destination>(number)); });
    }
    new QShortcut(Qt::CTRL | Qt::Key_Comma, this, this, [this] { go(Destination::Settings); });
    new QShortcut(QKeySequence::Open, this, this, [this] { addSource(); });
    new QShortcut(Qt::CTRL | Qt::SHIFT | Qt::Key_P, this, this,
                  [this] { m_state.setPaused(!m_state.settings().paused); });
    new QShortcut(Qt::CTRL | Qt::Key_Q, this, this, [this] { close(); });
    new QShortcut(QKeySequence::Find, this, this, [this] {
        if (auto *current = qobject_cast<Page *>(m_stack->currentWidget()))
            current->focusSearch();
    });
}

QWidget *MainWindow::page(Destination destination)
{
    QWidget *&page = m_pages[destination];
    if (!page) {
        page = createPage(destination);
        m_stack->addWidget(page);
    }
    return page;
}

QWidget *MainWindow::createPage(Destination destination)
{
    switch (destination) {
    case Destination::Overview:
        return createHome();
    case Destination::Sources: {
        auto *sources = new SourcesPage(m_state);
        connect(sources, &SourcesPage::addRequested, this, [this] { addSource(); });
        return sources;
    }
    case Destination::Audit:
        return new AuditPage(m_state);
    case Destination::Console:
        return new ConsolePage(m_state);
    case Destination::Connect:
        return new ConnectPage(m_connections);
    case Destination::Settings:
        break;
    }
    return new SettingsPage(m_state);
}

QWidget *MainWindow::createHome()
{
    auto *welcome = new WelcomePage(m_state);
    connect(welcome, &WelcomePage::fileRequested, this, [this] {
        if (const QString path = SourceForm::askForFile(this); !path.isEmpty())
            addSource(path);
    });
    auto *overview = new OverviewPage(m_state, m_connections);
    connect(overview, &OverviewPage::pageRequested, this, &MainWindow::go);
    connect(overview, &OverviewPage::auditRequested, this, &MainWindow::showAudit);
    connect(overview, &OverviewPage::recordRequested, this, [this](qint64 id) {
        go(Destination::Audit);
        static_cast<AuditPage *>(page(Destination::Audit))->showRecord(id);
    });
    connect(overview, &OverviewPage::serverLogRequested, this, &MainWindow::showServerLog);

    auto *home = new QStackedWidget;
    home->addWidget(overview);
    home->addWidget(welcome);
    const auto choose = [this, home, welcome, overview] {
        const bool isFirstRun = m_state.hasSources() && m_state.sources().empty();
        home->setCurrentWidget(isFirstRun ? static_cast<QWidget *>(welcome) : overview);
    };
    connect(&m_state, &AppState::sourcesChanged, home, choose);
    choose();
    return home;
}

void MainWindow::showServerLog()
{
    auto *dialog = new ServerLogDialog(m_state.server(), this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->open();
}

} // namespace bridge

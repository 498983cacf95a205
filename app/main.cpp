#include "app/settings/appearance.h"
#include "app/shell/main_window.h"
#include "app/supervision/single_instance.h"
#include "app/supervision/tray_icon.h"
#include "app/widgets/dialog.h"

#include <QApplication>
#include <QCommandLineParser>

using namespace bridge;

namespace {

WorkspaceOptions parseCommandLine()
{
    const QCommandLineOption dataDir("data-dir", "Keep policy, settings and the audit log in <dir>.", "dir");
    const QCommandLineOption envFile("env-file", "Override settings with the NAME=value lines of <file>.", "file");
    QCommandLineParser parser;
    parser.setApplicationDescription("Choose what Claude may see of your data, and watch what it reads.");
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addOptions({dataDir, envFile});
    parser.process(QApplication::arguments());
    if (!parser.positionalArguments().isEmpty())
        parser.showHelp(2);
    return {parser.value(dataDir), parser.value(envFile)};
}

int reportFailure(const Problem &problem)
{
    qCritical().noquote() << problem.englishMessage();
    Appearance{}.apply();
    auto *dialog = new Dialog(nullptr);
    dialog->setHeading(QApplication::translate("main", "BridgeMCP cannot start"), problem.message());
    dialog->cancelButton()->hide();
    dialog->actionButton()->setText(QApplication::translate("main", "Quit"));
    QObject::connect(dialog->actionButton(), &QPushButton::clicked, dialog, &QDialog::accept);
    dialog->fitHeight();
    dialog->exec();
    return 1;
}

} // namespace

int main(int argc, char **argv)
{
    const QApplication application(argc, argv);
    QApplication::setApplicationName("BridgeMCP");
    QApplication::setApplicationVersion(BRIDGEMCP_VERSION);
    QApplication::setWindowIcon(appIcon());

    const auto opened = Workspace::open(parseCommandLine());
    if (!opened)
        return reportFailure(opened.problem());
    Workspace &workspace = **opened;
    SingleInstance instance(workspace.options().dataDir);
    if (!instance.claim())
        return 0;

    AppState state(workspace);
    Appearance::read(state.preferences()).apply();
    MainWindow window(state);
    TrayIcon tray(state.feed());
    QObject::connect(&state, &AppState::settingsChanged, &window,
                     [&] { state.server().serveOn(state.settings().port); });
    QObject::connect(&instance, &SingleInstance::activationRequested, &window, &MainWindow::bringForward);
    QObject::connect(&tray, &TrayIcon::openRequested, &window, &MainWindow::bringForward);
    QObject::connect(&tray, &TrayIcon::auditRequested, &window, [&] {
        window.showAudit(Status::Rejected);
        window.bringForward();
    });
    QObject::connect(&tray, &TrayIcon::pauseRequested, &state, &AppState::setPaused);
    QObject::connect(&tray, &TrayIcon::quitRequested, &application, &QApplication::quit);
    window.show();
    return QApplication::exec();
}

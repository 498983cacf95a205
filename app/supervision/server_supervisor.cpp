#include "app/supervision/server_supervisor.h"

#include <QCoreApplication>
#include <QNetworkReply>

namespace bridge {
namespace {

constexpr int portTakenExitCode = 3;
constexpr qsizetype longestLogLine = 2000;
constexpr QLatin1StringView readyPrefix("Listening on ");

} // namespace

ServerSupervisor::ServerSupervisor(const WorkspaceOptions &options, QString program, QObject *parent)
    : QObject(parent), m_options(options), m_program(std::move(program)), m_client(options.dataDir)
{
    for (QTimer *timer : {&m_retryTimer, &m_healthTimer, &m_killTimer})
        timer->setSingleShot(true);
    connect(&m_retryTimer, &QTimer::timeout, this, &ServerSupervisor::launch);
    connect(&m_healthTimer, &QTimer::timeout, this, &ServerSupervisor::checkHealth);
    connect(&m_killTimer, &QTimer::timeout, this, [this] {
        m_killed = true;
        m_process.kill();
    });

    connect(&m_process, &QProcess::readyReadStandardOutput, this, &ServerSupervisor::readOutput);
    connect(&m_process, &QProcess::readyReadStandardError, this, &ServerSupervisor::readErrors);
    connect(&m_process, &QProcess::finished, this, &ServerSupervisor::handleExit);
    connect(&m_process, &QProcess::errorOccurred, this, [this](QProcess::ProcessError error) {
        if (error != QProcess::FailedToStart)
            return;
        m_killTimer.stop();
        m_lastError = m_process.errorString();
        if (m_afterExit != AfterExit::Rest)
            fail(Fault::CannotStart);
    });
}

ServerSupervisor::~ServerSupervisor()
{
    m_process.disconnect(this);
    if (m_healthCheck)
        m_healthCheck->disconnect(this);
    m_process.closeWriteChannel();
    if (!m_process.waitForFinished(int(m_timing.exitGrace.count()))) {
        m_process.kill();
        m_process.waitForFinished();
    }
}

QString ServerSupervisor::bundledProgram()
{
#ifdef Q_OS_WIN
    return QCoreApplication::applicationDirPath() + "/bridgemcp-server.exe";
#else
    return QCoreApplication::applicationDirPath() + "/bridgemcp-server";
#endif
}

void ServerSupervisor::serveOn(int port)
{
    if (std::exchange(m_port, port) != port)
        restart();
}

void ServerSupervisor::restart()
{
    if (!m_port)
        return;
    m_retryDelay = {};
    shutDown(AfterExit::Relaunch);
    setState(ServerState::Starting);
    if (m_process.state() == QProcess::NotRunning)
        launch();
}

void ServerSupervisor::stop()
{
    m_port.reset();
    shutDown(AfterExit::Rest);
    setState(ServerState::Stopped);
}

QString ServerSupervisor::stateText() const
{
    switch (m_state) {
    case ServerState::Stopped:
        return tr("Stopped");
    case ServerState::Starting:
        return tr("Starting");
    case ServerState::Running:
        return tr("Running");
    case ServerState::Failed:
        return tr("Not running");
    }
    return {};
}

QString ServerSupervisor::detailText() const
{
    if (m_state != ServerState::Failed)
        return url().toString();
    switch (m_fault) {
    case Fault::CannotStart:
        return tr("%1 cannot be started: %2").arg(QDir::toNativeSeparators(m_program), m_lastError);
    case Fault::PortTaken:
        return tr("Another program is using port %1. Close it, or choose another port in Settings.")
            .arg(m_port.value_or(0));
    case Fault::Unresponsive:
        return tr("The server stopped answering.");
    case Fault::Crashed:
        return tr("The server ended unexpectedly.");
    case Fault::Exited:
        return m_exitCode == 0 || m_lastError.isEmpty() ? tr("The server exited with code %1.").arg(m_exitCode)
                                                        : tr("The server exited: %1").arg(m_lastError);
    }
    return {};
}

// A retry stays Failed until it succeeds, so that the cause can be read.
void ServerSupervisor::launch()
{
    QStringList arguments{"--data-dir", m_options.dataDir};
    if (!m_options.envFile.isEmpty())
        arguments << "--env-file" << m_options.envFile;
    arguments << "serve"
              << "--port" << QString::number(m_port.value_or(0)) << "--until-stdin-closes";

    m_afterExit = AfterExit::Retry;
    m_killed = false;
    m_sinceLaunch.start();
    m_killTimer.start(m_timing.patience);
    m_process.start(m_program, arguments);
}

void ServerSupervisor::shutDown(AfterExit next)
{
    m_afterExit = next;
    m_retryTimer.stop();
    if (m_process.state() == QProcess::NotRunning)
        return;
    m_process.closeWriteChannel();
    m_killTimer.start(m_timing.exitGrace);
}

void ServerSupervisor::readOutput()
{
    m_process.setReadChannel(QProcess::StandardOutput);
    while (m_process.canReadLine()) {
        const QString line = QString::fromUtf8(m_process.readLine()).trimmed();
        appendToLog(line);
        if (!line.startsWith(readyPrefix) || m_afterExit != AfterExit::Retry)
            continue;
        m_killTimer.stop();
        m_lastError.clear();
        m_client.setUrl(QUrl(line.mid(readyPrefix.size())));
        m_healthTimer.start(m_timing.healthInterval);
        setState(ServerState::Running);
    }
}

void ServerSupervisor::readErrors()
{
    m_process.setReadChannel(QProcess::StandardError);
    while (m_process.canReadLine()) {
        m_lastError = QString::fromUtf8(m_process.readLine()).trimmed().left(longestLogLine);
        appendToLog(m_lastError);
    }
}

void ServerSupervisor::checkHealth()
{
    m_healthCheck = m_client.checkHealth(m_timing.patience);
    connect(m_healthCheck, &QNetworkReply::finished, this, [this, reply = m_healthCheck.data()] {
        reply->deleteLater();
        if (reply != m_healthCheck)
            return;
        // Any status shows that it is alive: a restart would not mend what it complains of.
        if (reply->attribute(QNetworkRequest::HttpStatusCodeAttribute).isValid()) {
            m_healthTimer.start(m_timing.healthInterval);
            return;
        }
        appendToLog(tr("The health check failed: %1").arg(reply->errorString()));
        m_killTimer.start(0);
    });
}

void ServerSupervisor::handleExit(int exitCode, QProcess::ExitStatus status)
{
    m_killTimer.stop();
    m_exitCode = exitCode;
    if (m_afterExit == AfterExit::Relaunch)
        m_retryTimer.start(0);
    if (m_afterExit != AfterExit::Retry)
        return;
    if (status == QProcess::CrashExit)
        fail(m_killed ? Fault::Unresponsive : Fault::Crashed);
    else
        fail(exitCode == portTakenExitCode ? Fault::PortTaken : Fault::Exited);
}

void ServerSupervisor::fail(Fault fault)
{
    const bool hadSettled = m_state == ServerState::Running && m_sinceLaunch.hasExpired(m_timing.longestRetry.count());
    m_retryDelay =
        hadSettled ? m_timing.firstRetry : std::clamp(m_retryDelay * 2, m_timing.firstRetry, m_timing.longestRetry);
    m_retryTimer.start(m_retryDelay);
    m_fault = fault;
    setState(ServerState::Failed);
    appendToLog(detailText());
    appendToLog(tr("Trying again in %1 s.").arg(double(m_retryDelay.count()) / 1000));
}

void ServerSupervisor::setState(ServerState state)
{
    m_state = state;
    if (state != ServerState::Running) {
        m_healthTimer.stop();
        m_healthCheck.clear();
        m_client.setUrl({});
    }
    emit stateChanged();
}

void ServerSupervisor::appendToLog(const QString &text)
{
    const QString line = QDateTime::currentDateTime().toString("yyyy-MM-dd HH:mm:ss  ") + text.left(longestLogLine);
    m_log.append(line);
    if (m_log.size() > logLines)
        m_log.removeFirst();
    emit logged(line);
}

} // namespace bridge

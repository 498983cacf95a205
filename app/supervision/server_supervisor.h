#pragma once

#include "app/supervision/server_client.h"
#include "guard/gateway/workspace.h"

#include <QElapsedTimer>
#include <QPointer>
#include <QProcess>
#include <QTimer>

namespace bridge {

// A failed server is started again after a pause.
enum class ServerState { Stopped, Starting, Running, Failed };

struct SupervisionTiming {
    std::chrono::milliseconds firstRetry{250}; // Doubles with each failure in a row.
    std::chrono::milliseconds longestRetry{30'000};
    std::chrono::milliseconds healthInterval{5'000};
    std::chrono::milliseconds patience{20'000}; // For the server to start, or to answer a health check.
    std::chrono::milliseconds exitGrace{2'000};
};

// Keeps one `bridgemcp-server serve` running. The server exits when its stdin closes, so it cannot outlive the app.
class ServerSupervisor : public QObject {
    Q_OBJECT

public:
    static constexpr int logLines = 2000;

    explicit ServerSupervisor(const WorkspaceOptions &options, QString program = bundledProgram(),
                              QObject *parent = nullptr);
    ~ServerSupervisor() override;

    static QString bundledProgram();

    void setTiming(const SupervisionTiming &timing) { m_timing = timing; }

    // Starts the server, or moves it to another port. 0 is any free port.
    void serveOn(int port);
    void restart();
    void stop();

    ServerState state() const { return m_state; }
    QString stateText() const;
    QString detailText() const; // Its address, or why it failed. Plain text.
    QUrl url() const { return m_client.url(); }
    qint64 processId() const { return m_process.processId(); }
    const QStringList &log() const { return m_log; }

    // Usable while the state is Running.
    ServerClient &client() { return m_client; }

signals:
    void stateChanged();
    void logged(const QString &line);

private:
    enum class Fault { CannotStart, PortTaken, Unresponsive, Crashed, Exited };
    enum class AfterExit { Retry, Relaunch, Rest };

    void launch();
    void shutDown(AfterExit next);
    void readOutput();
    void readErrors();
    void checkHealth();
    void handleExit(int exitCode, QProcess::ExitStatus status);
    void fail(Fault fault);
    void setState(ServerState state);
    void appendToLog(const QString &text);

    WorkspaceOptions m_options;
    QString m_program;
    SupervisionTiming m_timing;
    std::optional<int> m_port;

    ServerState m_state = ServerState::Stopped;
    AfterExit m_afterExit = AfterExit::Retry;
    Fault m_fault = Fault::Exited;
    bool m_killed = false;
    QString m_lastError;
    int m_exitCode = 0;
    std::chrono::milliseconds m_retryDelay{0};
    QElapsedTimer m_sinceLaunch;
    QStringList m_log;

    ServerClient m_client;
    QPointer<QNetworkReply> m_healthCheck;
    QProcess m_process;
    QTimer m_retryTimer;
    QTimer m_healthTimer;
    QTimer m_killTimer;
};

} // namespace bridge

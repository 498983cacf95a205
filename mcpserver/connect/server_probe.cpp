#include "mcpserver/connect/server_probe.h"

#include <QCoreApplication>
#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>

namespace bridge {
namespace {

constexpr std::chrono::seconds probeLimit{20};

// Clients pass on only these, so a command that needs more has to fail here too.
QProcessEnvironment clientEnvironment(const ServerEntry &entry, const Machine &machine)
{
    QProcessEnvironment environment;
    for (const char *name : {"PATH", "USER", "LOGNAME", "SHELL", "APPDATA", "LOCALAPPDATA", "SYSTEMDRIVE", "SYSTEMROOT",
                             "TEMP", "USERNAME"}) {
        if (machine.environment.contains(name))
            environment.insert(name, machine.environment.value(name));
    }
    environment.insert(machine.platform == Platform::Windows ? "USERPROFILE" : "HOME",
                       QDir::toNativeSeparators(machine.home));
    for (auto variable = entry.environment.begin(); variable != entry.environment.end(); ++variable)
        environment.insert(variable.key(), variable.value());
    return environment;
}

class ProbedServer {
public:
    ProbedServer(const ServerEntry &entry, const Machine &machine, const Cancellation &cancellation)
        : m_deadline(probeLimit, cancellation)
    {
        m_process.setProcessEnvironment(clientEnvironment(entry, machine));
        m_process.setWorkingDirectory(QDir::rootPath());
        m_process.start(entry.command.program, entry.command.arguments);
        if (!m_process.waitForStarted())
            failWith(m_process.errorString());
    }

    ~ProbedServer()
    {
        m_process.closeWriteChannel();
        if (!m_process.waitForFinished(m_deadline.hasPassed() ? 0 : 2000)) {
            m_process.kill();
            m_process.waitForFinished();
        }
    }
    Q_DISABLE_COPY_MOVE(ProbedServer)

    void send(QJsonObject message)
    {
        message["jsonrpc"] = "2.0";
        m_process.write(QJsonDocument(message).toJson(QJsonDocument::Compact) + '\n');
    }

    QJsonObject request(const QString &method, const QJsonObject &parameters = {})
    {
        send({{"id", ++m_lastId}, {"method", method}, {"params", parameters}});
        for (;;) {
            const QByteArray line = readLine();
            const QJsonObject message = QJsonDocument::fromJson(line).object();
            if (message["id"] == m_lastId && message["result"].isObject())
                return message["result"].toObject();
            if (!message.contains("method"))
                failWith(message["error"]["message"].toString(QString::fromUtf8(line)));
        }
    }

private:
    QByteArray readLine()
    {
        for (;;) {
            if (m_deadline.isCancelled())
                fail(Reason::Cancelled);
            if (m_deadline.hasPassed())
                fail(Reason::ServerSilent, {m_process.program(), QString::number(probeLimit.count())});
            if (m_process.canReadLine())
                return m_process.readLine();
            if (m_process.state() == QProcess::NotRunning)
                failWith(QCoreApplication::translate("Connect", "It ended with exit code %1.").arg(m_process.exitCode())
                         + ' ' + QString::fromUtf8(m_process.readAllStandardError()));
            m_process.waitForReadyRead(50);
        }
    }

    [[noreturn]] void failWith(const QString &cause) const
    {
        fail(Reason::ServerFailed, {m_process.program(), cause.simplified().left(500)});
    }

    Deadline m_deadline;
    QProcess m_process;
    int m_lastId = 0;
};

} // namespace

QStringList probeServer(const ServerEntry &entry, const Machine &machine, const Cancellation &cancellation)
{
    ProbedServer server(entry, machine, cancellation);
    server.request("initialize", {{"protocolVersion", "2025-11-25"},
                                  {"capabilities", QJsonObject()},
                                  {"clientInfo", QJsonObject{{"name", "connect"}, {"version", BRIDGEMCP_VERSION}}}});
    server.send({{"method", "notifications/initialized"}});
    QStringList names;
    for (const auto &tool : server.request("tools/list").value("tools").toArray())
        names << tool.toObject().value("name").toString();
    return names;
}

} // namespace bridge

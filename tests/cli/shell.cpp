#include "tests/cli/shell.h"

#include <QJsonDocument>
#include <QProcess>

namespace bridge::test {

QJsonObject Outcome::json() const
{
    return QJsonDocument::fromJson(output.toUtf8()).object();
}

Shell::Shell()
{
    for (const char *name : {"APPDATA", "LOCALAPPDATA", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "CLAUDE_CONFIG_DIR",
                             "CODEX_HOME", "COPILOT_HOME"})
        m_environment.remove(name);
    for (const char *name : {"HOME", "USERPROFILE"})
        m_environment.insert(name, path("home"));
    m_environment.insert("BRIDGEMCP_DATA_DIR", path("data"));
}

Outcome Shell::run(const QStringList &arguments, const QByteArray &input) const
{
    QProcess process;
    process.setWorkingDirectory(m_folder.path());
    process.setProcessEnvironment(m_environment);
    process.start(BRIDGEMCP_SERVER_PATH, arguments);
    process.write(input);
    process.closeWriteChannel();
    if (!process.waitForFinished(120000) || process.exitStatus() != QProcess::NormalExit)
        qFatal("\"%s\" hung or crashed", qPrintable(arguments.join(' ')));
    return {process.exitCode(), QString::fromUtf8(process.readAllStandardOutput()),
            QString::fromUtf8(process.readAllStandardError())};
}

QString Shell::say(const QStringList &arguments) const
{
    const Outcome outcome = run(arguments);
    if (outcome.exitCode != 0)
        qFatal("\"%s\" failed: %s", qPrintable(arguments.join(' ')), qPrintable(outcome.output + outcome.errors));
    return outcome.output.simplified();
}

QJsonObject Shell::query(const QString &sql) const
{
    return run({"call", "query", "-"}, QJsonDocument(QJsonObject{{"sql", sql}}).toJson()).json();
}

QList<QJsonObject> Shell::auditRecords(const QStringList &options) const
{
    QList<QJsonObject> records;
    for (const QString &line :
         run(QStringList{"audit", "list", "--json"} + options).output.split('\n', Qt::SkipEmptyParts))
        records << Outcome{.output = line}.json();
    return records;
}

} // namespace bridge::test

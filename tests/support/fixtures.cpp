#include "tests/support/fixtures.h"

#include <QJsonDocument>

#include <sqlite3.h>

namespace bridge::test {
namespace {

template <typename Value>
Value required(Result<Value> result)
{
    if (!result)
        qFatal("Test set-up failed: %s", qPrintable(result.problem().message()));
    return std::move(result).value();
}

} // namespace

void runSql(const QString &path, const QString &script)
{
    sqlite3 *database = nullptr;
    sqlite3_open(path.toUtf8().constData(), &database);
    sqlite3_busy_timeout(database, 5000);
    sqlite3_exec(database, "PRAGMA synchronous = OFF", nullptr, nullptr, nullptr);
    if (sqlite3_exec(database, script.toUtf8().constData(), nullptr, nullptr, nullptr) != SQLITE_OK)
        qFatal("Test SQL failed: %s", sqlite3_errmsg(database));
    sqlite3_close(database);
}

QString publicData(const QString &relativePath)
{
    const QString folder = qEnvironmentVariable("BRIDGEMCP_TEST_DATA");
    return folder.isEmpty() ? QString() : QDir(folder).absoluteFilePath(relativePath);
}

Sandbox::Sandbox()
    : m_workspace(required(Workspace::open({.dataDir = dataDir()}))),
      m_owner(*m_workspace, Origin::Cli),
      m_gateway(*m_workspace)
{
}

SourceOverview Sandbox::addSource(const QString &name, const QString &script)
{
    runSql(path(name + ".db"), script);
    return required(m_owner.addSource({.name = name, .path = path(name + ".db")}));
}

void Sandbox::setVisible(const QString &source, const QString &table, bool visible)
{
    required(m_owner.changePolicy(source, {{.table = table, .visible = visible, .deliberate = true}}));
}

void Sandbox::setMode(const QString &source, const QString &table, const QString &column, ColumnMode mode)
{
    required(m_owner.changePolicy(source, {{.table = table, .columns = {{column, mode}}, .deliberate = true}}));
}

void Sandbox::set(Setting setting, int value)
{
    required(m_owner.setSetting(setting, QString::number(value)));
}

QJsonObject Sandbox::call(const QString &tool, const QJsonObject &arguments)
{
    return QJsonDocument::fromJson(m_gateway.call({tool, arguments, Origin::Cli, "test"}).text).object();
}

AuditRecord Sandbox::lastRecord()
{
    return required(m_owner.auditRecords({.limit = 1})).at(0);
}

} // namespace bridge::test

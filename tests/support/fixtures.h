#pragma once

#include "guard/gateway/gateway.h"
#include "guard/gateway/owner.h"
#include "guard/gateway/workspace.h"

#include <QTemporaryDir>

namespace bridge::test {

// Runs SQL on a SQLite file, as some other program would, creating the file if need be.
void runSql(const QString &path, const QString &script);

// A file under BRIDGEMCP_TEST_DATA. Empty if that is not set, and the test should then QSKIP.
QString publicData(const QString &relativePath);

// A fresh data folder, with an owner and a gateway on it.
class Sandbox {
public:
    Sandbox();

    QString path(const QString &name) const { return m_folder.filePath(name); }
    QString dataDir() const { return path("data"); }

    Workspace &workspace() { return *m_workspace; }
    Owner &owner() { return m_owner; }
    Gateway &gateway() { return m_gateway; }

    // Creates NAME.db from `script` and registers it.
    SourceOverview addSource(const QString &name, const QString &script);
    void setVisible(const QString &source, const QString &table, bool visible);
    void setMode(const QString &source, const QString &table, const QString &column, ColumnMode mode);
    void set(Setting setting, int value);

    QJsonObject call(const QString &tool, const QJsonObject &arguments = {});
    QJsonObject query(const QString &sql) { return call("query", {{"sql", sql}}); }
    AuditRecord lastRecord();

private:
    QTemporaryDir m_folder;
    std::unique_ptr<Workspace> m_workspace;
    Owner m_owner;
    Gateway m_gateway;
};

} // namespace bridge::test

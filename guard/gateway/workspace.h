#pragma once

#include "guard/core/result.h"
#include "guard/policy/settings.h"

#include <QDir>

#include <memory>

namespace bridge {

class Store;

struct WorkspaceOptions {
    QString dataDir; // Empty: BRIDGEMCP_DATA_DIR, or else the platform's usual place.
    QString envFile;
};

// One data folder: its metadata database, and the settings that this process overrides. Safe in any thread.
class Workspace {
public:
    // Creates the folder and the database if they are not there.
    static Result<std::unique_ptr<Workspace>> open(const WorkspaceOptions &options);
    ~Workspace();

    static QString defaultDataDir();

    // Both as absolute paths.
    const WorkspaceOptions &options() const { return m_options; }
    QDir dataDir() const { return {m_options.dataDir}; }

    Store &store() const { return *m_store; }

    // These throw Failure.
    Settings readSettings() const;
    void storeDatabaseUrl(const QString &url) const;

private:
    explicit Workspace(const WorkspaceOptions &options);

    QString storedDatabaseUrl() const;
    QString databasePath(const QString &url) const;

    WorkspaceOptions m_options;
    SettingValues m_overrides;
    std::unique_ptr<Store> m_store;
};

} // namespace bridge

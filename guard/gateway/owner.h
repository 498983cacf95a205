#pragma once

#include "guard/core/cancellation.h"
#include "guard/policy/exposure.h"
#include "guard/policy/settings.h"
#include "guard/store/audit_log.h"

#include <functional>

namespace bridge {

class Workspace;

struct TableOverview {
    TablePolicy policy;     // What the owner chose.
    TableExposure exposure; // What the AI gets.
};

struct SourceOverview {
    SourceConfig config;
    std::vector<TableOverview> tables;
    std::optional<Problem> unavailable; // Then `tables` are as they were last read.
};

struct ColumnChange {
    QString column;
    ColumnMode mode;
};

// Choosing for a table or a column also settles its review.
struct TableChange {
    QString table;
    std::optional<bool> visible;
    std::vector<ColumnChange> columns;
    // Lets the choice stand against the causes that its exposure has now. A cause that comes later still withholds it.
    bool deliberate = false;
};

enum class InitialVisibility { Visible, Hidden };

// Called on the working thread with the tables examined so far, and their number.
using Progress = std::function<void(int done, int total)>;

// The owner's operations, for the app, the command line and the HTTP API alike. Each change is audited, and holds
// from the next call in every running server. They block, and are safe in any thread. Names ignore ASCII case.
class Owner {
public:
    Owner(Workspace &workspace, Origin origin) : m_workspace(workspace), m_origin(origin) {}

    // Without opening any source.
    Result<std::vector<SourceConfig>> sourceConfigs() const;

    // Against each source's present schema, so with whatever awaits review. Tables that no change or refresh has
    // stored yet have the id 0.
    Result<std::vector<SourceOverview>> sources() const;
    Result<SourceOverview> source(const QString &name) const;

    Result<SourceOverview> addSource(SourceConfig config, InitialVisibility visibility = InitialVisibility::Visible,
                                     const Progress &progress = {}, const Cancellation &cancellation = {});
    // `edit` may change anything but the id and the kind.
    Result<SourceOverview> updateSource(const QString &name, const std::function<void(SourceConfig &)> &edit);
    Result<SourceOverview> refreshSource(const QString &name);
    Result<> removeSource(const QString &name);

    // All of the changes, or none. It also works while the source is unavailable.
    Result<SourceOverview> changePolicy(const QString &source, const std::vector<TableChange> &changes);

    Result<Settings> settings() const;
    Result<> setSetting(Setting setting, const QString &value);
    Result<> setPaused(bool paused);

    // Rises with every change of policy or settings, by any process.
    Result<qint64> revision() const;

    Result<std::vector<AuditRecord>> auditRecords(const AuditFilter &filter) const;
    Result<ChainCheck> verifyAudit() const;
    Result<std::vector<CallCounts>> hourlyCounts() const;

private:
    Workspace &m_workspace;
    Origin m_origin;
};

} // namespace bridge

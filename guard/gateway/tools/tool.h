#pragma once

#include "guard/gateway/policy_cache.h"
#include "guard/gateway/tools/arguments.h"

namespace bridge::tools {

// What a call leaves for its audit record, also when it ends in a Failure.
struct Trace {
    const SourceConfig *source = nullptr;
    Touched touched;
    qint64 rowCount = 0;
    bool truncated = false;
    bool readData = false; // So it counts against the source's budget.
};

struct Call {
    const Workspace &workspace;
    const PolicySnapshot &policy;
    const Arguments &arguments;
    const Cancellation &cancellation;
    Deadline::Clock::time_point start;
    Trace &trace;

    qsizetype maxBytes() const { return policy.settings.maxResultBytes; }
};

// The source that a call names, held still for the length of the call. Its methods throw Failure.
class OpenSource {
public:
    explicit OpenSource(const Call &call);

    const SourceConfig &config() const { return m_served.config(); }
    const Source &source() const { return *m_served.source(); }
    const Catalog &catalog() const { return *m_catalog; }
    const Deadline &deadline() const { return m_deadline; }
    Session &session() const { return *m_session; }

    // The one that the argument `table` names.
    const VisibleTable &table() const;

    // Every statement takes this way, also those that the tools write themselves.
    ApprovedQuery approve(const QString &sql) const;

private:
    Deadline newDeadline() const;

    const Call &m_call;
    ServedSource &m_served;
    std::unique_ptr<Session> m_session;
    std::shared_ptr<const Catalog> m_catalog;
    Deadline m_deadline;
};

int maxRowsFor(const SourceConfig &source, const Settings &settings);
int timeoutMsFor(const SourceConfig &source, const Settings &settings);

// Each gives its reply's text, or throws Failure.
QByteArray listSources(const Call &call);
QByteArray listTables(const Call &call);
QByteArray describeTable(const Call &call);
QByteArray query(const Call &call);
QByteArray search(const Call &call);
QByteArray previewTable(const Call &call);

struct Tool {
    QString name;
    QString title;
    QString description;
    std::vector<ArgumentSpec> arguments;
    QByteArray (*run)(const Call &);
    bool needsSeveralSources = false; // To be listed; it always works.
};

const std::vector<Tool> &allTools();

} // namespace bridge::tools

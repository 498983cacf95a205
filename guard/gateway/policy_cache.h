#pragma once

#include "guard/policy/settings.h"
#include "guard/sources/source.h"

#include <mutex>

namespace bridge {

class Workspace;

// A registered source under one revision of policy.
class ServedSource {
public:
    ServedSource(SourceConfig config, std::shared_ptr<Source> source)
        : m_config(std::move(config)), m_source(std::move(source))
    {
    }

    const SourceConfig &config() const { return m_config; }
    const std::shared_ptr<Source> &source() const { return m_source; }

    // What the AI may see of the session's schema. Throws Failure.
    std::shared_ptr<const Catalog> catalog(const Session &session, const Workspace &workspace);

private:
    SourceConfig m_config;
    std::shared_ptr<Source> m_source;
    std::mutex m_mutex;
    std::shared_ptr<const Schema> m_schema;
    std::shared_ptr<const Catalog> m_catalog;
};

struct PolicySnapshot {
    qint64 revision;
    Settings settings;
    std::vector<std::unique_ptr<ServedSource>> sources;

    // An empty name means the only one. Throws Failure.
    ServedSource &source(const QString &name) const;
};

// Keeps policy in memory, and asks the metadata database before each use whether it still holds.
class PolicyCache {
public:
    explicit PolicyCache(const Workspace &workspace) : m_workspace(workspace) {}

    // Throws Failure.
    std::shared_ptr<const PolicySnapshot> current();

private:
    const Workspace &m_workspace;
    std::mutex m_mutex;
    std::shared_ptr<const PolicySnapshot> m_snapshot;
};

} // namespace bridge

#include "guard/gateway/policy_cache.h"

#include "guard/gateway/workspace.h"
#include "guard/policy/drift.h"
#include "guard/store/policy_store.h"
#include "guard/store/store.h"

namespace bridge {
namespace {

// Connections and the schema outlive a change of policy.
std::shared_ptr<Source> sourceFor(const SourceConfig &config, const PolicySnapshot *previous)
{
    for (size_t index = 0; previous && index < previous->sources.size(); ++index) {
        if (previous->sources[index]->config() == config)
            return previous->sources[index]->source();
    }
    return makeSource(config);
}

} // namespace

std::shared_ptr<const Catalog> ServedSource::catalog(const Session &session, const Workspace &workspace)
{
    const std::scoped_lock lock(m_mutex);
    if (auto schema = session.schema(); schema != m_schema) {
        const sql::Dialect &dialect = dialectOf(m_config.kind);
        // What is new stays hidden, so its default modes do not matter here.
        m_catalog = std::make_shared<const Catalog>(
            reconcile(policy_store::tables(workspace.store().database(), m_config.id), *schema, {}, dialect), dialect);
        m_schema = std::move(schema);
    }
    return m_catalog;
}

ServedSource &PolicySnapshot::source(const QString &name) const
{
    if (sources.empty())
        fail(Reason::NoSources);
    if (name.isEmpty() && sources.size() == 1)
        return *sources.front();
    QStringList names;
    for (const auto &served : sources) {
        if (served->config().name.compare(name, Qt::CaseInsensitive) == 0)
            return *served;
        names += served->config().name;
    }
    if (name.isEmpty())
        fail(Reason::SourceRequired, {names.join(", ")});
    fail(Reason::UnknownSource, {name, names.join(", ")});
}

std::shared_ptr<const PolicySnapshot> PolicyCache::current()
{
    // Read first: what is loaded after it can only be newer.
    Database &database = m_workspace.store().database();
    const qint64 revision = policy_store::revision(database);

    const std::scoped_lock lock(m_mutex);
    if (!m_snapshot || m_snapshot->revision != revision) {
        PolicySnapshot loaded{revision, m_workspace.readSettings()};
        for (const SourceConfig &config : policy_store::sources(database))
            loaded.sources.push_back(std::make_unique<ServedSource>(config, sourceFor(config, m_snapshot.get())));
        m_snapshot = std::make_shared<const PolicySnapshot>(std::move(loaded));
    }
    return m_snapshot;
}

} // namespace bridge

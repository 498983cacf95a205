#include "guard/gateway/owner.h"

#include "guard/gateway/policy_edit.h"
#include "guard/gateway/survey.h"
#include "guard/gateway/workspace.h"
#include "guard/sources/source.h"
#include "guard/store/policy_json.h"
#include "guard/store/policy_store.h"
#include "guard/store/store.h"

#include <QJsonDocument>
#include <QRegularExpression>

namespace bridge {
namespace {

const Cancellation neverCancelled;

struct PolicyChange {
    QString action;
    QString source;
    QJsonObject before;
    QJsonObject after;
};

// The change and its record stand or fall together.
void commitChange(Transaction &transaction, Origin origin, const PolicyChange &change)
{
    const QJsonObject arguments{{"action", change.action}, {"before", change.before}, {"after", change.after}};
    AuditRecord record{.tool = policyTool,
                       .arguments = QString::fromUtf8(QJsonDocument(arguments).toJson(QJsonDocument::Compact)),
                       .source = change.source,
                       .origin = origin};
    record.tables = change.before["tables"].toObject().keys() + change.after["tables"].toObject().keys();
    record.tables.removeDuplicates();
    audit_log::append(transaction, record);
    policy_store::advanceRevision(transaction);
    transaction.commit();
}

std::optional<SourceConfig> findSource(Database &database, const QString &name)
{
    for (const SourceConfig &source : policy_store::sources(database)) {
        if (source.name.compare(name, Qt::CaseInsensitive) == 0)
            return source;
    }
    return std::nullopt;
}

SourceConfig requireSource(Database &database, const QString &name)
{
    if (const auto source = findSource(database, name))
        return *source;
    fail(Reason::SourceNotFound, {name});
}

void completeConfig(Database &database, SourceConfig &source)
{
    static const QRegularExpression validName(
        R"(\A[\p{L}\p{N}_](?:[\p{L}\p{M}\p{N}_. -]{0,62}[\p{L}\p{M}\p{N}_.-])?\z)");
    if (!source.name.contains(validName))
        fail(Reason::InvalidSourceName, {source.name});
    if (const auto namesake = findSource(database, source.name); namesake && namesake->id != source.id)
        fail(Reason::SourceExists, {namesake->name});
    if (source.path.isEmpty())
        fail(Reason::MissingArgument, {"path"});
    if (source.maxRows)
        checkSetting(Setting::MaxRows, QString::number(*source.maxRows), "max-rows");
    if (source.timeoutMs)
        checkSetting(Setting::QueryTimeoutMs, QString::number(*source.timeoutMs), "timeout-ms");
    source.path = QFileInfo(source.path).absoluteFilePath();
}

SourceOverview overviewOf(const SourceConfig &source, std::vector<TablePolicy> tables,
                          std::optional<Problem> unavailable = std::nullopt)
{
    SourceOverview overview{.config = source, .unavailable = std::move(unavailable)};
    std::vector<TableExposure> exposures = deriveExposure(tables, dialectOf(source.kind));
    overview.tables.reserve(tables.size());
    for (size_t index = 0; index < tables.size(); ++index)
        overview.tables.push_back({std::move(tables[index]), std::move(exposures[index])});
    return overview;
}

Result<std::unique_ptr<Survey>> trySurvey(const SourceConfig &source, const Workspace &workspace)
{
    return attempt([&] { return std::make_unique<Survey>(source, workspace, neverCancelled); });
}

SourceOverview presentOverview(const SourceConfig &source, const Workspace &workspace)
{
    std::vector<TablePolicy> stored = policy_store::tables(workspace.store().database(), source.id);
    const auto survey = trySurvey(source, workspace);
    if (!survey)
        return overviewOf(source, std::move(stored), survey.problem());
    return overviewOf(source, (*survey)->reconcile(stored));
}

enum class Availability { Required, Optional };

// Stores the edited source, and its tables as they are now with `changes` applied. The slow part comes before the
// write lock, for which every call in every server would wait; if anything else changed meanwhile, it starts again.
SourceOverview editSource(const Workspace &workspace, Origin origin, const QString &action, const QString &name,
                          const std::function<Availability(SourceConfig &)> &editConfig,
                          const std::vector<TableChange> &changes = {})
{
    for (;;) {
        Database &database = workspace.store().database();
        const qint64 revision = policy_store::revision(database);
        const SourceConfig before = requireSource(database, name);
        SourceConfig source = before;
        const Availability availability = editConfig(source);
        completeConfig(database, source);

        const std::vector<TablePolicy> stored = policy_store::tables(database, source.id);
        const auto present = attempt([&] {
            const Survey survey(source, workspace, neverCancelled);
            std::vector<TablePolicy> tables = survey.reconcile(stored);
            survey.maskByValues(tables);
            return tables;
        });
        PolicyEdit edit(source, present || availability == Availability::Required ? *present : stored);
        edit.apply(changes);

        PolicyChange change{action, source.name};
        if (source != before) {
            change.before["source"] = policy_json::encode(before);
            change.after["source"] = policy_json::encode(source);
        }
        if (edit.tables() != stored) {
            change.before["tables"] = describeDifference(stored, edit.tables());
            change.after["tables"] = describeDifference(edit.tables(), stored);
        }

        Transaction transaction(workspace.store());
        if (policy_store::revision(database) != revision)
            continue;
        policy_store::saveSource(transaction, source);
        policy_store::saveTables(transaction, source.id, stored, edit.tables());
        commitChange(transaction, origin, change);
        return overviewOf(source, std::move(edit.tables()), present ? std::nullopt : std::optional(present.problem()));
    }
}

} // namespace

Result<std::vector<SourceConfig>> Owner::sourceConfigs() const
{
    return attempt([&] { return policy_store::sources(m_workspace.store().database()); });
}

Result<std::vector<SourceOverview>> Owner::sources() const
{
    return attempt([&] {
        std::vector<SourceOverview> overviews;
        for (const SourceConfig &config : policy_store::sources(m_workspace.store().database()))
            overviews.push_back(presentOverview(config, m_workspace));
        return overviews;
    });
}

Result<SourceOverview> Owner::source(const QString &name) const
{
    return attempt([&] { return presentOverview(requireSource(m_workspace.store().database(), name), m_workspace); });
}

Result<SourceOverview> Owner::addSource(SourceConfig config, InitialVisibility visibility, const Progress &progress,
                                        const Cancellation &cancellation)
{
    return attempt([&] {
        config.id = 0;
        completeConfig(m_workspace.store().database(), config);
        std::vector<TablePolicy> tables;
        {
            const Survey survey(config, m_workspace, cancellation);
            tables = survey.reconcile({});
            survey.maskByValues(tables, progress);
        }
        for (TablePolicy &table : tables) {
            table.awaitsReview = false;
            table.visible = visibility == InitialVisibility::Visible;
        }
        const QJsonObject after{{"source", policy_json::encode(config)}, {"tables", describeDifference(tables, {})}};

        Transaction transaction(m_workspace.store());
        completeConfig(transaction.database(), config); // The name may have been taken meanwhile.
        policy_store::saveSource(transaction, config);
        policy_store::saveTables(transaction, config.id, {}, tables);
        commitChange(transaction, m_origin, {"add_source", config.name, {}, after});
        return overviewOf(config, std::move(tables));
    });
}

Result<SourceOverview> Owner::updateSource(const QString &name, const std::function<void(SourceConfig &)> &edit)
{
    return attempt([&] {
        return editSource(m_workspace, m_origin, "update_source", name, [&](SourceConfig &config) {
            const SourceConfig before = config;
            edit(config);
            config.id = before.id;
            config.kind = before.kind;
            return config.path == before.path ? Availability::Optional : Availability::Required;
        });
    });
}

Result<SourceOverview> Owner::refreshSource(const QString &name)
{
    const auto keep = [](SourceConfig &) { return Availability::Required; };
    return attempt([&] { return editSource(m_workspace, m_origin, "refresh_source", name, keep); });
}

Result<SourceOverview> Owner::changePolicy(const QString &source, const std::vector<TableChange> &changes)
{
    const auto keep = [](SourceConfig &) { return Availability::Optional; };
    return attempt([&] { return editSource(m_workspace, m_origin, "change_policy", source, keep, changes); });
}

Result<> Owner::removeSource(const QString &name)
{
    return attempt([&] {
        Transaction transaction(m_workspace.store());
        const SourceConfig config = requireSource(transaction.database(), name);
        policy_store::removeSource(transaction, config.id);
        commitChange(transaction, m_origin, {"remove_source", config.name, {{"source", policy_json::encode(config)}}});
    });
}

Result<Settings> Owner::settings() const
{
    return attempt([&] { return m_workspace.readSettings(); });
}

Result<> Owner::setSetting(Setting setting, const QString &value)
{
    return attempt([&] {
        const QString name = nameOf(setting);
        const QString text = value.trimmed();
        checkSetting(setting, text, name);

        Transaction transaction(m_workspace.store());
        const QString before = m_workspace.readSettings().values.at(setting).text;
        if (setting == Setting::DatabaseUrl)
            m_workspace.storeDatabaseUrl(text);
        else
            policy_store::saveSetting(transaction, setting, text);
        commitChange(transaction, m_origin, {"set_setting", {}, {{name, before}}, {{name, text}}});
    });
}

Result<> Owner::setPaused(bool paused)
{
    return attempt([&] {
        Transaction transaction(m_workspace.store());
        const bool before = policy_store::isPaused(transaction.database());
        policy_store::savePaused(transaction, paused);
        commitChange(transaction, m_origin,
                     {paused ? "pause" : "resume", {}, {{"paused", before}}, {{"paused", paused}}});
    });
}

Result<qint64> Owner::revision() const
{
    return attempt([&] { return policy_store::revision(m_workspace.store().database()); });
}

Result<std::vector<AuditRecord>> Owner::auditRecords(const AuditFilter &filter) const
{
    return attempt([&] { return audit_log::newestFirst(m_workspace.store().database(), filter); });
}

Result<ChainCheck> Owner::verifyAudit() const
{
    return attempt([&] { return audit_log::verify(m_workspace.store().database()); });
}

Result<std::vector<CallCounts>> Owner::hourlyCounts() const
{
    return attempt([&] { return audit_log::hourlyCounts(m_workspace.store().database()); });
}

} // namespace bridge

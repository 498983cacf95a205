#include "mcpserver/http/owner_api.h"

#include "guard/core/json_writer.h"
#include "guard/gateway/owner.h"
#include "guard/gateway/workspace.h"
#include "guard/policy/default_modes.h"
#include "mcpserver/connect/connector.h"
#include "mcpserver/http/request_fields.h"
#include "mcpserver/public_json.h"

#include <QDateTime>

namespace bridge::owner_api {
namespace {

constexpr int maxCallsInPage = 1000;
constexpr qint64 anyId = std::numeric_limits<qint64>::max();

Owner ownerFor(const ApiCall &call)
{
    return {call.workspace, Origin::Http};
}

HttpResponse noSuch(const QString &noun, const ApiCall &call)
{
    return errorResponse(
        HttpStatus::NotFound, nameOf(Code::NotFound),
        QString("There is no %1 with the id %2. GET /api/sources lists them.").arg(noun, call.subject));
}

std::optional<QString> sourceName(const ApiCall &call)
{
    for (const SourceConfig &config : ownerFor(call).sourceConfigs().value()) {
        if (QString::number(config.id) == call.subject)
            return config.name;
    }
    return std::nullopt;
}

const TableOverview *findTable(const SourceOverview &source, const QString &id)
{
    const auto found = std::find_if(source.tables.begin(), source.tables.end(), [&](const TableOverview &table) {
        return table.policy.id != 0 && QString::number(table.policy.id) == id;
    });
    return found == source.tables.end() ? nullptr : &*found;
}

std::optional<int> capOverride(const RequestFields &fields, const QString &key, Setting setting)
{
    const NumberRange range = *numberRange(setting);
    const auto number = fields.number(key, range.lowest, range.highest);
    return number ? std::optional(int(*number)) : std::nullopt;
}

std::optional<qint64> timeField(const RequestFields &fields, const QString &key)
{
    const auto text = fields.text(key);
    if (!text)
        return std::nullopt;
    const QDateTime time = QDateTime::fromString(*text, Qt::ISODateWithMs);
    if (!time.isValid())
        throw BadRequest{QString("%1 must be a time such as 2027-01-31T09:00:00Z.").arg(key)};
    return time.toMSecsSinceEpoch();
}

size_t columnIndex(const TableSchema &table, const QString &name)
{
    for (const Qt::CaseSensitivity sensitivity : {Qt::CaseSensitive, Qt::CaseInsensitive}) {
        for (size_t index = 0; index < table.columns.size(); ++index) {
            if (table.columns[index].name.compare(name, sensitivity) == 0)
                return index;
        }
    }
    fail(Reason::ColumnNotFound, {table.name, name});
}

bool isMask(ColumnMode mode)
{
    return mode != ColumnMode::Clear && mode != ColumnMode::Hidden;
}

// The mask that it has through another column, or that its name suggests, or else the one that shows nothing.
ColumnMode maskFor(const TableOverview &table, size_t column)
{
    for (const ColumnMode mode :
         {table.exposure.columns[column].mode, modeByName(table.policy.schema.columns[column], {})}) {
        if (isMask(mode))
            return mode;
    }
    return ColumnMode::Redact;
}

using ModesByColumn = std::map<size_t, ColumnMode>;

// The list is the whole set of masked columns. It says nothing of hidden ones, which stay hidden.
ModesByColumn modesForMaskList(const TableOverview &table, const QStringList &names)
{
    ModesByColumn modes;
    const std::vector<ColumnPolicy> &columns = table.policy.columns;
    for (size_t index = 0; index < columns.size(); ++index) {
        if (isMask(columns[index].mode) && !columns[index].awaitsReview)
            modes[index] = ColumnMode::Clear;
    }
    for (const QString &name : names) {
        const size_t index = columnIndex(table.policy.schema, name);
        if (columns[index].mode == ColumnMode::Clear)
            modes[index] = maskFor(table, index);
        else
            modes.erase(index);
    }
    return modes;
}

TableChange readTableChange(const TableOverview &table, const RequestFields &fields)
{
    const TableSchema &schema = table.policy.schema;
    const auto masked = fields.texts("masked_columns");
    ModesByColumn modes = masked ? modesForMaskList(table, *masked) : ModesByColumn();
    const QJsonObject named = fields.object("column_modes").value_or(QJsonObject());
    for (const QString &column : named.keys())
        modes[columnIndex(schema, column)] = namedChoice<ColumnMode>("The mode of " + column, named[column].toString());

    TableChange change{.table = schema.name,
                       .visible = fields.flag("is_allowed"),
                       .deliberate = fields.flag("deliberate").value_or(false)};
    for (const auto &[index, mode] : modes)
        change.columns.push_back({schema.columns[index].name, mode});
    return change;
}

} // namespace

HttpResponse stats(const ApiCall &call)
{
    const Owner owner = ownerFor(call);
    const std::vector<SourceOverview> sources = owner.sources().value();
    qint64 visibleTables = 0;
    for (const SourceOverview &source : sources) {
        visibleTables += std::count_if(source.tables.begin(), source.tables.end(),
                                       [](const TableOverview &table) { return table.exposure.visible; });
    }
    CallCounts day;
    for (const CallCounts &hour : owner.hourlyCounts().value()) {
        day.calls += hour.calls;
        day.refusals += hour.refusals;
        day.failures += hour.failures;
    }
    JsonWriter json;
    json.beginObject().key("sources").integer(qint64(sources.size())).key("visible_tables").integer(visibleTables);
    json.key("calls_24h").integer(day.calls).key("refusals_24h").integer(day.refusals);
    json.key("failures_24h").integer(day.failures).endObject();
    return {.body = json.bytes()};
}

HttpResponse limits(const ApiCall &call)
{
    return {.body = public_json::limits(ownerFor(call).settings().value())};
}

HttpResponse listSources(const ApiCall &call)
{
    return {.body = public_json::sources(ownerFor(call).sources().value())};
}

HttpResponse addSource(const ApiCall &call)
{
    const auto fields =
        RequestFields::ofBody(call.request.body, {"name", "kind", "path", "description", "hidden", "allow_recursive",
                                                  "allow_function", "max_rows", "timeout_ms"});
    const SourceConfig config{.name = fields.requiredText("name"),
                              .kind = namedChoice<SourceKind>("kind", fields.requiredText("kind")),
                              .path = fields.requiredText("path"),
                              .description = fields.text("description").value_or(QString()),
                              .allowRecursive = fields.flag("allow_recursive").value_or(false),
                              .allowedFunctions = fields.texts("allow_function").value_or(QStringList()),
                              .maxRows = capOverride(fields, "max_rows", Setting::MaxRows),
                              .timeoutMs = capOverride(fields, "timeout_ms", Setting::QueryTimeoutMs)};
    const auto visibility = fields.flag("hidden") == true ? InitialVisibility::Hidden : InitialVisibility::Visible;
    const SourceOverview source = ownerFor(call).addSource(config, visibility, {}, call.cancellation).value();
    return {HttpStatus::Created, public_json::source(source)};
}

HttpResponse refreshSource(const ApiCall &call)
{
    const auto name = sourceName(call);
    if (!name)
        return noSuch("source", call);
    return {.body = public_json::source(ownerFor(call).refreshSource(*name).value())};
}

HttpResponse removeSource(const ApiCall &call)
{
    const auto name = sourceName(call);
    if (!name)
        return noSuch("source", call);
    ownerFor(call).removeSource(*name).value();
    return {HttpStatus::NoContent};
}

HttpResponse changeTable(const ApiCall &call)
{
    const auto fields =
        RequestFields::ofBody(call.request.body, {"is_allowed", "masked_columns", "column_modes", "deliberate"});
    Owner owner = ownerFor(call);
    for (const SourceOverview &source : owner.sources().value()) {
        const TableOverview *table = findTable(source, call.subject);
        if (!table)
            continue;
        const TableChange change = readTableChange(*table, fields);
        if (!change.visible && change.columns.empty())
            return {.body = public_json::table(*table)};
        const SourceOverview changed = owner.changePolicy(source.config.name, {change}).value();
        if (const TableOverview *changedTable = findTable(changed, call.subject))
            return {.body = public_json::table(*changedTable)};
    }
    return noSuch("table", call);
}

HttpResponse listCalls(const ApiCall &call)
{
    const auto fields = RequestFields::ofQuery(
        call.request.query, {"status", "origin", "tool", "source", "text", "since", "before_id", "after_id", "limit"});
    const auto pageSize = size_t(fields.number("limit", 1, maxCallsInPage).value_or(AuditFilter().limit));
    const AuditFilter filter{.status = fields.choice<Status>("status"),
                             .origin = fields.choice<Origin>("origin"),
                             .tool = fields.text("tool").value_or(QString()),
                             .source = fields.text("source").value_or(QString()),
                             .text = fields.text("text").value_or(QString()),
                             .sinceMs = timeField(fields, "since"),
                             .beforeId = fields.number("before_id", 0, anyId),
                             .afterId = fields.number("after_id", 0, anyId),
                             .limit = int(pageSize) + 1}; // One more shows whether there is a next page.
    const std::vector<AuditRecord> records = ownerFor(call).auditRecords(filter).value();

    JsonWriter json;
    json.beginObject().key("calls").beginArray();
    for (size_t index = 0; index < std::min(records.size(), pageSize); ++index)
        json.json(records[index].toJson());
    json.endArray().key("next_before_id");
    json.json(records.size() > pageSize ? QJsonValue(records[pageSize - 1].id) : QJsonValue());
    return {.body = json.endObject().bytes()};
}

HttpResponse mcpConfig(const ApiCall &call)
{
    const Connector connector(ServerCommand::forWorkspace(call.workspace.options()));
    return {.body = connector.snippet(Client::ClaudeDesktop).toUtf8()};
}

} // namespace bridge::owner_api

#include "mcpserver/public_json.h"

#include "guard/core/json_writer.h"

namespace bridge::public_json {
namespace {

void writeOptional(JsonWriter &json, std::optional<int> number)
{
    if (number)
        json.integer(*number);
    else
        json.null();
}

void writeCauses(JsonWriter &json, const std::vector<Cause> &causes)
{
    json.key("causes").beginArray();
    for (const Cause &cause : causes)
        json.text(cause.message());
    json.endArray();
}

QStringList maskedColumns(const TableOverview &table)
{
    QStringList names;
    for (size_t index = 0; index < table.exposure.columns.size(); ++index) {
        const ColumnMode mode = table.exposure.columns[index].mode;
        if (mode != ColumnMode::Clear && mode != ColumnMode::Hidden)
            names << table.policy.schema.columns[index].name;
    }
    return names;
}

void writeColumn(JsonWriter &json, const TableOverview &table, size_t index)
{
    const ColumnSchema &schema = table.policy.schema.columns[index];
    json.beginObject();
    json.key("name").text(schema.name);
    json.key("type").text(schema.type);
    json.key("nullable").boolean(schema.nullable);
    json.key("chosen_mode").text(nameOf(table.policy.columns[index].mode));
    json.key("mode").text(nameOf(table.exposure.columns[index].mode));
    json.key("awaits_review").boolean(table.policy.columns[index].awaitsReview);
    writeCauses(json, table.exposure.columns[index].causes);
    json.endObject();
}

void writeTable(JsonWriter &json, const TableOverview &table)
{
    const TableSchema &schema = table.policy.schema;
    json.beginObject();
    json.key("id").integer(table.policy.id);
    json.key("name").text(schema.name);
    json.key("kind").text(nameOf(schema.kind));
    json.key("is_allowed").boolean(table.policy.visible);
    json.key("visible").boolean(table.exposure.visible);
    json.key("awaits_review").boolean(table.policy.awaitsReview);
    writeCauses(json, table.exposure.causes);
    json.key("masked_columns").texts(maskedColumns(table));
    json.key("primary_key").texts(schema.primaryKey);
    json.key("columns").beginArray();
    for (size_t index = 0; index < schema.columns.size(); ++index)
        writeColumn(json, table, index);
    json.endArray().endObject();
}

void writeSource(JsonWriter &json, const SourceOverview &source)
{
    const SourceConfig &config = source.config;
    json.beginObject();
    json.key("id").integer(config.id);
    json.key("name").text(config.name);
    json.key("kind").text(nameOf(config.kind));
    json.key("path").text(config.path);
    json.key("description").text(config.description);
    json.key("allow_recursive").boolean(config.allowRecursive);
    json.key("allow_function").texts(config.allowedFunctions);
    writeOptional(json.key("max_rows"), config.maxRows);
    writeOptional(json.key("timeout_ms"), config.timeoutMs);
    if (source.unavailable)
        json.key("unavailable").text(source.unavailable->message());
    else
        json.key("unavailable").null();
    json.key("tables").beginArray();
    for (const TableOverview &table : source.tables)
        writeTable(json, table);
    json.endArray().endObject();
}

} // namespace

QByteArray source(const SourceOverview &source)
{
    JsonWriter json;
    writeSource(json, source);
    return json.bytes();
}

QByteArray sources(const std::vector<SourceOverview> &sources)
{
    JsonWriter json;
    json.beginArray();
    for (const SourceOverview &source : sources)
        writeSource(json, source);
    return json.endArray().bytes();
}

QByteArray table(const TableOverview &table)
{
    JsonWriter json;
    writeTable(json, table);
    return json.bytes();
}

QByteArray limits(const Settings &settings)
{
    JsonWriter json;
    json.beginObject();
    json.key("max_rows").integer(settings.maxRows);
    json.key("max_result_bytes").integer(settings.maxResultBytes);
    json.key("query_timeout_ms").integer(settings.queryTimeoutMs);
    json.key("rows_per_hour").integer(settings.rowsPerHour);
    json.key("calls_per_minute").integer(settings.callsPerMinute);
    json.key("mask_column_patterns").texts(settings.maskWords);
    json.key("paused").boolean(settings.paused);
    return json.endObject().bytes();
}

QByteArray settings(const Settings &settings)
{
    JsonWriter json;
    json.beginObject();
    for (const auto &[setting, value] : settings.values) {
        json.text(nameOf(setting)).beginObject();
        json.key("value").text(value.text);
        json.key("origin").text(nameOf(value.origin));
        json.endObject();
    }
    return json.endObject().bytes();
}

} // namespace bridge::public_json

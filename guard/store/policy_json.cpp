#include "guard/store/policy_json.h"

#include "guard/core/json_values.h"

#include <QJsonArray>

using namespace Qt::StringLiterals;

namespace bridge::policy_json {
namespace {

// Leaves out what is empty or false, which is most of a schema.
class Members {
public:
    Members &add(QLatin1StringView key, const QString &text) { return addIf(!text.isEmpty(), key, text); }
    Members &add(QLatin1StringView key, bool flag) { return addIf(flag, key, true); }
    Members &add(QLatin1StringView key, const QJsonArray &list) { return addIf(!list.isEmpty(), key, list); }
    Members &add(QLatin1StringView key, const QStringList &list) { return add(key, QJsonArray::fromStringList(list)); }
    Members &add(QLatin1StringView key, std::optional<int> number)
    {
        return addIf(number.has_value(), key, number.value_or(0));
    }

    const QJsonObject &object() const { return m_object; }

private:
    Members &addIf(bool present, QLatin1StringView key, const QJsonValue &value)
    {
        if (present)
            m_object.insert(key, value);
        return *this;
    }

    QJsonObject m_object;
};

std::optional<int> number(const QJsonValue &value)
{
    return value.isDouble() ? std::optional(value.toInt()) : std::nullopt;
}

} // namespace

QJsonObject encode(const SourceConfig &source)
{
    return Members()
        .add("name"_L1, source.name)
        .add("kind"_L1, nameOf(source.kind))
        .add("path"_L1, source.path)
        .add("description"_L1, source.description)
        .add("allow_recursive"_L1, source.allowRecursive)
        .add("allow_functions"_L1, source.allowedFunctions)
        .add("max_rows"_L1, source.maxRows)
        .add("timeout_ms"_L1, source.timeoutMs)
        .object();
}

SourceConfig decodeSource(const QJsonObject &json)
{
    return {.name = json["name"_L1].toString(),
            .kind = fromName<SourceKind>(json["kind"_L1].toString()).value_or(SourceKind::Sqlite),
            .path = json["path"_L1].toString(),
            .description = json["description"_L1].toString(),
            .allowRecursive = json["allow_recursive"_L1].toBool(),
            .allowedFunctions = toStrings(json["allow_functions"_L1]),
            .maxRows = number(json["max_rows"_L1]),
            .timeoutMs = number(json["timeout_ms"_L1])};
}

QJsonObject encode(const TablePolicy &table)
{
    const TableSchema &schema = table.schema;
    QJsonArray columns;
    for (size_t index = 0; index < schema.columns.size(); ++index) {
        const ColumnSchema &column = schema.columns[index];
        const ColumnPolicy &policy = table.columns[index];
        columns += Members()
                       .add("name"_L1, column.name)
                       .add("type"_L1, column.type)
                       .add("not_null"_L1, !column.nullable)
                       .add("default"_L1, column.defaultValue)
                       .add("generated_as"_L1, column.generatedAs)
                       .add("mode"_L1, nameOf(policy.mode))
                       .add("awaits_review"_L1, policy.awaitsReview)
                       .add("acknowledged"_L1, policy.acknowledged)
                       .object();
    }
    QJsonArray indexes;
    for (const IndexSchema &index : schema.indexes) {
        indexes += Members()
                       .add("name"_L1, index.name)
                       .add("unique"_L1, index.unique)
                       .add("clustered"_L1, index.clustered)
                       .add("columns"_L1, index.columns)
                       .object();
    }
    QJsonArray foreignKeys;
    for (const ForeignKeySchema &key : schema.foreignKeys) {
        foreignKeys += Members()
                           .add("columns"_L1, key.columns)
                           .add("parent_table"_L1, key.parentTable)
                           .add("parent_columns"_L1, key.parentColumns)
                           .object();
    }
    return Members()
        .add("name"_L1, schema.name)
        .add("kind"_L1, nameOf(schema.kind))
        .add("definition"_L1, schema.definition)
        .add("columns"_L1, columns)
        .add("implicit_columns"_L1, schema.implicitColumns)
        .add("rowid_column"_L1, schema.rowIdColumn)
        .add("primary_key"_L1, schema.primaryKey)
        .add("indexes"_L1, indexes)
        .add("foreign_keys"_L1, foreignKeys)
        .add("visible"_L1, table.visible)
        .add("awaits_review"_L1, table.awaitsReview)
        .add("acknowledged"_L1, table.acknowledged)
        .object();
}

TablePolicy decodeTable(const QJsonObject &json)
{
    TablePolicy table{.schema = {.name = json["name"_L1].toString(),
                                 .kind = fromName<TableKind>(json["kind"_L1].toString()).value_or(TableKind::Virtual),
                                 .definition = json["definition"_L1].toString(),
                                 .implicitColumns = toStrings(json["implicit_columns"_L1]),
                                 .rowIdColumn = json["rowid_column"_L1].toString(),
                                 .primaryKey = toStrings(json["primary_key"_L1])},
                      .visible = json["visible"_L1].toBool(),
                      .awaitsReview = json["awaits_review"_L1].toBool(),
                      .acknowledged = toStrings(json["acknowledged"_L1])};
    for (const auto &element : json["columns"_L1].toArray()) {
        const QJsonObject column = element.toObject();
        table.schema.columns.push_back({column["name"_L1].toString(), column["type"_L1].toString(),
                                        !column["not_null"_L1].toBool(), column["default"_L1].toString(),
                                        column["generated_as"_L1].toString()});
        table.columns.push_back({fromName<ColumnMode>(column["mode"_L1].toString()).value_or(ColumnMode::Hidden),
                                 column["awaits_review"_L1].toBool(), toStrings(column["acknowledged"_L1])});
    }
    for (const auto &element : json["indexes"_L1].toArray()) {
        const QJsonObject index = element.toObject();
        table.schema.indexes.push_back({index["name"_L1].toString(), index["unique"_L1].toBool(),
                                        index["clustered"_L1].toBool(), toStrings(index["columns"_L1])});
    }
    for (const auto &element : json["foreign_keys"_L1].toArray()) {
        const QJsonObject key = element.toObject();
        table.schema.foreignKeys.push_back(
            {toStrings(key["columns"_L1]), key["parent_table"_L1].toString(), toStrings(key["parent_columns"_L1])});
    }
    return table;
}

} // namespace bridge::policy_json

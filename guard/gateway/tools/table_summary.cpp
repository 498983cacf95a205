#include "guard/gateway/tools/table_summary.h"

namespace bridge::tools {

void writeSummary(JsonWriter &json, const VisibleTable &table, std::optional<RowCount> count)
{
    json.key("name").text(table.names.name);
    if (table.schema->kind != TableKind::Table)
        json.key("kind").text(nameOf(table.schema->kind));
    json.key("row_count");
    if (count)
        json.integer(count->rows);
    else
        json.null();
    if (count && count->estimated)
        json.key("row_count_estimated").boolean(true);
}

void writeColumnNames(JsonWriter &json, const VisibleTable &table)
{
    json.key("columns").beginArray();
    for (const VisibleColumn &column : table.columns) {
        if (column.schema)
            json.text(column.schema->name);
    }
    json.endArray();
}

void writeMaskedColumns(JsonWriter &json, const VisibleTable &table)
{
    json.key("masked_columns").beginArray();
    for (const VisibleColumn &column : table.columns) {
        if (column.isMasked())
            json.text(column.schema->name);
    }
    json.endArray();
}

} // namespace bridge::tools

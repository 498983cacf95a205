#pragma once

#include "guard/core/json_writer.h"
#include "guard/sources/source.h"

namespace bridge::tools {

// The members that list_tables and describe_table share.
void writeSummary(JsonWriter &json, const VisibleTable &table, std::optional<RowCount> count);
void writeColumnNames(JsonWriter &json, const VisibleTable &table);
void writeMaskedColumns(JsonWriter &json, const VisibleTable &table);

} // namespace bridge::tools

#include "guard/policy/table_names.h"

#include <algorithm>

namespace bridge {

sql::Table resolverTable(size_t id, const TableSchema &schema, const TableExposure &exposure,
                         const sql::Dialect &dialect)
{
    sql::Table table{.id = id, .name = schema.name, .keySize = int(schema.primaryKey.size())};
    table.columns.reserve(schema.columns.size() + size_t(schema.implicitColumns.size()));

    // A virtual table's implicit columns can stand for any of the others.
    sql::Column implicit{.restricted = schema.kind == TableKind::Virtual && withholdsColumns(exposure),
                         .implicit = true};
    for (size_t index = 0; index < schema.columns.size(); ++index) {
        const QString &name = schema.columns[index].name;
        const sql::Column &column =
            table.columns.emplace_back(sql::Column{.name = name,
                                                   .key = dialect.fold(name),
                                                   .restricted = exposure.columns[index].mode != ColumnMode::Clear,
                                                   .keyPosition = int(schema.primaryKey.indexOf(name))});
        if (name == schema.rowIdColumn) {
            implicit.restricted = column.restricted;
            implicit.keyPosition = column.keyPosition;
        }
    }
    for (const QString &name : schema.implicitColumns) {
        implicit.name = name;
        implicit.key = dialect.fold(name);
        table.columns.push_back(implicit);
    }
    return table;
}

bool withholdsColumns(const TableExposure &exposure)
{
    return std::ranges::any_of(exposure.columns,
                               [](const ColumnExposure &column) { return column.mode != ColumnMode::Clear; });
}

} // namespace bridge

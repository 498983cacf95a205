#include "guard/policy/projection.h"

#include "guard/policy/masks.h"
#include "guard/sql/rewriter.h"

using namespace Qt::StringLiterals;

namespace bridge {
namespace {

QString visibleValue(const VisibleColumn &column, const QString &raw, const sql::Dialect &dialect)
{
    if (!column.isMasked())
        return raw;
    if (column.mode == ColumnMode::Partial)
        return dialect.partialMaskFunction + u'(' + raw + u')';
    const QString redacted = dialect.quoteText(redactedText);
    return column.opaque ? redacted : "CASE WHEN " + raw + " IS NOT NULL THEN " + redacted + " END";
}

QString ownIndexHint(const sql::Statement &statement, const sql::FromItem &item)
{
    if (item.indexedBy)
        return " INDEXED BY " + statement.dialect->quoteName(statement.spelling(*item.indexedBy));
    return item.notIndexed ? u" NOT INDEXED"_s : QString();
}

TableAccess accessFor(const sql::Statement &statement, const sql::Resolution &resolution, const sql::TableUse &use,
                      const VisibleTable &table)
{
    TableAccess access{.table = &table,
                       .alias = sql::aliasClause(statement, *use.item),
                       .indexHint = ownIndexHint(statement, *use.item),
                       .holdsRawValues = table.path.readsWithheld};
    // `x IN t` has no room for a hint.
    const bool projected =
        table.withholds || table.path.readsWithheld || (use.item->afterIn && !table.path.avoidedIndexes.isEmpty());

    // Columns are picked by name and not by what the resolver bound, so the engine binds as it would on the table.
    for (size_t index = 0; index < table.columns.size(); ++index) {
        const sql::Column &name = table.names.columns[index];
        if (name.implicit ? !use.implicitColumns.contains(index)
                          : !use.allColumns && !resolution.columnKeys.contains(name.key))
            continue;
        const VisibleColumn &column = table.columns[index];
        const auto separator = access.nulls.isEmpty() ? ""_L1 : ", "_L1;
        access.nulls += separator + "NULL AS "_L1 + column.quotedName;
        access.holdsRawValues = access.holdsRawValues || (column.isMasked() && !column.opaque);
        // Qualified, a column that is not there is an error and never a string.
        if (projected)
            access.values += separator
                             + visibleValue(column, table.quotedName + u'.' + column.quotedName, *statement.dialect)
                             + " AS "_L1 + column.quotedName;
    }
    if (access.nulls.isEmpty()) {
        access.nulls = u"NULL"_s;
        access.values = projected ? access.nulls : QString();
    }
    return access;
}

// SQLite labels rowid with the name of the column that it stands for.
OutputColumn outputFor(const sql::Field &field, const Catalog &catalog)
{
    OutputColumn output{.masked = !field.restricted.empty()};
    if (field.implicit && field.base) {
        const VisibleTable &table = catalog.tableOf(*field.base->table);
        if (table.withholds)
            output.label = table.schema->rowIdColumn.isEmpty() ? u"rowid"_s : table.schema->rowIdColumn;
    }
    return output;
}

} // namespace

QString ProjectedQuery::sql(const Precautions &precautions) const
{
    return sql::assemble(pieces, [&](size_t gap) -> QString {
        const TableAccess &access = tables[gap];
        const VisibleTable &table = *access.table;
        const bool withoutIndexes = precautions.withoutIndexes.contains(&table);
        const QString &source = withoutIndexes ? table.path.withoutIndexes : table.qualifiedName;
        const QString &hint = withoutIndexes ? table.path.noIndexHint : access.indexHint;
        if (access.values.isEmpty())
            return source + access.alias + hint;
        // Without the fence, MATCH on a virtual table's clear column would search the withheld ones.
        const bool fenced =
            table.schema->kind == TableKind::Virtual || (access.holdsRawValues && precautions.fenced.contains(&table));
        return "(SELECT "_L1 + access.values + " FROM "_L1 + source + " AS "_L1 + table.quotedName + hint
               + (fenced ? u' ' + dialect->optimiserFence : QString()) + u')' + access.alias;
    });
}

QString ProjectedQuery::outline() const
{
    return sql::assemble(
        pieces, [this](size_t gap) -> QString { return "(SELECT "_L1 + tables[gap].nulls + u')' + tables[gap].alias; });
}

ProjectedQuery project(const sql::Statement &statement, const sql::Resolution &resolution, const Catalog &catalog)
{
    sql::Rewritten rewritten = sql::rewrite(statement, resolution);
    ProjectedQuery query{.dialect = statement.dialect,
                         .explain = statement.explain,
                         .pieces = std::move(rewritten.pieces),
                         .joins = resolution.fromItems > 1 || resolution.selects > 1};
    for (const sql::TableUse *use : rewritten.tables)
        query.tables.push_back(accessFor(statement, resolution, *use, catalog.tableOf(*use->table)));
    if (statement.explain == sql::Explain::No) {
        for (const sql::Field &field : resolution.outputs)
            query.outputs.push_back(outputFor(field, catalog));
    }
    return query;
}

} // namespace bridge

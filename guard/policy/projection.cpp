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
    const sql::Dialect &dialect = *statement.dialect;
    const bool projected = table.withholds || (use.item->afterIn && !table.path.avoidedIndexes.isEmpty());
    // Qualified, a column that is not there is an error and never a string.
    const QString inner = projected ? dialect.quoteName(table.names.name) : QString();

    // Columns are picked by name and not by what the resolver bound, so the engine binds as it would on the table.
    QString values;
    QString nulls;
    for (size_t index = 0; index < table.columns.size(); ++index) {
        const sql::Column &name = table.names.columns[index];
        if (name.implicit ? !use.implicitColumns.contains(index)
                          : !use.allColumns && !resolution.columnKeys.contains(name.key))
            continue;
        const VisibleColumn &column = table.columns[index];
        const auto separator = nulls.isEmpty() ? ""_L1 : ", "_L1;
        nulls += separator + "NULL AS "_L1 + column.quotedName;
        if (projected)
            values += separator + visibleValue(column, inner + u'.' + column.quotedName, dialect) + " AS "_L1
                      + column.quotedName;
    }
    if (nulls.isEmpty())
        values = nulls = u"NULL"_s;

    const QString alias = sql::aliasClause(statement, *use.item);
    const auto read = [&](const QString &source, const QString &hint) -> QString {
        if (!projected)
            return source + alias + hint;
        // Without the fence, MATCH on a clear column would search the withheld ones.
        const QString fence = table.schema->kind == TableKind::Virtual ? u' ' + dialect.optimiserFence : QString();
        return "(SELECT "_L1 + values + " FROM "_L1 + source + " AS "_L1 + inner + hint + fence + u')' + alias;
    };
    return {.table = &table,
            .text = read(table.qualifiedName, ownIndexHint(statement, *use.item)),
            .textWithoutIndexes = table.path.avoidedIndexes.isEmpty()
                                      ? QString()
                                      : read(table.path.withoutIndexes, table.path.noIndexHint),
            .standIn = "(SELECT "_L1 + nulls + u')' + alias};
}

} // namespace

QString ProjectedQuery::sql(const QSet<const VisibleTable *> &withoutIndexes) const
{
    return sql::assemble(pieces, [&](size_t gap) {
        return withoutIndexes.contains(tables[gap].table) ? tables[gap].textWithoutIndexes : tables[gap].text;
    });
}

QString ProjectedQuery::outline() const
{
    return sql::assemble(pieces, [this](size_t gap) { return tables[gap].standIn; });
}

ProjectedQuery project(const sql::Statement &statement, const sql::Resolution &resolution, const Catalog &catalog)
{
    sql::Rewritten rewritten = sql::rewrite(statement, resolution);
    ProjectedQuery query{.explain = statement.explain, .pieces = std::move(rewritten.pieces)};
    for (const sql::TableUse *use : rewritten.tables)
        query.tables.push_back(accessFor(statement, resolution, *use, catalog.tableOf(*use->table)));
    for (const sql::Field &output : resolution.outputs)
        query.maskedOutputs.push_back(!output.restricted.empty());
    return query;
}

} // namespace bridge

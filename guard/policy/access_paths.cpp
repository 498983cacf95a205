#include "guard/policy/access_paths.h"

#include "guard/policy/table_names.h"
#include "guard/sql/parser.h"
#include "guard/sql/rewriter.h"

#include <algorithm>

namespace bridge {

AccessPaths::AccessPaths(const std::vector<TablePolicy> &policies, const std::vector<TableExposure> &exposures,
                         const sql::Dialect &dialect)
    : m_policies(policies), m_exposures(exposures), m_dialect(dialect), m_paths(policies.size())
{
}

const AccessPath &AccessPaths::pathOf(size_t table)
{
    if (!m_paths[table]) {
        const TableSchema &schema = m_policies[table].schema;
        AccessPath path{.withoutIndexes = m_dialect.qualify(schema.name),
                        .reaches = QStringList{schema.name},
                        .reachesVirtualTable = schema.kind == TableKind::Virtual};
        if (schema.kind == TableKind::View)
            followReads(table, path);
        else
            findAvoidedIndexes(table, path);
        m_paths[table] = std::move(path);
    }
    return *m_paths[table];
}

void AccessPaths::findAvoidedIndexes(size_t table, AccessPath &path) const
{
    const TableSchema &schema = m_policies[table].schema;
    QSet<QString> withheld;
    for (size_t column = 0; column < schema.columns.size(); ++column) {
        if (m_exposures[table].columns[column].mode != ColumnMode::Clear)
            withheld += schema.columns[column].name;
    }
    path.noIndexHint = " NOT INDEXED";
    for (const IndexSchema &index : schema.indexes) {
        if (index.clustered) // SQLite ignores NOT INDEXED on such a table.
            path.noIndexHint = " INDEXED BY " + m_dialect.quoteName(index.name);
        else if (std::ranges::any_of(index.columns, [&](const QString &name) { return withheld.contains(name); }))
            path.avoidedIndexes += index.name;
    }
    if (path.avoidedIndexes.isEmpty())
        path.noIndexHint.clear();
}

void AccessPaths::followReads(size_t view, AccessPath &path)
{
    const TableExposure &exposure = m_exposures[view];
    path.computesOnWithheld =
        !exposure.causes.empty() || std::ranges::any_of(exposure.columns, &ColumnExposure::opaque);
    if (std::ranges::find(exposure.causes, Cause::Kind::NotAnalysed, &Cause::kind) != exposure.causes.end()) {
        path.reaches.reset();
        path.reachesVirtualTable = path.readsWithheld = path.hasInnerResults = true;
        return;
    }
    path.readsWithheld = exposure.readsWithheld;
    path.hasInnerResults = exposure.hasSubqueries;
    for (const size_t table : exposure.reads) {
        const AccessPath &inner = pathOf(table);
        path.avoidedIndexes += inner.avoidedIndexes;
        path.reachesVirtualTable = path.reachesVirtualTable || inner.reachesVirtualTable;
        path.readsWithheld = path.readsWithheld || inner.readsWithheld;
        path.hasInnerResults = path.hasInnerResults || m_policies[table].schema.kind == TableKind::View;
        path.computesOnWithheld = path.computesOnWithheld || inner.computesOnWithheld;
        if (path.reaches && inner.reaches) {
            *path.reaches += *inner.reaches;
            path.reaches->removeDuplicates();
        } else {
            path.reaches.reset();
        }
    }
    path.avoidedIndexes.removeDuplicates();
    if (!path.avoidedIndexes.isEmpty())
        path.withoutIndexes = inlineView(view);
}

// An index hint on a view does not reach its tables, so the view is written out with hints of its own.
QString AccessPaths::inlineView(size_t view)
{
    QHash<QString, sql::Table> tables;
    for (const size_t table : m_exposures[view].reads) {
        const TableSchema &schema = m_policies[table].schema;
        tables[m_dialect.fold(schema.name)] = resolverTable(table, schema, m_exposures[table], m_dialect);
    }
    const TableSchema &schema = m_policies[view].schema;
    const sql::Statement statement = sql::parseView(schema.definition, m_dialect);
    sql::Resolution resolution = sql::resolve(statement, [&](const QString &key) {
        const auto found = tables.constFind(key);
        return found == tables.cend() ? nullptr : &*found;
    });
    // Left as "words", they could be taken for columns of the query around the view.
    for (const auto &path : resolution.unknownColumns)
        resolution.quotedStrings.insert(path.front().token);

    const sql::Rewritten rewritten = sql::rewrite(statement, resolution);
    const QString body = sql::assemble(rewritten.pieces, [&](size_t gap) {
        const sql::TableUse &use = *rewritten.tables[gap];
        const AccessPath &path = pathOf(use.table->id);
        return path.withoutIndexes + sql::aliasClause(statement, *use.item)
               + (use.item->afterIn ? QString() : path.noIndexHint);
    });

    QStringList columns;
    for (const ColumnSchema &column : schema.columns)
        columns += m_dialect.quoteName(column.name);
    const QString name = m_dialect.quoteName(schema.name);
    return "(WITH " + name + u'(' + columns.join(u',') + ") AS (" + body + ") SELECT * FROM " + name + u')';
}

} // namespace bridge

#include "guard/policy/catalog.h"

#include "guard/core/result.h"
#include "guard/policy/table_names.h"

#include <algorithm>

namespace bridge {
namespace {

VisibleTable makeVisible(size_t id, const TableSchema &schema, const TableExposure &exposure,
                         const sql::Dialect &dialect)
{
    VisibleTable table{.schema = &schema,
                       .names = resolverTable(id, schema, exposure, dialect),
                       .withholds = withholdsColumns(exposure),
                       .quotedName = dialect.quoteName(schema.name),
                       .qualifiedName = dialect.qualify(schema.name)};
    const std::vector<sql::Column> all = std::exchange(table.names.columns, {});
    for (size_t index = 0; index < all.size(); ++index) {
        const sql::Column &column = all[index];
        if (column.implicit ? column.restricted : exposure.columns[index].mode == ColumnMode::Hidden) {
            table.hiddenKeys += column.key;
            continue;
        }
        VisibleColumn visible{.quotedName = dialect.quoteName(column.name)};
        if (!column.implicit) {
            visible.schema = &schema.columns[index];
            visible.mode = exposure.columns[index].mode;
            visible.opaque = exposure.columns[index].opaque;
        }
        // An opaque column is **** even where it is NULL.
        table.names.columns.emplace_back(column).mayBeTested = !visible.opaque;
        table.columns.push_back(std::move(visible));
    }
    return table;
}

} // namespace

const VisibleColumn *VisibleTable::findColumn(const QString &key) const
{
    const auto found = std::ranges::find(names.columns, key, &sql::Column::key);
    return found == names.columns.end() ? nullptr : &columns[size_t(found - names.columns.begin())];
}

std::vector<const IndexSchema *> VisibleTable::visibleIndexes() const
{
    std::vector<const IndexSchema *> indexes;
    for (const IndexSchema &index : schema->indexes) {
        if (!index.clustered && !path.avoidedIndexes.contains(index.name))
            indexes.push_back(&index);
    }
    return indexes;
}

Catalog::Catalog(std::vector<TablePolicy> policies, const sql::Dialect &dialect)
    : m_dialect(dialect), m_policies(std::move(policies))
{
    const std::vector<TableExposure> exposures = deriveExposure(m_policies, dialect);
    AccessPaths paths(m_policies, exposures, dialect);
    for (size_t index = 0; index < m_policies.size(); ++index) {
        const TableSchema &schema = m_policies[index].schema;
        const TableExposure &exposure = exposures[index];
        m_withholdsAnything = m_withholdsAnything || !exposure.visible || withholdsColumns(exposure);
        if (!exposure.visible) {
            m_hiddenKeys += dialect.fold(schema.name);
            continue;
        }
        m_byKey[dialect.fold(schema.name)] = m_tables.size();
        m_tables.push_back(makeVisible(m_tables.size(), schema, exposure, dialect));
        m_tables.back().path = paths.pathOf(index);
    }
}

const VisibleTable *Catalog::find(const QString &key) const
{
    const auto found = m_byKey.constFind(key);
    return found == m_byKey.cend() ? nullptr : &m_tables[*found];
}

const VisibleTable &Catalog::require(const QString &name) const
{
    if (const VisibleTable *table = find(m_dialect.fold(name)))
        return *table;
    throw Failure(whyMissing(name));
}

Problem Catalog::whyMissing(const QString &spelling) const
{
    QString key = m_dialect.fold(spelling);
    if (key.startsWith(m_dialect.defaultSchema + u'.') && !m_hiddenKeys.contains(key))
        key.remove(0, m_dialect.defaultSchema.size() + 1);
    if (m_hiddenKeys.contains(key))
        return {Reason::HiddenTable, {spelling}};
    const bool isCatalog =
        std::ranges::any_of(m_dialect.catalogPrefixes, [&](const QString &prefix) { return key.startsWith(prefix); });
    return {isCatalog ? Reason::CatalogTable : Reason::UnknownTable, {spelling}};
}

} // namespace bridge

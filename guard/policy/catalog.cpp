#include "guard/policy/catalog.h"

#include "guard/core/result.h"
#include "guard/policy/table_names.h"

#include <algorithm>
#include <atomic>

namespace bridge {
namespace {

std::atomic<quint64> catalogsMade = 0;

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
        if (!index.clustered && !avoidedIndexes.contains(index.name))
            indexes.push_back(&index);
    }
    return indexes;
}

Catalog::Catalog(std::vector<TablePolicy> policies, const sql::Dialect &dialect)
    : m_dialect(dialect), m_serial(++catalogsMade), m_policies(std::move(policies)), m_builder(m_policies, dialect)
{
    for (size_t index = 0; index < m_policies.size(); ++index) {
        const QString key = dialect.fold(m_policies[index].schema.name);
        const TableExposure &exposure = m_builder.exposureOf(index);
        m_withholdsAnything = m_withholdsAnything || !exposure.visible || withholdsColumns(exposure);
        if (exposure.visible) {
            m_byKey[key] = m_tables.size();
            m_tables.push_back(m_builder.withoutHiddenColumns(index, m_tables.size()));
        } else {
            m_hiddenKeys += key;
        }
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
    return {m_dialect.isCatalog(key) ? Reason::CatalogTable : Reason::UnknownTable, {spelling}};
}

} // namespace bridge

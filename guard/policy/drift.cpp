#include "guard/policy/drift.h"

#include "guard/policy/default_modes.h"
#include "guard/policy/exposure.h"
#include "guard/sql/dialect.h"

#include <QHash>

#include <algorithm>

namespace bridge {
namespace {

class Reconciler {
public:
    Reconciler(const std::vector<TablePolicy> &stored, const QStringList &maskWords, const sql::Dialect &dialect)
        : m_stored(stored), m_maskWords(maskWords), m_dialect(dialect)
    {
        for (const TablePolicy &table : stored)
            m_byKey[dialect.fold(table.schema.name)] = &table;
    }

    TablePolicy carryOver(const TableSchema &live) const
    {
        const TablePolicy *known = m_byKey.value(m_dialect.fold(live.name));
        TablePolicy table = known ? *known : TablePolicy{.awaitsReview = true};
        table.schema = live;
        if (known && known->schema.columns == live.columns && !isRedefined(known->schema, live))
            return table;

        const QStringList before = known ? columnKeys(known->schema) : QStringList();
        const QStringList now = columnKeys(live);
        if (known && (isRedefined(known->schema, live) || isRearranged(before, now) || isAnotherTable(*known, now))) {
            table.awaitsReview = true;
            table.acknowledged.clear();
        }

        table.columns.clear();
        for (size_t position = 0; position < live.columns.size(); ++position) {
            const ColumnSchema &column = live.columns[position];
            const qsizetype was = before.indexOf(now[qsizetype(position)]);
            if (was < 0) {
                table.columns.push_back({modeByName(column, m_maskWords), !table.awaitsReview});
                continue;
            }
            ColumnPolicy policy = known->columns[size_t(was)];
            const ColumnSchema &old = known->schema.columns[size_t(was)];
            const bool changed = old.generatedAs != column.generatedAs
                                 || (live.kind == TableKind::Table && old.type.toLower() != column.type.toLower())
                                 || tookWithheldPlace(*known, before, now, position);
            policy.awaitsReview = policy.awaitsReview || (changed && !table.awaitsReview);
            if (changed || table.awaitsReview)
                policy.acknowledged.clear();
            table.columns.push_back(policy);
        }
        return table;
    }

    bool hasChanged(const Schema &live) const
    {
        const auto isKnown = [this](const TableSchema &table) {
            const TablePolicy *known = m_byKey.value(m_dialect.fold(table.name));
            return known && known->schema == table;
        };
        return !m_stored.empty() && (live.size() != m_stored.size() || !std::ranges::all_of(live, isKnown));
    }

    // A column can lose its mask through a change elsewhere: its foreign key is dropped, or its parent is renamed.
    void holdBackWhatLoosened(std::vector<TablePolicy> &tables) const
    {
        const std::vector<TableExposure> before = deriveExposure(m_stored, m_dialect);
        const std::vector<TableExposure> after = deriveExposure(tables, m_dialect);
        for (size_t index = 0; index < tables.size(); ++index) {
            TablePolicy &table = tables[index];
            const TablePolicy *known = m_byKey.value(m_dialect.fold(table.schema.name));
            if (!known || table.awaitsReview)
                continue;
            const TableExposure &was = before[size_t(known - m_stored.data())];
            table.awaitsReview = after[index].visible && !was.visible;
            const QStringList knownKeys = columnKeys(known->schema);
            for (size_t column = 0; column < table.columns.size(); ++column) {
                const qsizetype position = knownKeys.indexOf(m_dialect.fold(table.schema.columns[column].name));
                if (position >= 0 && after[index].columns[column].mode < was.columns[size_t(position)].mode)
                    table.columns[column].awaitsReview = true;
            }
        }
    }

private:
    QStringList columnKeys(const TableSchema &table) const
    {
        QStringList keys;
        for (const ColumnSchema &column : table.columns)
            keys += m_dialect.fold(column.name);
        return keys;
    }

    static bool isRedefined(const TableSchema &known, const TableSchema &live)
    {
        return known.kind != live.kind || known.definition != live.definition;
    }

    // Columns changed places, or so few are left that this is a different table.
    static bool isRearranged(const QStringList &before, const QStringList &now)
    {
        std::vector<qsizetype> survivors;
        for (const QString &key : now) {
            if (const qsizetype was = before.indexOf(key); was >= 0)
                survivors.push_back(was);
        }
        const qsizetype kept = std::ssize(survivors);
        return !std::ranges::is_sorted(survivors) || (kept < now.size() && kept * 2 < before.size());
    }

    // Another known table may have been renamed into this one's place.
    bool isAnotherTable(const TablePolicy &known, const QStringList &now) const
    {
        return columnKeys(known.schema) != now && std::ranges::any_of(m_stored, [&](const TablePolicy &other) {
                   return !other.visible && std::ssize(other.schema.columns) == now.size()
                          && columnKeys(other.schema) == now;
               });
    }

    // Renaming note to old_note and then salary to note leaves a known name on withheld data.
    static bool tookWithheldPlace(const TablePolicy &known, const QStringList &before, const QStringList &now,
                                  size_t position)
    {
        if (now.size() < before.size() || position >= known.columns.size())
            return false;
        const ColumnPolicy &occupant = known.columns[position];
        return (occupant.mode != ColumnMode::Clear || occupant.awaitsReview)
               && !now.contains(before[qsizetype(position)]);
    }

    const std::vector<TablePolicy> &m_stored;
    const QStringList &m_maskWords;
    const sql::Dialect &m_dialect;
    QHash<QString, const TablePolicy *> m_byKey;
};

} // namespace

std::vector<TablePolicy> reconcile(const std::vector<TablePolicy> &stored, const Schema &live,
                                   const QStringList &maskWords, const sql::Dialect &dialect)
{
    const Reconciler reconciler(stored, maskWords, dialect);
    std::vector<TablePolicy> tables;
    tables.reserve(live.size());
    for (const TableSchema &table : live)
        tables.push_back(reconciler.carryOver(table));
    if (reconciler.hasChanged(live))
        reconciler.holdBackWhatLoosened(tables);
    return tables;
}

} // namespace bridge

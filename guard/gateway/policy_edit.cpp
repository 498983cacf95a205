#include "guard/gateway/policy_edit.h"

#include "guard/sources/source.h"

#include <QJsonArray>

#include <utility>

namespace bridge {
namespace {

// Returns whether that changed anything.
bool acknowledgeCauses(QStringList &acknowledged, const std::vector<Cause> &causes)
{
    QStringList keys;
    for (const Cause &cause : causes)
        keys += cause.key();
    return std::exchange(acknowledged, keys) != keys;
}

QJsonObject choicesOf(const TablePolicy &table)
{
    QJsonObject columns;
    for (size_t index = 0; index < table.columns.size(); ++index) {
        const ColumnPolicy &column = table.columns[index];
        QString choice = column.awaitsReview ? "awaits review" : nameOf(column.mode);
        if (!column.acknowledged.isEmpty())
            choice += " despite " + column.acknowledged.join(", ");
        columns[table.schema.columns[index].name] = choice;
    }
    return {{"visible", table.visible && !table.awaitsReview},
            {"awaits_review", table.awaitsReview},
            {"despite", QJsonArray::fromStringList(table.acknowledged)},
            {"columns", columns}};
}

QJsonObject membersNotIn(const QJsonObject &object, const QJsonObject &other)
{
    QJsonObject different;
    for (auto member = object.begin(); member != object.end(); ++member) {
        QJsonValue value = member.value();
        if (value == other[member.key()])
            continue;
        if (value.isObject())
            value = membersNotIn(value.toObject(), other[member.key()].toObject());
        if (!value.isObject() || !value.toObject().isEmpty())
            different[member.key()] = value;
    }
    return different;
}

} // namespace

PolicyEdit::PolicyEdit(const SourceConfig &source, std::vector<TablePolicy> tables)
    : m_sourceName(source.name), m_dialect(dialectOf(source.kind)), m_tables(std::move(tables))
{
    for (size_t index = 0; index < m_tables.size(); ++index)
        m_byKey[m_dialect.fold(m_tables[index].schema.name)] = index;
}

void PolicyEdit::apply(const std::vector<TableChange> &changes)
{
    for (const TableChange &change : changes) {
        TablePolicy &table = m_tables[tableIndex(change.table)];
        if (change.visible) {
            table.visible = *change.visible;
            table.awaitsReview = false;
            if (!table.visible)
                table.acknowledged.clear();
        }
        for (const ColumnChange &column : change.columns)
            table.columns[columnIndex(table, column.column)] = {column.mode};
    }
    // Showing one view takes a cause away from the views over it, and that must not stay acknowledged. Each round
    // settles one more level of them.
    for (size_t round = 0; round <= changes.size() && acknowledge(changes); ++round) {
    }
}

// Returns whether that changed anything.
bool PolicyEdit::acknowledge(const std::vector<TableChange> &changes)
{
    const std::vector<TableExposure> exposures = deriveExposure(m_tables, m_dialect);
    bool changed = false;
    for (const TableChange &change : changes) {
        if (!change.deliberate)
            continue;
        const size_t index = tableIndex(change.table);
        TablePolicy &table = m_tables[index];
        if (change.visible.value_or(false))
            changed = acknowledgeCauses(table.acknowledged, exposures[index].causes) || changed;
        for (const ColumnChange &column : change.columns) {
            const size_t position = columnIndex(table, column.column);
            const ColumnExposure &exposure = exposures[index].columns[position];
            ColumnPolicy &policy = table.columns[position];
            // Choosing the mode that it has anyway overrides nothing.
            if (policy.mode < exposure.mode || !policy.acknowledged.isEmpty())
                changed = acknowledgeCauses(policy.acknowledged, exposure.causes) || changed;
        }
    }
    return changed;
}

size_t PolicyEdit::tableIndex(const QString &name) const
{
    const auto found = m_byKey.constFind(m_dialect.fold(name));
    if (found == m_byKey.cend())
        fail(Reason::TableNotFound, {m_sourceName, name});
    return *found;
}

size_t PolicyEdit::columnIndex(const TablePolicy &table, const QString &name) const
{
    const QString key = m_dialect.fold(name);
    for (size_t index = 0; index < table.columns.size(); ++index) {
        if (m_dialect.fold(table.schema.columns[index].name) == key)
            return index;
    }
    fail(Reason::ColumnNotFound, {table.schema.name, name});
}

QJsonObject describeDifference(const std::vector<TablePolicy> &tables, const std::vector<TablePolicy> &other)
{
    QHash<QString, const TablePolicy *> others;
    for (const TablePolicy &table : other)
        others[table.schema.name] = &table;

    QMap<QString, QJsonObject> sorted; // QJsonObject inserts quickly only at its end.
    for (const TablePolicy &table : tables) {
        const TablePolicy *counterpart = others.value(table.schema.name);
        if (counterpart && *counterpart == table)
            continue;
        const QJsonObject unremarkable{{"awaits_review", false}, {"despite", QJsonArray()}};
        sorted[table.schema.name] =
            membersNotIn(choicesOf(table), counterpart ? choicesOf(*counterpart) : unremarkable);
    }
    QJsonObject difference;
    for (auto table = sorted.cbegin(); table != sorted.cend(); ++table) {
        if (!table->isEmpty())
            difference[table.key()] = *table;
    }
    return difference;
}

} // namespace bridge

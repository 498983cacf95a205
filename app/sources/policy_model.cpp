#include "app/sources/policy_model.h"

#include "app/sources/policy_text.h"
#include "app/widgets/label.h"

namespace bridge {
namespace {

// A column's index holds its table's row plus one.
constexpr quintptr tableLevel = 0;

bool haveSameRows(const SourceOverview &one, const SourceOverview &other)
{
    return one.config.id == other.config.id
           && std::ranges::equal(one.tables, other.tables, [](const TableOverview &left, const TableOverview &right) {
                  return left.policy.schema == right.policy.schema;
              });
}

bool lookAlike(const TableOverview &one, const TableOverview &other)
{
    const auto sameColumn = [](const ColumnExposure &left, const ColumnExposure &right) {
        return left.mode == right.mode && left.causes == right.causes;
    };
    return one.policy == other.policy && one.exposure.visible == other.exposure.visible
           && one.exposure.causes == other.exposure.causes
           && std::ranges::equal(one.exposure.columns, other.exposure.columns, sameColumn);
}

} // namespace

QString PolicyItem::explanation() const
{
    return column ? PolicyText::explanation(*table, *column) : PolicyText::explanation(*table);
}

void PolicyModel::setSource(SourceSnapshot source)
{
    constexpr size_t mostUpdatedInPlace = 50; // Beyond that, a reset is quicker for the filter and the view.
    const bool sameRows = m_source && source && haveSameRows(*m_source, *source);
    std::vector<int> changed;
    for (int row = 0; sameRows && row < rowCount(); ++row) {
        if (!lookAlike(m_source->tables[row], source->tables[row]))
            changed.push_back(row);
    }
    if (!sameRows || changed.size() > mostUpdatedInPlace) {
        beginResetModel();
        m_source = std::move(source);
        endResetModel();
        return;
    }
    m_source = std::move(source);
    for (const int row : changed) {
        const QModelIndex table = index(row, NameColumn);
        emit dataChanged(table, index(row, AccessColumn));
        if (rowCount(table) > 0)
            emit dataChanged(index(0, NameColumn, table), index(rowCount(table) - 1, AccessColumn, table));
    }
}

PolicyItem PolicyModel::itemAt(const QModelIndex &index)
{
    if (!index.isValid())
        return {};
    if (const auto *filter = qobject_cast<const QAbstractProxyModel *>(index.model()))
        return itemAt(filter->mapToSource(index));
    const auto &tables = static_cast<const PolicyModel *>(index.model())->m_source->tables;
    if (index.internalId() == tableLevel)
        return {&tables[index.row()]};
    return {&tables[index.internalId() - 1], index.row()};
}

QModelIndex PolicyModel::index(int row, int column, const QModelIndex &parent) const
{
    if (!hasIndex(row, column, parent))
        return {};
    return createIndex(row, column, parent.isValid() ? parent.row() + 1 : tableLevel);
}

QModelIndex PolicyModel::parent(const QModelIndex &child) const
{
    if (!child.isValid() || child.internalId() == tableLevel)
        return {};
    return createIndex(static_cast<int>(child.internalId() - 1), NameColumn, tableLevel);
}

int PolicyModel::rowCount(const QModelIndex &parent) const
{
    if (!parent.isValid())
        return m_source ? static_cast<int>(m_source->tables.size()) : 0;
    if (parent.internalId() != tableLevel || parent.column() != NameColumn)
        return 0;
    return static_cast<int>(m_source->tables[parent.row()].policy.columns.size());
}

int PolicyModel::columnCount(const QModelIndex &) const
{
    return ColumnCount;
}

QVariant PolicyModel::data(const QModelIndex &index, int role) const
{
    const PolicyItem item = itemAt(index);
    if (!item.table)
        return {};
    const auto access = [&item] {
        if (item.column)
            return PolicyText::modePill(effectiveMode(*item.table, *item.column)).text;
        return item.table->exposure.visible ? tr("Visible") : tr("Hidden");
    };
    switch (role) {
    case Qt::DisplayRole:
        return index.column() == NameColumn ? item.name() : access();
    case Qt::AccessibleTextRole:
        return item.name() + ", " + access();
    case Qt::AccessibleDescriptionRole:
        return item.explanation();
    case Qt::ToolTipRole:
        if (const QString explanation = item.explanation(); !explanation.isEmpty())
            return plainToolTip(explanation);
        return plainToolTip(index.data().toString());
    default:
        return {};
    }
}

void PolicyFilter::setFilter(const QString &text, PolicyScope scope)
{
    // This resets. Invalidating instead carries every selected row across, which takes seconds for thousands.
    QAbstractItemModel *policy = sourceModel();
    setSourceModel(nullptr);
    m_text = text.trimmed();
    m_scope = scope;
    setSourceModel(policy);
}

bool PolicyFilter::isListedForColumns(const TableOverview &table) const
{
    return !acceptsItself(table);
}

bool PolicyFilter::filterAcceptsRow(int row, const QModelIndex &parent) const
{
    const PolicyItem item = PolicyModel::itemAt(sourceModel()->index(row, PolicyModel::NameColumn, parent));
    if (acceptsItself(*item.table))
        return true;
    if (item.column)
        return acceptsColumn(*item.table, *item.column);
    for (size_t column = 0; column < item.table->policy.columns.size(); ++column) {
        if (acceptsColumn(*item.table, column))
            return true;
    }
    return false;
}

bool PolicyFilter::acceptsItself(const TableOverview &table) const
{
    const bool inScope = m_scope == PolicyScope::All || (m_scope == PolicyScope::Visible && table.exposure.visible)
                         || (m_scope == PolicyScope::Hidden && !table.exposure.visible)
                         || (m_scope == PolicyScope::AwaitingReview && table.policy.awaitsReview);
    return inScope && table.policy.schema.name.contains(m_text, Qt::CaseInsensitive);
}

bool PolicyFilter::acceptsColumn(const TableOverview &table, size_t column) const
{
    const ColumnMode mode = effectiveMode(table, column);
    const bool inScope = m_scope == PolicyScope::All || (m_scope == PolicyScope::Visible && table.exposure.visible)
                         || (m_scope == PolicyScope::Hidden && (!table.exposure.visible || mode == ColumnMode::Hidden))
                         || (m_scope == PolicyScope::Masked && table.exposure.visible && mode != ColumnMode::Clear)
                         || (m_scope == PolicyScope::AwaitingReview && table.policy.columns[column].awaitsReview);
    return inScope
           && (table.policy.schema.columns[column].name.contains(m_text, Qt::CaseInsensitive)
               || table.policy.schema.name.contains(m_text, Qt::CaseInsensitive));
}

} // namespace bridge

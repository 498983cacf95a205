#pragma once

#include "app/core/app_state.h"

#include <QSortFilterProxyModel>

namespace bridge {

// A table, or one of its columns. Valid until the model is given another snapshot.
struct PolicyItem {
    const TableOverview *table = nullptr;
    std::optional<size_t> column;

    QString tableName() const { return table->policy.schema.name; }
    QString name() const { return column ? table->policy.schema.columns[*column].name : tableName(); }
    QString explanation() const;
};

// A source's tables, each with its columns beneath it.
class PolicyModel : public QAbstractItemModel {
    Q_OBJECT

public:
    enum Column { NameColumn, AccessColumn, ColumnCount };

    using QAbstractItemModel::QAbstractItemModel;

    // Resets only if tables or columns have come or gone, or many have changed.
    void setSource(SourceSnapshot source);
    const SourceSnapshot &source() const { return m_source; }

    // Also takes an index of a PolicyFilter.
    static PolicyItem itemAt(const QModelIndex &index);

    QModelIndex index(int row, int column, const QModelIndex &parent = {}) const override;
    QModelIndex parent(const QModelIndex &child) const override;
    int rowCount(const QModelIndex &parent = {}) const override;
    int columnCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;

private:
    SourceSnapshot m_source;
};

enum class PolicyScope { All, Visible, Hidden, Masked, AwaitingReview };

// Keeps a table that matches, with its columns, and a column that matches, with its table.
class PolicyFilter : public QSortFilterProxyModel {
public:
    using QSortFilterProxyModel::QSortFilterProxyModel;

    void setFilter(const QString &text, PolicyScope scope);
    // Whether a table is listed for some of its columns, which should then be on show.
    bool isListedForColumns(const TableOverview &table) const;

protected:
    bool filterAcceptsRow(int row, const QModelIndex &parent) const override;

private:
    bool acceptsItself(const TableOverview &table) const;
    bool acceptsColumn(const TableOverview &table, size_t column) const;

    QString m_text;
    PolicyScope m_scope = PolicyScope::All;
};

} // namespace bridge

#pragma once

#include "app/sources/policy_model.h"

#include <QWidget>

class QComboBox;
class QLineEdit;
class QMenu;
class QPushButton;

namespace bridge {

class EmptyState;
class PolicyView;

// The searchable tree of tables and columns, with its bulk actions. It asks for changes, and makes none.
class PolicyTree : public QWidget {
    Q_OBJECT

public:
    PolicyTree();

    // Keeps the owner's place if it is the same source.
    void setSource(const SourceSnapshot &source);
    const SourceSnapshot &source() const { return m_model->source(); }
    void setScope(PolicyScope scope);
    void focusSearch();
    PolicyItem currentItem() const;

signals:
    void changesRequested(const std::vector<bridge::TableChange> &changes);
    // Another item is current, or its policy may have changed.
    void currentItemChanged();

private:
    void retranslate();
    void rememberPlace();
    void restorePlace();
    void refilter();
    void refreshActions();
    void useControl(const QModelIndex &index);
    void showContextMenu(const QPoint &position);
    void addModeActions(QMenu &menu, const std::vector<PolicyItem> &items);
    void requestVisibility(const std::vector<PolicyItem> &items, bool visible);
    std::vector<PolicyItem> selectedItems() const;

    PolicyModel *m_model;
    PolicyFilter *m_filter;
    PolicyView *m_view;
    EmptyState *m_nothing;
    QLineEdit *m_search;
    QComboBox *m_scope;
    QPushButton *m_selectAll;
    QPushButton *m_show;
    QPushButton *m_hide;
    QPushButton *m_mode;

    // The owner's place, by name, across a reset.
    QSet<QString> m_expanded;
    QString m_currentTable;
};

} // namespace bridge

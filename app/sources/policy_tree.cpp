#include "app/sources/policy_tree.h"

#include "app/core/language.h"
#include "app/sources/policy_text.h"
#include "app/sources/policy_view.h"
#include "app/widgets/controls.h"
#include "app/widgets/empty_state.h"

#include <QMenu>

namespace bridge {
namespace {

bool isColumnItem(const PolicyItem &item)
{
    return item.column.has_value();
}

// The first that withholds a column, or else the first.
QString mostTellingTable(const SourceOverview &source)
{
    const auto isWithheld = [](const ColumnExposure &column) { return column.mode != ColumnMode::Clear; };
    for (const TableOverview &table : source.tables) {
        if (table.exposure.visible && std::ranges::any_of(table.exposure.columns, isWithheld))
            return table.policy.schema.name;
    }
    return source.tables.empty() ? QString() : source.tables.front().policy.schema.name;
}

QMenu *transientMenu(QWidget *parent)
{
    auto *menu = new QMenu(parent);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    return menu;
}

} // namespace

PolicyTree::PolicyTree()
    : m_model(new PolicyModel(this)),
      m_filter(new PolicyFilter(this)),
      m_nothing(new EmptyState(Glyph::Search)),
      m_search(searchField()),
      m_scope(comboBox()),
      m_selectAll(button(ButtonKind::Quiet)),
      m_show(button(ButtonKind::Quiet, Glyph::Eye)),
      m_hide(button(ButtonKind::Quiet, Glyph::EyeOff)),
      m_mode(button(ButtonKind::Quiet, Glyph::Lock))
{
    m_filter->setSourceModel(m_model);
    m_view = new PolicyView(m_filter);
    for (int scope = 0; scope <= static_cast<int>(PolicyScope::AwaitingReview); ++scope)
        m_scope->addItem({});
    setLayout(column({row({{m_search, 1}, m_scope}),
                      {m_view, 1},
                      {m_nothing, 1},
                      rule(),
                      row({m_selectAll, Stretch{}, m_show, m_hide, m_mode}, 2)}));

    connect(m_search, &QLineEdit::textChanged, this, &PolicyTree::refilter);
    connect(m_scope, &QComboBox::currentIndexChanged, this, &PolicyTree::refilter);
    connect(m_view, &PolicyView::controlUsed, this, &PolicyTree::useControl);
    connect(m_view, &QWidget::customContextMenuRequested, this, &PolicyTree::showContextMenu);
    connect(m_view->selectionModel(), &QItemSelectionModel::selectionChanged, this, &PolicyTree::refreshActions);
    connect(m_view->selectionModel(), &QItemSelectionModel::currentChanged, this, &PolicyTree::currentItemChanged);
    connect(m_selectAll, &QPushButton::clicked, m_view, &QTreeView::selectAll);
    connect(m_show, &QPushButton::clicked, this, [this] { requestVisibility(selectedItems(), true); });
    connect(m_hide, &QPushButton::clicked, this, [this] { requestVisibility(selectedItems(), false); });
    connect(m_mode, &QPushButton::clicked, this, [this] {
        QMenu *menu = transientMenu(this);
        addModeActions(*menu, selectedItems());
        menu->popup(m_mode->mapToGlobal(QPoint(0, -menu->sizeHint().height())));
    });
    translated(this, [this] { retranslate(); });
    refreshActions();
}

void PolicyTree::setSource(const SourceSnapshot &source)
{
    const bool isSame = source && m_model->source() && source->config.id == m_model->source()->config.id;
    rememberPlace();
    if (!isSame) {
        m_currentTable = source ? mostTellingTable(*source) : QString();
        m_expanded = {m_currentTable};
        const QSignalBlocker quietSearch(m_search);
        const QSignalBlocker quietScope(m_scope);
        m_search->clear();
        m_scope->setCurrentIndex(0);
        m_filter->setFilter({}, PolicyScope::All);
    }
    m_model->setSource(source);
    if (!m_view->currentIndex().isValid())
        restorePlace();
    refreshActions();
    emit currentItemChanged();
}

void PolicyTree::setScope(PolicyScope scope)
{
    m_search->clear();
    m_scope->setCurrentIndex(static_cast<int>(scope));
}

void PolicyTree::focusSearch()
{
    m_search->setFocus(Qt::ShortcutFocusReason);
    m_search->selectAll();
}

PolicyItem PolicyTree::currentItem() const
{
    return PolicyModel::itemAt(m_view->currentIndex());
}

void PolicyTree::retranslate()
{
    m_search->setPlaceholderText(tr("Find a table or column"));
    m_search->setAccessibleName(m_search->placeholderText());
    const QStringList scopes{tr("All"), tr("Visible"), tr("Hidden"), tr("Masked"), tr("To review")};
    for (int scope = 0; scope < scopes.size(); ++scope)
        m_scope->setItemText(scope, scopes[scope]);
    m_scope->setAccessibleName(tr("Which tables and columns to list"));
    m_view->setAccessibleName(tr("Tables and columns"));
    m_view->setAccessibleDescription(tr("Space switches a table on or off, or chooses a column's mode."));
    m_nothing->setText(tr("Nothing to list"), tr("No table or column matches."));
    m_selectAll->setText(tr("Select all"));
    m_show->setText(tr("Show"));
    describe(m_show, tr("Show the selected tables"));
    m_hide->setText(tr("Hide"));
    describe(m_hide, tr("Hide the selected tables"));
    m_mode->setText(tr("Mode"));
    describe(m_mode, tr("Set the mode of the selected columns"));
}

void PolicyTree::rememberPlace()
{
    if (const PolicyItem current = currentItem(); current.table)
        m_currentTable = current.tableName();
    for (int line = 0; line < m_filter->rowCount(); ++line) {
        const QModelIndex index = m_filter->index(line, 0);
        const PolicyItem item = PolicyModel::itemAt(index);
        if (m_filter->isListedForColumns(*item.table))
            continue;
        if (m_view->isExpanded(index))
            m_expanded.insert(item.tableName());
        else
            m_expanded.remove(item.tableName());
    }
}

void PolicyTree::restorePlace()
{
    QModelIndex current = m_filter->index(0, 0);
    // With a layout pending, the view only notes each expansion.
    m_view->scheduleLayout();
    for (int line = 0; line < m_filter->rowCount(); ++line) {
        const QModelIndex index = m_filter->index(line, 0);
        const PolicyItem item = PolicyModel::itemAt(index);
        if (m_expanded.contains(item.tableName()) || m_filter->isListedForColumns(*item.table))
            m_view->expand(index);
        if (item.tableName() == m_currentTable)
            current = index;
    }
    m_view->setCurrentIndex(current);
}

void PolicyTree::refilter()
{
    rememberPlace();
    m_filter->setFilter(m_search->text(), static_cast<PolicyScope>(m_scope->currentIndex()));
    restorePlace();
    refreshActions();
    emit currentItemChanged();
}

void PolicyTree::refreshActions()
{
    bool hasTables = false;
    bool hasColumns = false;
    for (const QItemSelectionRange &range : m_view->selectionModel()->selection())
        (range.parent().isValid() ? hasColumns : hasTables) = true;
    m_show->setEnabled(hasTables);
    m_hide->setEnabled(hasTables);
    m_mode->setEnabled(hasColumns);

    const bool isEmpty = m_filter->rowCount() == 0;
    m_selectAll->setEnabled(!isEmpty);
    m_view->setVisible(!isEmpty);
    m_nothing->setVisible(isEmpty);
}

void PolicyTree::useControl(const QModelIndex &index)
{
    const PolicyItem item = PolicyModel::itemAt(index);
    if (!item.column) {
        requestVisibility({item}, !item.table->exposure.visible);
        return;
    }
    QMenu *menu = transientMenu(this);
    addModeActions(*menu, {item});
    menu->popup(m_view->viewport()->mapToGlobal(m_view->controlRect(index).bottomLeft()));
}

void PolicyTree::showContextMenu(const QPoint &position)
{
    const std::vector<PolicyItem> items = selectedItems();
    if (items.empty())
        return;
    QMenu *menu = transientMenu(this);
    if (m_show->isEnabled()) {
        for (QPushButton *bulk : {m_show, m_hide})
            menu->addAction(bulk->icon(), bulk->accessibleName(), bulk, &QPushButton::click);
        menu->addSeparator();
    }
    addModeActions(*menu, items);
    menu->popup(m_view->viewport()->mapToGlobal(position));
}

void PolicyTree::addModeActions(QMenu &menu, const std::vector<PolicyItem> &items)
{
    if (std::ranges::none_of(items, isColumnItem))
        return;
    for (const ColumnMode mode : {ColumnMode::Clear, ColumnMode::Partial, ColumnMode::Redact, ColumnMode::Hidden}) {
        // By name, since another snapshot may arrive while the menu is open.
        std::vector<TableChange> changes;
        for (const PolicyItem &item : items) {
            if (!item.column)
                continue;
            if (changes.empty() || changes.back().table != item.tableName())
                changes.push_back({.table = item.tableName()});
            changes.back().columns.push_back({item.name(), mode});
        }
        const Pill pill = PolicyText::modePill(mode);
        QAction *action =
            menu.addAction(icon(pill.glyph.value_or(Glyph::Eye), pill.color), PolicyText::modeChoice(mode), this,
                           [this, changes] { emit changesRequested(changes); });
        if (items.size() == 1 && effectiveMode(*items[0].table, *items[0].column) == mode)
            menu.setActiveAction(action);
    }
}

void PolicyTree::requestVisibility(const std::vector<PolicyItem> &items, bool visible)
{
    std::vector<TableChange> changes;
    for (const PolicyItem &item : items) {
        if (!item.column)
            changes.push_back({.table = item.tableName(), .visible = visible});
    }
    emit changesRequested(changes);
}

std::vector<PolicyItem> PolicyTree::selectedItems() const
{
    // selectedRows() takes time by the square of the number of ranges.
    std::vector<PolicyItem> items;
    for (const QItemSelectionRange &range : m_view->selectionModel()->selection()) {
        for (int line = range.top(); line <= range.bottom(); ++line)
            items.push_back(PolicyModel::itemAt(m_filter->index(line, 0, range.parent())));
    }
    return items;
}

} // namespace bridge

#include "app/audit/audit_list.h"

#include "app/audit/audit_delegate.h"
#include "app/audit/audit_wording.h"
#include "app/core/app_state.h"
#include "app/core/language.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QScrollBar>

namespace bridge {

AuditList::AuditList(AppState &state, Form form)
    : m_form(form),
      m_model(new AuditModel(state.workspace(), state.feed(),
                             form == Form::Full ? AuditModel::Paging::Endless : AuditModel::Paging::NewestOnly, this))
{
    QTableView::setModel(m_model);
    setItemDelegate(new AuditDelegate(this));
    setSelectionBehavior(SelectRows);
    setSelectionMode(SingleSelection);
    setShowGrid(false);
    setTabKeyNavigation(false);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    verticalHeader()->hide();
    verticalHeader()->setDefaultSectionSize(2 * fontMetrics().height() + 16);
    horizontalHeader()->setVisible(form == Form::Full);
    horizontalHeader()->setSectionsClickable(false);
    horizontalHeader()->setHighlightSections(false);
    horizontalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    horizontalHeader()->setSectionResizeMode(AuditModel::RequestColumn, QHeaderView::Stretch);

    connect(verticalScrollBar(), &QScrollBar::valueChanged, this, &AuditList::followIfAtTop);
    if (form == Form::Full) {
        // When rows are dropped, Qt moves the selection by itself, which is no choice of the reader's.
        connect(m_model, &AuditModel::rowsAboutToBeRemoved, this, [this](const QModelIndex &, int first) {
            if (currentIndex().row() >= first)
                selectionModel()->clear();
        });
        connect(selectionModel(), &QItemSelectionModel::selectionChanged, this,
                [this](const QItemSelection &selected) { choose(selected.indexes().value(0)); });
    } else {
        viewport()->setCursor(Qt::PointingHandCursor);
        connect(this, &QTableView::clicked, this, &AuditList::choose);
    }
    translated(this, [this] {
        setAccessibleName(tr("Audit records"));
        fitColumns();
    });
    setFilter({});
}

void AuditList::setFilter(AuditFilter filter)
{
    filter.limit = m_form == Form::Full ? 100 : 12;
    m_model->setFilter(filter);
    scrollToTop();
}

void AuditList::showEvent(QShowEvent *event)
{
    QTableView::showEvent(event);
    followIfAtTop();
}

void AuditList::hideEvent(QHideEvent *event)
{
    QTableView::hideEvent(event);
    m_model->setFollowing(false);
}

void AuditList::resizeEvent(QResizeEvent *event)
{
    QTableView::resizeEvent(event);
    fitColumns();
}

void AuditList::keyPressEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        choose(currentIndex());
    else if (event->key() == Qt::Key_Home)
        selectRow(0);
    else
        QTableView::keyPressEvent(event);
}

void AuditList::fitColumns()
{
    constexpr int margins = 2 * AuditDelegate::padding;
    int widestPill = AuditWording::policyChange().size().width();
    for (const Status status : {Status::Ok, Status::Rejected, Status::Error})
        widestPill = std::max(widestPill, AuditWording::status(status).size().width());
    const QFontMetrics notes(theme::font(0.92));
    setColumnWidth(AuditModel::StatusColumn, widestPill + AuditDelegate::padding + 2);
    setColumnWidth(AuditModel::TimeColumn, notes.horizontalAdvance("0000-00-00") + margins + 2);
    setColumnWidth(AuditModel::SourceColumn,
                   std::clamp(width() / 7, notes.horizontalAdvance("Command line") + margins + 2, 220));
    setColumnWidth(AuditModel::RowsColumn, std::max(notes.horizontalAdvance(AuditWording::truncated().text) + 10,
                                                    notes.horizontalAdvance(AuditWording::duration(888'000)) + 2)
                                               + margins);
    setColumnHidden(AuditModel::SourceColumn, width() < 640);
}

void AuditList::followIfAtTop()
{
    m_model->setFollowing(isVisible() && verticalScrollBar()->value() == 0);
}

void AuditList::choose(const QModelIndex &index)
{
    if (index.isValid())
        emit recordChosen(m_model->rowAt(index.row()).record().id);
}

} // namespace bridge

#include "app/widgets/result_grid.h"

#include "app/widgets/result_model.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QScrollBar>

namespace bridge {

ResultGrid::ResultGrid() : m_model(new ResultModel(this))
{
    QTableView::setModel(m_model);
    setWordWrap(false);
    setTabKeyNavigation(false);
    setSelectionMode(ContiguousSelection);
    setHorizontalScrollMode(ScrollPerPixel);
    verticalHeader()->hide();
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 14);
    horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    horizontalHeader()->setHighlightSections(false);
    horizontalHeader()->setStretchLastSection(true);
    horizontalHeader()->setResizeContentsPrecision(30);
}

void ResultGrid::setReply(const QJsonObject &reply)
{
    constexpr int widest = 280;
    m_model->setReply(reply);
    for (int section = 0; section < m_model->columnCount(); ++section) {
        const int wanted = std::max(sizeHintForColumn(section) + 4, horizontalHeader()->sectionSizeHint(section));
        setColumnWidth(section, std::min(wanted, widest));
    }
}

void ResultGrid::revealColumn(const QString &name)
{
    updateGeometries();
    for (int section = 0; section < m_model->columnCount(); ++section) {
        if (m_model->headerData(section, Qt::Horizontal, Qt::DisplayRole).toString() == name) {
            const int middle = horizontalHeader()->sectionPosition(section) + columnWidth(section) / 2;
            horizontalScrollBar()->setValue(middle - viewport()->width() / 2);
        }
    }
}

void ResultGrid::keyPressEvent(QKeyEvent *event)
{
    if (!event->matches(QKeySequence::Copy) || !selectionModel()->hasSelection()) {
        QTableView::keyPressEvent(event);
        return;
    }
    const QItemSelectionRange range = selectionModel()->selection().constFirst();
    QStringList lines;
    for (int line = range.top(); line <= range.bottom(); ++line) {
        QStringList cells;
        for (int section = range.left(); section <= range.right(); ++section)
            cells << m_model->text(m_model->index(line, section));
        lines << cells.join(u'\t');
    }
    QGuiApplication::clipboard()->setText(lines.join(u'\n'));
}

} // namespace bridge

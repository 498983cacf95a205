#include "app/sources/policy_view.h"

#include "app/core/language.h"
#include "app/sources/policy_model.h"
#include "app/sources/policy_text.h"
#include "app/widgets/switch.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QPainter>
#include <QStyledItemDelegate>

namespace bridge {
namespace {

constexpr int policyIconSide = 16;
constexpr int policyGap = 8;

class PolicyRowHeight : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex &) const override
    {
        return {0, option.fontMetrics.height() + 16};
    }
};

void paintIconAt(QPainter &painter, const QIcon &glyph, int left, const QRect &line)
{
    glyph.paint(&painter, left, line.top() + (line.height() - policyIconSide) / 2, policyIconSide, policyIconSide);
}

// These take what they use from the left of `room`.
void paintWords(QPainter &painter, QRect &room, const QString &text, Token color)
{
    const QString shown = painter.fontMetrics().elidedText(text, Qt::ElideRight, room.width());
    painter.setPen(theme::color(color));
    painter.drawText(room, Qt::AlignVCenter | Qt::TextSingleLine, shown);
    room.setLeft(room.left() + painter.fontMetrics().horizontalAdvance(shown) + policyGap);
}

void paintName(QPainter &painter, QRect room, const PolicyItem &item)
{
    const TableOverview &table = *item.table;
    const Pill status = item.column ? PolicyText::statusPill(table, *item.column) : PolicyText::statusPill(table);
    if (!status.text.isEmpty()) {
        const int width = status.size().width();
        status.paint(painter, QRect(room.right() - width, room.top(), width, room.height()));
        room.setRight(room.right() - width - policyGap);
    }
    if (!item.column) {
        const Glyph glyph = table.policy.schema.kind == TableKind::Table ? Glyph::Table : Glyph::View;
        paintIconAt(painter, icon(glyph, table.exposure.visible ? Token::Accent : Token::Faint), room.left(), room);
        room.setLeft(room.left() + policyIconSide + policyGap);
    }
    painter.setFont(theme::font(1, item.column ? QFont::Normal : QFont::Medium));
    paintWords(painter, room, item.name(), table.exposure.visible ? Token::Text : Token::Muted);
    if (item.column && room.width() > 30) {
        painter.setFont(theme::font(0.85));
        paintWords(painter, room, table.policy.schema.columns[*item.column].type.toLower(), Token::Faint);
    }
}

} // namespace

PolicyView::PolicyView(QAbstractItemModel *model)
{
    QTreeView::setModel(model);
    setItemDelegate(new PolicyRowHeight(this));
    setUniformRowHeights(true);
    setHeaderHidden(true);
    setIndentation(24);
    setSelectionMode(ExtendedSelection);
    setContextMenuPolicy(Qt::CustomContextMenu);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    header()->setSectionResizeMode(QHeaderView::Stretch);
    translated(this, [this] { viewport()->update(); });
}

QRect PolicyView::controlRect(const QModelIndex &index) const
{
    const PolicyItem item = PolicyModel::itemAt(index);
    const int width =
        item.column ? PolicyText::modePill(effectiveMode(*item.table, *item.column)).size().width() + policyIconSide
                    : Switch::trackSize.width();
    const QRect line = visualRect(index);
    return {viewport()->width() - policyGap - width, line.top(), width, line.height()};
}

void PolicyView::drawRow(QPainter *painter, const QStyleOptionViewItem &, const QModelIndex &index) const
{
    const PolicyItem item = PolicyModel::itemAt(index);
    const QRect cell = visualRect(index.siblingAtColumn(PolicyModel::NameColumn));
    const QRect control = controlRect(index);
    const bool isCurrent = hasFocus() && currentIndex().siblingAtColumn(index.column()) == index;

    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    painter->setPen(isCurrent ? QPen(theme::color(Token::Accent)) : QPen(Qt::NoPen));
    painter->setBrush(selectionModel()->isSelected(index) ? QBrush(theme::color(Token::Selection)) : QBrush());
    painter->drawRoundedRect(QRectF(0.5, cell.top() + 0.5, viewport()->width() - 1, cell.height() - 1), 6, 6);

    paintName(*painter, QRect(cell.topLeft(), QPoint(control.left() - policyGap, cell.bottom())), item);
    if (item.column) {
        painter->setOpacity(item.table->exposure.visible ? 1 : 0.6);
        const QRect pill = PolicyText::modePill(effectiveMode(*item.table, *item.column)).paint(*painter, control);
        paintIconAt(*painter, icon(Glyph::ChevronDown), pill.right() + 2, cell);
    } else {
        paintIconAt(*painter, icon(isExpanded(index) ? Glyph::ChevronDown : Glyph::ChevronRight), 4, cell);
        Switch::paintTrack(*painter, control, item.table->exposure.visible);
    }
    painter->restore();
}

// Qt's own looks up every selected row, which is slow for thousands.
QRegion PolicyView::visualRegionForSelection(const QItemSelection &) const
{
    return viewport()->rect();
}

void PolicyView::mousePressEvent(QMouseEvent *event)
{
    const QModelIndex index = indexAt(event->pos());
    const bool used = isOnControl(*event);
    QTreeView::mousePressEvent(event);
    if (used)
        emit controlUsed(index);
}

void PolicyView::mouseDoubleClickEvent(QMouseEvent *event)
{
    if (isOnControl(*event))
        emit controlUsed(indexAt(event->pos()));
    else
        QTreeView::mouseDoubleClickEvent(event);
}

void PolicyView::keyPressEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_Space && event->modifiers() == Qt::NoModifier && currentIndex().isValid())
        emit controlUsed(currentIndex());
    else
        QTreeView::keyPressEvent(event);
}

bool PolicyView::isOnControl(const QMouseEvent &event) const
{
    const QModelIndex index = indexAt(event.pos());
    return event.button() == Qt::LeftButton && event.modifiers() == Qt::NoModifier && index.isValid()
           && controlRect(index).contains(event.pos());
}

} // namespace bridge

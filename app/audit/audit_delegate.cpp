#include "app/audit/audit_delegate.h"

#include "app/audit/audit_model.h"
#include "app/audit/audit_wording.h"

#include <QPainter>

namespace bridge {
namespace {

// Returns the width that the text took.
int paintLine(QPainter &painter, const QRect &area, const QString &text, const QFont &font, Token color,
              Qt::Alignment alignment)
{
    painter.setFont(font);
    painter.setPen(theme::color(color));
    // No character is under 3 pixels wide, and shaping those that cannot show is most of the cost of a row.
    const QString shown = painter.fontMetrics().elidedText(text.left(area.width() / 3), Qt::ElideRight, area.width());
    QRect taken;
    painter.drawText(area, int(alignment | Qt::AlignVCenter) | Qt::TextSingleLine, shown, &taken);
    return taken.width();
}

void paintRowBackground(QPainter &painter, const QStyleOptionViewItem &option, const AuditRow &row, bool isFirstColumn)
{
    const bool isSelected = option.state.testFlag(QStyle::State_Selected);
    const bool hasProblem = row.record().problem.has_value();
    const QRect &cell = option.rect;
    if (isSelected || hasProblem)
        painter.fillRect(cell, isSelected ? theme::color(Token::Selection) : theme::wash(row.status().color));
    painter.fillRect(cell.left(), cell.bottom(), cell.width(), 1, theme::color(Token::Border));
    if (isFirstColumn && hasProblem)
        painter.fillRect(cell.left(), cell.top(), 3, cell.height() - 1, theme::color(row.status().color));
    if (isSelected && option.widget && option.widget->hasFocus()) {
        for (const int y : {cell.top(), cell.bottom()})
            painter.fillRect(cell.left(), y, cell.width(), 1, theme::color(Token::Accent));
    }
}

} // namespace

void AuditDelegate::paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const
{
    const AuditRow &row = static_cast<const AuditModel *>(index.model())->rowAt(index.row());
    const int column = index.column();
    const QRect area = option.rect.adjusted(padding, 5, -padding, -6);
    paintRowBackground(*painter, option, row, column == AuditModel::StatusColumn);
    if (column == AuditModel::StatusColumn) {
        row.status().paint(*painter, area);
        return;
    }

    const QString text = index.data().toString();
    const QString note = index.data(AuditModel::noteRole).toString();
    const QRect upper = note.isEmpty() ? area : area.adjusted(0, 0, 0, -area.height() / 2);
    const QRect lower = text.isEmpty() ? area : area.adjusted(0, area.height() / 2, 0, 0);
    const Qt::Alignment alignment = column == AuditModel::RowsColumn ? Qt::AlignRight : Qt::AlignLeft;
    const bool isRequest = column == AuditModel::RequestColumn;
    const bool isTruncation = column == AuditModel::RowsColumn && row.record().truncated;
    const Pill truncated = AuditWording::truncated();
    const Token noteColor = isRequest && row.record().problem ? row.status().color
                            : isTruncation                    ? truncated.color
                                                              : Token::Muted;

    painter->save();
    paintLine(*painter, upper, text, isRequest && row.isSql() ? theme::codeFont() : option.font, Token::Text,
              alignment);
    const int noteWidth = paintLine(*painter, lower, note, theme::font(0.92), noteColor, alignment);
    if (isTruncation) {
        constexpr int side = 14;
        icon(Glyph::Truncated, noteColor)
            .paint(painter, lower.right() - noteWidth - side - 2, lower.center().y() - side / 2 + 1, side, side);
    }
    painter->restore();
}

} // namespace bridge

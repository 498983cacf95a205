#pragma once

#include <QStyledItemDelegate>

namespace bridge {

// Paints a cell of an AuditModel as two lines of plain text, on the colour of its status.
class AuditDelegate : public QStyledItemDelegate {
public:
    static constexpr int padding = 9;

    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override;
};

} // namespace bridge

#pragma once

#include <QTreeView>

namespace bridge {

// Draws a PolicyModel with a switch for each table and a mode for each column, and reports their use.
class PolicyView : public QTreeView {
    Q_OBJECT

public:
    explicit PolicyView(QAbstractItemModel *model);

    // Where a row's switch or mode is, in the viewport.
    QRect controlRect(const QModelIndex &index) const;
    void scheduleLayout() { scheduleDelayedItemsLayout(); }

signals:
    // By a click on it, or by Space.
    void controlUsed(const QModelIndex &index);

protected:
    void drawRow(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override;
    QRegion visualRegionForSelection(const QItemSelection &selection) const override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseDoubleClickEvent(QMouseEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    bool isOnControl(const QMouseEvent &event) const;
};

} // namespace bridge

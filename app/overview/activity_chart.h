#pragma once

#include "guard/store/audit_log.h"

#include <QWidget>

namespace bridge {

// Calls in each of the last hours, as bars split by outcome.
class ActivityChart : public QWidget {
    Q_OBJECT

public:
    ActivityChart();

    // Oldest first.
    void setHours(std::vector<CallCounts> hours);

protected:
    void paintEvent(QPaintEvent *event) override;
    bool event(QEvent *event) override;

private:
    qint64 scaleTop() const;
    QRectF plotRect() const;
    QString hourLabel(size_t hour) const;

    std::vector<CallCounts> m_hours;
};

} // namespace bridge

#include "app/overview/activity_chart.h"

#include "app/widgets/label.h"

#include <QHelpEvent>
#include <QPainter>
#include <QPainterPath>
#include <QToolTip>

namespace bridge {
namespace {

void paintBar(QPainter &painter, const QRectF &bar, const CallCounts &counts)
{
    QPainterPath outline;
    outline.addRoundedRect(bar, 3, 3);
    double bottom = bar.bottom();
    for (const auto &[count, color] :
         {std::pair{counts.calls - counts.refusals - counts.failures, Token::AccentFill},
          std::pair{counts.failures, Token::Failed}, std::pair{counts.refusals, Token::Refused}}) {
        const double height = bar.height() * static_cast<double>(count) / static_cast<double>(counts.calls);
        bottom -= height;
        if (count == 0)
            continue;
        painter.setClipRect(QRectF(bar.left() - 1, bottom, bar.width() + 2, height));
        painter.fillPath(outline, theme::color(color));
    }
    painter.setClipping(false);
}

} // namespace

ActivityChart::ActivityChart()
{
    setMinimumHeight(100);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    setFont(theme::font(0.88));
}

void ActivityChart::setHours(std::vector<CallCounts> hours)
{
    m_hours = std::move(hours);
    update();
}

void ActivityChart::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    const QRectF plot = plotRect();
    const qint64 top = scaleTop();
    for (const qint64 level : {qint64{0}, top / 2, top}) {
        const double y = plot.bottom() - plot.height() * static_cast<double>(level) / static_cast<double>(top);
        painter.setPen(theme::color(Token::Border));
        painter.drawLine(QPointF(plot.left(), y), QPointF(plot.right(), y));
        painter.setPen(theme::color(Token::Muted));
        painter.drawText(QRectF(0, y - 20, plot.left() - 8, 40), Qt::AlignRight | Qt::AlignVCenter,
                         QLocale().toString(level));
    }

    painter.setRenderHint(QPainter::Antialiasing);
    for (size_t hour = 0; hour < m_hours.size(); ++hour) {
        const double slot = plot.width() / static_cast<double>(m_hours.size());
        const double middle = plot.left() + slot * (static_cast<double>(hour) + 0.5);
        if ((m_hours.size() - 1 - hour) % 6 == 0)
            painter.drawText(QRectF(middle - 60, plot.bottom() + 4, 120, 40), Qt::AlignHCenter, hourLabel(hour));
        if (m_hours[hour].calls == 0)
            continue;
        const double height =
            std::max(3.0, plot.height() * static_cast<double>(m_hours[hour].calls) / static_cast<double>(top));
        paintBar(painter, QRectF(middle - slot * 0.33, plot.bottom() - height, slot * 0.66, height), m_hours[hour]);
    }
}

bool ActivityChart::event(QEvent *event)
{
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    const auto *help = static_cast<QHelpEvent *>(event);
    const double across = (help->pos().x() - plotRect().left()) / plotRect().width();
    if (across < 0 || across >= 1 || m_hours.empty())
        return true;
    const auto hour = static_cast<size_t>(across * static_cast<double>(m_hours.size()));
    const CallCounts &counts = m_hours[hour];
    const QString figures =
        tr("Calls: %L1\nRefused: %L2\nFailed: %L3").arg(counts.calls).arg(counts.refusals).arg(counts.failures);
    QToolTip::showText(help->globalPos(), plainToolTip(hourLabel(hour) + '\n' + figures), this);
    return true;
}

// A round number whose half is whole too.
qint64 ActivityChart::scaleTop() const
{
    qint64 busiest = 0;
    for (const CallCounts &counts : m_hours)
        busiest = std::max(busiest, counts.calls);
    for (qint64 decade = 1;; decade *= 10) {
        for (const qint64 step : {2, 4, 6, 8, 10}) {
            if (step * decade >= busiest)
                return step * decade;
        }
    }
}

QRectF ActivityChart::plotRect() const
{
    const int line = fontMetrics().height();
    return QRectF(rect()).adjusted(fontMetrics().horizontalAdvance(QLocale().toString(scaleTop())) + 10, line / 2.0, -8,
                                   -line - 5);
}

QString ActivityChart::hourLabel(size_t hour) const
{
    const auto ago = static_cast<int>(m_hours.size() - 1 - hour);
    return ago == 0 ? tr("Now") : tr("%1 h ago").arg(ago);
}

} // namespace bridge

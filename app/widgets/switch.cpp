#include "app/widgets/switch.h"

#include <QPainter>

namespace bridge {
namespace {

constexpr int focusRingRoom = 3;
constexpr int switchTextLeft = focusRingRoom + Switch::trackSize.width() + 8;

QRectF trackIn(const QRect &area)
{
    return {QPointF(area.left(), area.top() + (area.height() - Switch::trackSize.height()) / 2.0), Switch::trackSize};
}

} // namespace

Switch::Switch(Token onColor) : m_onColor(onColor)
{
    setCheckable(true);
    setFocusPolicy(Qt::TabFocus);
    setCursor(Qt::PointingHandCursor);
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
}

void Switch::paintTrack(QPainter &painter, const QRect &area, bool on, Token onColor)
{
    const QRectF track = trackIn(area);
    const double radius = track.height() / 2;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme::color(on ? onColor : Token::Faint));
    painter.drawRoundedRect(track, radius, radius);
    painter.setBrush(theme::color(Token::OnAccent));
    painter.drawEllipse(QPointF(on ? track.right() - radius : track.left() + radius, track.center().y()), radius - 2,
                        radius - 2);
    painter.restore();
}

QSize Switch::sizeHint() const
{
    const int width = text().isEmpty() ? trackSize.width() + 2 * focusRingRoom
                                       : switchTextLeft + fontMetrics().horizontalAdvance(text()) + 2;
    return {width, std::max(trackSize.height() + 2 * focusRingRoom, fontMetrics().height())};
}

void Switch::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    painter.setOpacity(isEnabled() ? 1 : 0.5);
    const QRect area = rect().adjusted(focusRingRoom, 0, 0, 0);
    paintTrack(painter, area, isChecked(), m_onColor);
    painter.setPen(theme::color(Token::Text));
    painter.drawText(rect().adjusted(switchTextLeft, 0, 0, 0), Qt::AlignVCenter, text());
    if (hasFocus()) {
        const QRectF ring = trackIn(area).adjusted(-2, -2, 2, 2);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(theme::color(Token::Accent), 1.5));
        painter.drawRoundedRect(ring, ring.height() / 2, ring.height() / 2);
    }
}

} // namespace bridge

#include "app/widgets/badge.h"

#include <QPainter>

namespace bridge {
namespace {

constexpr int pillPadding = 8;
constexpr int pillIconSide = 14;
constexpr int pillIconRoom = pillIconSide + 2;

QFont pillFont()
{
    return theme::font(0.92, QFont::Medium);
}

} // namespace

QSize Pill::size() const
{
    const QFontMetrics metrics(pillFont());
    return {metrics.horizontalAdvance(text) + 2 * pillPadding + (glyph ? pillIconRoom : 0), metrics.height() + 6};
}

QRect Pill::paint(QPainter &painter, const QRect &area) const
{
    const QSize wanted = size();
    const QRect rect(QPoint(area.left(), area.top() + (area.height() - wanted.height()) / 2), wanted);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme::wash(color));
    painter.drawRoundedRect(rect, rect.height() / 2.0, rect.height() / 2.0);
    if (glyph) {
        icon(*glyph, color)
            .paint(&painter, rect.left() + pillPadding - 2, rect.top() + (rect.height() - pillIconSide) / 2,
                   pillIconSide, pillIconSide);
    }
    painter.setFont(pillFont());
    painter.setPen(theme::color(color));
    painter.drawText(rect.adjusted(glyph ? pillIconRoom : 0, 0, 0, 0), Qt::AlignCenter, text);
    painter.restore();
    return rect;
}

Badge::Badge()
{
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
}

void Badge::setPill(const Pill &pill)
{
    m_pill = pill;
    setAccessibleName(pill.text);
    updateGeometry();
    update();
}

void Badge::paintEvent(QPaintEvent *)
{
    if (m_pill.text.isEmpty())
        return;
    QPainter painter(this);
    m_pill.paint(painter, rect());
}

} // namespace bridge

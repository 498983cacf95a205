#include "app/theme/icons.h"

#include <QIconEngine>
#include <QPainter>
#include <QPixmapCache>
#include <QSvgRenderer>

namespace bridge {
namespace {

QPixmap renderedSvg(const QString &file, const QSize &size)
{
    QPixmap pixmap(size);
    pixmap.fill(Qt::transparent);
    QPainter painter(&pixmap);
    const int side = std::min(size.width(), size.height());
    QSvgRenderer(file).render(&painter, QRect((size.width() - side) / 2, (size.height() - side) / 2, side, side));
    return pixmap;
}

class TintedIconEngine : public QIconEngine {
public:
    TintedIconEngine(Glyph glyph, Token tint) : m_glyph(glyph), m_tint(tint) {}

    QIconEngine *clone() const override { return new TintedIconEngine(m_glyph, m_tint); }

    void paint(QPainter *painter, const QRect &rect, QIcon::Mode mode, QIcon::State state) override
    {
        painter->drawPixmap(rect, pixmap(rect.size() * painter->device()->devicePixelRatio(), mode, state));
    }

    QPixmap pixmap(const QSize &size, QIcon::Mode mode, QIcon::State) override
    {
        const QColor color = theme::color(mode == QIcon::Disabled ? Token::Faint : m_tint);
        const QString key =
            QString("%1%2/%3x%4").arg(nameOf(m_glyph), color.name()).arg(size.width()).arg(size.height());
        QPixmap pixmap;
        if (size.isEmpty() || QPixmapCache::find(key, &pixmap))
            return pixmap;
        pixmap = renderedSvg(":/app/icons/" + nameOf(m_glyph) + ".svg", size);
        QPainter painter(&pixmap);
        painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
        painter.fillRect(pixmap.rect(), color);
        painter.end();
        QPixmapCache::insert(key, pixmap);
        return pixmap;
    }

private:
    Glyph m_glyph;
    Token m_tint;
};

} // namespace

QIcon icon(Glyph glyph, Token tint)
{
    return QIcon(new TintedIconEngine(glyph, tint));
}

QIcon appIcon()
{
    QIcon logo;
    for (const int side : {16, 32, 64, 128, 256})
        logo.addPixmap(renderedSvg(":/app/logo.svg", {side, side}));
    return logo;
}

} // namespace bridge

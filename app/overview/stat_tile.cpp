#include "app/overview/stat_tile.h"

#include "app/widgets/controls.h"
#include "app/widgets/label.h"

namespace bridge {

StatTile::StatTile(Glyph glyph, Token tint)
    : m_caption(new Label(TextStyle::Strong)),
      m_figure(new Label(TextStyle::Figure)),
      m_detail(new Label(TextStyle::Muted))
{
    setObjectName("tile");
    setFocusPolicy(Qt::TabFocus);
    setCursor(Qt::PointingHandCursor);
    m_caption->setElided(Qt::ElideRight);
    m_detail->setElided(Qt::ElideRight);
    setLayout(column({row({{m_caption, 1}, new IconLabel(bridge::icon(glyph, tint), 18)}), m_figure, m_detail}, 2));
    layout()->setContentsMargins(16, 13, 16, 13);
}

void StatTile::setFigure(const QString &caption, qint64 figure, const QString &detail)
{
    m_caption->setText(caption);
    m_figure->setText(QLocale().toString(figure));
    m_detail->setText(detail);
    setAccessibleName(QString("%1: %2, %3").arg(caption, m_figure->text(), detail));
}

QSize StatTile::sizeHint() const
{
    return layout()->minimumSize();
}

} // namespace bridge

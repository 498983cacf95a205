#include "app/widgets/page.h"

#include "app/widgets/controls.h"
#include "app/widgets/label.h"

namespace bridge {

Page::Page()
    : m_title(new Label(TextStyle::Title)),
      m_subtitle(paragraph()),
      m_header(row({{column({m_title, m_subtitle}, 2), 1}})),
      m_body(column({}, 12))
{
    setLayout(column({m_header, {m_body, 1}}, 16));
    layout()->setContentsMargins(24, 20, 24, 20);
}

void Page::setHeading(const QString &title, const QString &subtitle)
{
    m_title->setText(title);
    m_subtitle->setText(subtitle);
    setAccessibleName(title);
}

void Page::addHeaderWidget(QWidget *widget)
{
    m_header->addWidget(widget, 0, Qt::AlignVCenter);
}

} // namespace bridge

#include "app/widgets/banner.h"

#include "app/core/language.h"
#include "app/widgets/controls.h"

#include <QPainter>

namespace bridge {

Banner::Banner() : m_icon(new IconLabel({}, 18)), m_text(paragraph(TextStyle::Body))
{
    m_text->setTextInteractionFlags(Qt::TextSelectableByMouse);
    setLayout(row({m_icon, {m_text, 1}}, 10));
    layout()->setContentsMargins(12, 8, 10, 8);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    hide();
    translated(this, [this] { m_text->setText(m_message ? m_message() : QString()); });
}

void Banner::present(Token color, std::function<QString()> message)
{
    m_color = color;
    m_message = std::move(message);
    const bool isTrouble = color == Token::Refused || color == Token::Failed;
    const Glyph calm = color == Token::Ok ? Glyph::Ok : Glyph::Info;
    m_icon->setIcon(icon(isTrouble ? Glyph::Warning : calm, color));
    m_text->setText(m_message());
    show();
    update();
}

void Banner::addButton(QWidget *button)
{
    layout()->addWidget(button);
}

void Banner::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    QColor edge = theme::color(m_color);
    edge.setAlphaF(0.3F);
    painter.setPen(edge);
    painter.setBrush(theme::wash(m_color));
    painter.drawRoundedRect(QRectF(contentsRect()).adjusted(0.5, 0.5, -0.5, -0.5), 8, 8);
}

} // namespace bridge

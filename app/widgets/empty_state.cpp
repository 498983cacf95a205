#include "app/widgets/empty_state.h"

#include "app/widgets/controls.h"

namespace bridge {

EmptyState::EmptyState(Glyph glyph)
    : m_icon(new IconLabel(icon(glyph, Token::Faint), 36)),
      m_title(paragraph(TextStyle::Heading)),
      m_explanation(paragraph()),
      m_buttons(row({Stretch{}, Stretch{}}))
{
    m_title->setAlignment(Qt::AlignCenter);
    m_explanation->setAlignment(Qt::AlignCenter);
    m_buttons->setContentsMargins(0, 6, 0, 0);
    setLayout(column({Stretch{}, row({Stretch{}, m_icon, Stretch{}}), m_title, m_explanation, m_buttons, Stretch{}}));
    layout()->setContentsMargins(28, 12, 28, 12);
}

void EmptyState::setGlyph(Glyph glyph, Token tint)
{
    m_icon->setIcon(icon(glyph, tint));
}

void EmptyState::setText(const QString &title, const QString &explanation)
{
    m_title->setText(title);
    m_explanation->setText(explanation);
}

void EmptyState::addButton(QWidget *button)
{
    m_buttons->insertWidget(m_buttons->count() - 1, button);
}

} // namespace bridge

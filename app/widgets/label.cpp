#include "app/widgets/label.h"

#include "app/core/language.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

namespace bridge {
namespace {

QFont fontFor(TextStyle style)
{
    switch (style) {
    case TextStyle::Strong:
        return theme::font(1, QFont::DemiBold);
    case TextStyle::Heading:
        return theme::font(1.15, QFont::DemiBold);
    case TextStyle::Title:
        return theme::font(1.7, QFont::DemiBold);
    case TextStyle::Figure:
        return theme::font(2.1, QFont::DemiBold);
    case TextStyle::Code:
        return theme::codeFont();
    case TextStyle::Body:
    case TextStyle::Muted:
        break;
    }
    return theme::font(1);
}

} // namespace

Label::Label(TextStyle style, QWidget *parent)
    : QLabel(parent), m_color(style == TextStyle::Muted ? Token::Muted : Token::Text)
{
    setTextFormat(Qt::PlainText);
    setFont(fontFor(style));
    themed(this, [this] { recolor(); });
}

void Label::setColor(Token color)
{
    if (std::exchange(m_color, color) != color)
        recolor();
}

void Label::recolor()
{
    // A palette would be reset whenever the application's style sheet changes.
    setStyleSheet(m_color == Token::Text ? QString() : "QLabel { color: " + theme::color(m_color).name() + "; }");
}

void Label::setElided(Qt::TextElideMode mode)
{
    m_elision = mode;
    updateGeometry();
}

QSize Label::minimumSizeHint() const
{
    if (m_elision != Qt::ElideNone)
        return {0, fontMetrics().height()};
    // One very long name or path must not widen the window.
    return wordWrap() ? QLabel::minimumSizeHint().boundedTo({160, QWIDGETSIZE_MAX}) : QLabel::minimumSizeHint();
}

void Label::paintEvent(QPaintEvent *event)
{
    if (m_elision == Qt::ElideNone) {
        QLabel::paintEvent(event);
        return;
    }
    QPainter painter(this);
    painter.setPen(theme::color(m_color));
    // One pixel more, as the size hint rounds the text's width down.
    painter.drawText(contentsRect(), static_cast<int>(alignment()) | Qt::TextSingleLine,
                     fontMetrics().elidedText(text(), m_elision, contentsRect().width() + 1));
}

bool Label::event(QEvent *event)
{
    if (event->type() == QEvent::ToolTip && m_elision != Qt::ElideNone && sizeHint().width() > width()) {
        QToolTip::showText(static_cast<QHelpEvent *>(event)->globalPos(), plainToolTip(text()), this);
        return true;
    }
    return QLabel::event(event);
}

Label *label(TextStyle style, const std::function<QString()> &text)
{
    auto *made = new Label(style);
    if (text)
        translated(made, [made, text] { made->setText(text()); });
    return made;
}

Label *paragraph(TextStyle style, const std::function<QString()> &text)
{
    Label *made = label(style, text);
    made->setWordWrap(true);
    return made;
}

IconLabel::IconLabel(QIcon icon, int side) : m_icon(std::move(icon))
{
    setFixedSize(side, side);
}

void IconLabel::setIcon(const QIcon &icon)
{
    m_icon = icon;
    update();
}

void IconLabel::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    m_icon.paint(&painter, rect());
}

QString plainToolTip(const QString &text)
{
    constexpr qsizetype longest = 1000;
    const QString shown = text.size() > longest ? text.left(longest) + u'…' : text;
    return text.isEmpty() ? QString() : "<p style='white-space:pre-wrap'>" + shown.toHtmlEscaped() + "</p>";
}

} // namespace bridge

#include "app/audit/text_pager.h"

#include "app/audit/shown_text.h"
#include "app/audit/sql_highlighter.h"
#include "app/core/language.h"
#include "app/widgets/controls.h"
#include "app/widgets/label.h"

#include <QPlainTextEdit>

namespace bridge {

TextPager::TextPager()
    : m_view(new QPlainTextEdit),
      m_highlighter(new SqlHighlighter(this)),
      m_footer(new QWidget),
      m_position(new Label(TextStyle::Muted)),
      m_previous(button(ButtonKind::Quiet)),
      m_next(button(ButtonKind::Quiet))
{
    m_view->setReadOnly(true);
    m_view->setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    m_view->setMinimumHeight(40);
    m_footer->setLayout(row({m_position, Stretch{}, m_previous, m_next}));
    setLayout(column({{m_view, 1}, m_footer}, 4));

    connect(m_previous, &QPushButton::clicked, this, [this] { showPart(m_part - 1); });
    connect(m_next, &QPushButton::clicked, this, [this] { showPart(m_part + 1); });
    translated(this, [this] {
        m_view->setAccessibleName(tr("Full text"));
        m_previous->setText(tr("Previous"));
        m_next->setText(tr("Next"));
        showPart(m_part);
    });
}

void TextPager::setText(const QString &text, Syntax syntax)
{
    m_text = text;
    m_view->clear();
    m_view->setFont(syntax == Syntax::Prose ? theme::font(1) : theme::codeFont());
    m_highlighter->setDocument(syntax == Syntax::Sql ? m_view->document() : nullptr);
    // Breaking at words takes quadratic time on one that is thousands of characters long.
    m_view->setWordWrapMode(text.size() > partLength / 4 ? QTextOption::WrapAnywhere
                                                         : QTextOption::WrapAtWordBoundaryOrAnywhere);
    showPart(0);
}

qsizetype TextPager::partCount() const
{
    return (m_text.size() + partLength - 1) / partLength;
}

qsizetype TextPager::startOf(qsizetype part) const
{
    const qsizetype start = std::min(part * partLength, m_text.size());
    return start < m_text.size() && m_text.at(start).isLowSurrogate() ? start + 1 : start;
}

void TextPager::showPart(qsizetype part)
{
    m_part = part;
    m_view->setPlainText(revealed(QStringView(m_text).sliced(startOf(part), startOf(part + 1) - startOf(part))));
    m_footer->setVisible(partCount() > 1);
    m_position->setText(tr("Part %L1 of %L2").arg(part + 1).arg(partCount()));
    m_previous->setEnabled(part > 0);
    m_next->setEnabled(part + 1 < partCount());
}

} // namespace bridge

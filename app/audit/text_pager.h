#pragma once

#include <QWidget>

class QPlainTextEdit;
class QPushButton;

namespace bridge {

class Label;
class SqlHighlighter;

// Shows read-only text of any length. Laying out megabytes would stall the window, so long text comes in parts.
class TextPager : public QWidget {
    Q_OBJECT

public:
    enum class Syntax { Json, Sql, Prose };

    static constexpr qsizetype partLength = 12'000;

    TextPager();

    void setText(const QString &text, Syntax syntax = Syntax::Json);
    const QString &text() const { return m_text; }

private:
    qsizetype partCount() const;
    qsizetype startOf(qsizetype part) const;
    void showPart(qsizetype part);

    QString m_text;
    qsizetype m_part = 0;
    QPlainTextEdit *m_view;
    SqlHighlighter *m_highlighter;
    QWidget *m_footer;
    Label *m_position;
    QPushButton *m_previous;
    QPushButton *m_next;
};

} // namespace bridge

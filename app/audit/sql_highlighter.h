#pragma once

#include <QSyntaxHighlighter>

namespace bridge {

// Colours any text as SQL. Unlike the guard's lexer it refuses nothing, since it shows what was refused.
class SqlHighlighter : public QSyntaxHighlighter {
public:
    explicit SqlHighlighter(QObject *parent);

protected:
    void highlightBlock(const QString &text) override;

private:
    // Colours the quote or comment of this kind that goes on from `inside`, and returns where it ends.
    qsizetype colorEnclosure(const QString &text, int kind, qsizetype start, qsizetype inside);
};

} // namespace bridge

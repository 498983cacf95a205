#include "app/audit/sql_highlighter.h"

#include "app/theme/theme.h"

namespace bridge {
namespace {

struct Enclosure {
    QStringView opening;
    QStringView closing;
    Token color;
};

// A block's state is the index of the one that is open at its end.
constexpr std::array<Enclosure, 5> enclosures{{{u"'", u"'", Token::Ok},
                                               {u"\"", u"\"", Token::Text},
                                               {u"`", u"`", Token::Text},
                                               {u"[", u"]", Token::Text},
                                               {u"/*", u"*/", Token::Muted}}};

bool isSqlKeyword(QStringView word)
{
    static const QStringList keywords =
        QStringLiteral("ALL ALTER AND AS ASC ATTACH BETWEEN BY CASE CAST COLLATE CREATE CROSS DELETE DESC DETACH "
                       "DISTINCT DROP ELSE END ESCAPE EXCEPT EXISTS EXPLAIN FALSE FILTER FROM FULL GLOB GROUP HAVING "
                       "IN INDEX INNER INSERT INTERSECT INTO IS JOIN LEFT LIKE LIMIT MATCH NATURAL NOT NULL OFFSET ON "
                       "OR ORDER OUTER OVER PARTITION PRAGMA RECURSIVE REPLACE RETURNING RIGHT SELECT SET TABLE THEN "
                       "TRIGGER TRUE TRUNCATE UNION UPDATE USING VACUUM VALUES VIEW WHEN WHERE WINDOW WITH")
            .split(u' ');
    return keywords.contains(word, Qt::CaseInsensitive);
}

} // namespace

SqlHighlighter::SqlHighlighter(QObject *parent) : QSyntaxHighlighter(parent)
{
    themed(this, [this] { rehighlight(); });
}

void SqlHighlighter::highlightBlock(const QString &text)
{
    const auto isWordPart = [](QChar character) { return character.isLetterOrNumber() || character == u'_'; };
    setCurrentBlockState(-1);
    qsizetype at = previousBlockState() < 0 ? 0 : colorEnclosure(text, previousBlockState(), 0, 0);
    while (at < text.size()) {
        const QStringView rest = QStringView(text).sliced(at);
        const auto enclosure = std::find_if(enclosures.begin(), enclosures.end(),
                                            [rest](const Enclosure &kind) { return rest.startsWith(kind.opening); });
        if (enclosure != enclosures.end()) {
            at = colorEnclosure(text, int(enclosure - enclosures.begin()), at, at + enclosure->opening.size());
            continue;
        }
        if (rest.startsWith(u"--")) {
            setFormat(int(at), int(rest.size()), theme::color(Token::Muted));
            return;
        }
        const QStringView word(rest.begin(), std::find_if_not(rest.begin(), rest.end(), isWordPart));
        if (rest.front().isDigit())
            setFormat(int(at), int(word.size()), theme::color(Token::Failed));
        else if (!word.isEmpty() && isSqlKeyword(word))
            setFormat(int(at), int(word.size()), theme::color(Token::Accent));
        else if (rest.sliced(word.size()).startsWith(u'('))
            setFormat(int(at), int(word.size()), theme::color(Token::Masked));
        at += std::max<qsizetype>(word.size(), 1);
    }
}

qsizetype SqlHighlighter::colorEnclosure(const QString &text, int kind, qsizetype start, qsizetype inside)
{
    const Enclosure &enclosure = enclosures.at(kind);
    const qsizetype closing = text.indexOf(enclosure.closing, inside);
    const qsizetype end = closing < 0 ? text.size() : closing + enclosure.closing.size();
    setFormat(int(start), int(end - start), theme::color(enclosure.color));
    setCurrentBlockState(closing < 0 ? kind : -1);
    return end;
}

} // namespace bridge

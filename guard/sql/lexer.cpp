#include "guard/sql/lexer.h"

#include "guard/core/result.h"

namespace bridge::sql {
namespace {

// QChar's own tests would also accept other scripts' spaces and digits, which engines take as parts of a name.
bool isSpace(char16_t c)
{
    return c == u' ' || c == u'\t' || c == u'\n' || c == u'\r' || c == u'\f';
}

bool isDigit(char16_t c)
{
    return c >= u'0' && c <= u'9';
}

bool isHexDigit(char16_t c)
{
    return isDigit(c) || (c >= u'a' && c <= u'f') || (c >= u'A' && c <= u'F');
}

bool startsWord(char16_t c)
{
    return (c >= u'a' && c <= u'z') || (c >= u'A' && c <= u'Z') || c == u'_' || c >= 0x80;
}

bool continuesWord(char16_t c)
{
    return startsWord(c) || isDigit(c) || c == u'$';
}

class Lexer {
public:
    Lexer(QStringView sql, const Dialect &dialect) : m_sql(sql), m_dialect(dialect) {}

    Token next()
    {
        Token token;
        token.afterComment = skipGap();
        m_start = m_at;
        if (m_at < m_sql.size())
            token.kind = scan(token);
        token.text = scanned();
        if (token.isName())
            token.key = token.kind == TokenKind::Word ? m_dialect.fold(token.text) : m_dialect.fold(token.unquoted());
        return token;
    }

private:
    char16_t peek(qsizetype ahead = 0) const
    {
        return m_at + ahead < m_sql.size() ? m_sql[m_at + ahead].unicode() : u'\0';
    }

    QStringView scanned() const { return m_sql.sliced(m_start, m_at - m_start); }

    void skipWhile(bool (*accepts)(char16_t))
    {
        while (accepts(peek()))
            ++m_at;
    }

    void skipCommentUpTo(QStringView terminator)
    {
        const qsizetype found = m_sql.indexOf(terminator, m_at + 2);
        m_at = found < 0 ? m_sql.size() : found + terminator.size();
    }

    // Returns whether the gap held anything but white space.
    bool skipGap()
    {
        for (bool comment = false;; comment = true) {
            skipWhile(isSpace);
            if (peek() == u'-' && peek(1) == u'-')
                skipCommentUpTo(u"\n");
            else if (peek() == u'/' && peek(1) == u'*')
                skipCommentUpTo(u"*/");
            else if (peek() == QChar::ByteOrderMark)
                ++m_at;
            else
                return comment;
        }
    }

    TokenKind scan(Token &token)
    {
        const char16_t first = peek();
        if ((first == u'x' || first == u'X') && peek(1) == u'\'') {
            ++m_at;
            scanQuoted(u'\'');
            return TokenKind::Blob;
        }
        if (startsWord(first)) {
            skipWhile(continuesWord);
            return TokenKind::Word;
        }
        if (isDigit(first) || (first == u'.' && isDigit(peek(1))))
            return scanNumber();
        if (first == u'\'') {
            scanQuoted(u'\'');
            return TokenKind::String;
        }
        if (const qsizetype quote = m_dialect.nameQuotes.indexOf(QChar(first)); quote >= 0 && quote % 2 == 0) {
            scanQuoted(m_dialect.nameQuotes[quote + 1].unicode());
            return TokenKind::QuotedName;
        }
        if (m_dialect.parameterPrefixes.contains(QChar(first))) {
            ++m_at;
            skipWhile(first == u'?' ? isDigit : continuesWord);
            if (first != u'?' && scanned().size() == 1)
                failNear(scanned(), m_sql, m_dialect);
            return TokenKind::Parameter;
        }
        for (const Symbol &symbol : m_dialect.symbols) {
            if (symbol.text.front() == first && m_sql.sliced(m_at).startsWith(symbol.text)) {
                m_at += symbol.text.size();
                token.precedence = symbol.precedence;
                return TokenKind::Symbol;
            }
        }
        failNear(m_sql.sliced(m_at, 1), m_sql, m_dialect);
    }

    void scanQuoted(char16_t closing)
    {
        const bool escapesByDoubling = peek() == closing;
        do {
            m_at = m_sql.indexOf(QChar(closing), m_at + 1) + 1;
            if (m_at == 0)
                fail(Reason::UnclosedQuote, {QString::number(m_start + 1)});
        } while (escapesByDoubling && peek() == closing);
    }

    TokenKind scanNumber()
    {
        if (peek() == u'0' && (peek(1) == u'x' || peek(1) == u'X') && isHexDigit(peek(2))) {
            m_at += 2;
            skipWhile(isHexDigit);
        } else {
            skipWhile(isDigit);
            if (peek() == u'.') {
                ++m_at;
                skipWhile(isDigit);
            }
            const qsizetype signLength = peek(1) == u'+' || peek(1) == u'-' ? 1 : 0;
            if ((peek() == u'e' || peek() == u'E') && isDigit(peek(1 + signLength))) {
                m_at += 1 + signLength;
                skipWhile(isDigit);
            }
        }
        // Engines disagree on where "1e.t" or "0x1g" ends.
        if (continuesWord(peek())) {
            skipWhile(continuesWord);
            failNear(scanned(), m_sql, m_dialect);
        }
        return TokenKind::Number;
    }

    QStringView m_sql;
    const Dialect &m_dialect;
    qsizetype m_start = 0;
    qsizetype m_at = 0;
};

} // namespace

QString Token::unquoted() const
{
    if (kind != TokenKind::QuotedName && kind != TokenKind::String)
        return text.toString();
    QString inner = text.sliced(1, text.size() - 2).toString();
    const QChar quote = text.back();
    return text.front() == quote && inner.contains(quote) ? inner.replace(QString(2, quote), quote) : inner;
}

std::vector<Token> tokenize(QStringView sql, const Dialect &dialect)
{
    Lexer lexer(sql, dialect);
    std::vector<Token> tokens;
    tokens.reserve(64);
    do {
        tokens.push_back(lexer.next());
    } while (tokens.back().kind != TokenKind::End);
    return tokens;
}

QStringView textBetween(const Token &first, const Token &next)
{
    QStringView text(first.text.data(), next.text.data());
    while (!text.isEmpty() && isSpace(text.back().unicode()))
        text.chop(1);
    return text;
}

void failNear(QStringView text, QStringView sql, const Dialect &dialect)
{
    fail(Reason::SyntaxError, {text.left(60).toString(), QString::number(text.data() - sql.data() + 1), dialect.name});
}

} // namespace bridge::sql

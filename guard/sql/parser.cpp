#include "guard/sql/parser.h"

#include "guard/core/result.h"
#include "guard/sql/grammar.h"

#include <algorithm>

namespace bridge::sql {

Statement parse(const QString &sql, const Dialect &dialect)
{
    // A UTF-16 unit takes 1 to 3 bytes, so only a text in between has to be measured.
    if (sql.size() > maxSqlBytes || (sql.size() > maxSqlBytes / 3 && sql.toUtf8().size() > maxSqlBytes))
        fail(Reason::SqlTooLong, {QString::number(maxSqlBytes / 1024)});
    return Grammar(sql, dialect).statement();
}

Statement parseView(const QString &definition, const Dialect &dialect)
{
    return Grammar(definition, dialect).view();
}

NestingLevel::NestingLevel(int &depth) : m_depth(depth)
{
    check(m_depth + 1);
    ++m_depth;
}

void NestingLevel::check(int depth)
{
    if (depth > maxNesting)
        fail(Reason::SqlTooDeep, {QString::number(maxNesting)});
}

QString Statement::spelling(const std::vector<Name> &path) const
{
    QStringList parts;
    for (const Name &name : path)
        parts += spelling(name);
    return parts.join(u'.');
}

Grammar::Grammar(const QString &sql, const Dialect &dialect) : m_dialect(dialect)
{
    m_statement.dialect = &dialect;
    m_statement.sql = sql;
    m_statement.tokens = tokenize(m_statement.sql, dialect);
}

Statement Grammar::statement()
{
    while (acceptSymbol(u";")) {
    }
    if (peek().kind == TokenKind::End)
        fail(Reason::EmptyStatement);

    const auto &tokens = m_statement.tokens;
    const auto startsAnother = [](const Token &token, const Token &next) {
        return token.isSymbol(u";") && !next.isSymbol(u";") && next.kind != TokenKind::End;
    };
    if (std::adjacent_find(tokens.begin() + m_at, tokens.end(), startsAnother) != tokens.end())
        fail(Reason::MultipleStatements);

    if (accept(u"explain")) {
        m_statement.explain = accept(u"query", u"plan") ? Explain::Plan : Explain::Program;
        if (peek().isWord(u"analyze") && atQuery(1))
            unexpected();
    }
    return finish();
}

Statement Grammar::view()
{
    while (!accept(u"as")) {
        if (peek().kind == TokenKind::End)
            unexpected();
        ++m_at;
    }
    return finish();
}

Statement Grammar::finish()
{
    m_statement.queryTokens.first = m_at;
    m_statement.query = query();
    m_statement.queryTokens.last = m_at - 1;
    while (acceptSymbol(u";")) {
    }
    if (peek().kind != TokenKind::End)
        unexpected();
    return std::move(m_statement);
}

void Grammar::refuseOtherStatements() const
{
    if (peek().kind != TokenKind::Word)
        return;
    if (m_dialect.writeStatements.contains(peek().key))
        fail(Reason::WriteStatement, {peek().key.toUpper()});
    if (m_dialect.otherStatements.contains(peek().key))
        fail(Reason::ForbiddenStatement, {peek().key.toUpper()});
}

const Token &Grammar::peek(int ahead) const
{
    return m_statement.token(std::min(m_at + ahead, TokenIndex(m_statement.tokens.size()) - 1));
}

bool Grammar::accept(QStringView word)
{
    const bool found = peek().isWord(word);
    m_at += found ? 1 : 0;
    return found;
}

bool Grammar::accept(QStringView word, QStringView secondWord)
{
    const bool found = peek().isWord(word) && peek(1).isWord(secondWord);
    m_at += found ? 2 : 0;
    return found;
}

bool Grammar::acceptAny(std::initializer_list<QStringView> words)
{
    return std::ranges::any_of(words, [this](QStringView word) { return accept(word); });
}

bool Grammar::acceptSymbol(QStringView symbol)
{
    const bool found = peek().isSymbol(symbol);
    m_at += found ? 1 : 0;
    return found;
}

void Grammar::expect(QStringView word)
{
    if (!accept(word))
        unexpected();
}

void Grammar::expectSymbol(QStringView symbol)
{
    if (!acceptSymbol(symbol))
        unexpected();
}

void Grammar::unexpected() const
{
    if (peek().kind == TokenKind::End)
        fail(Reason::IncompleteSql);
    if (m_at > 0 && peek().isWord(u"into"))
        fail(Reason::WriteStatement, {"SELECT INTO"});
    if (m_at > 0 && peek().isWord(u"update") && peek(-1).isWord(u"for"))
        fail(Reason::ForbiddenStatement, {"FOR UPDATE"});
    failNear(peek().text, m_statement.sql, m_dialect);
}

bool Grammar::isName(const Token &token) const
{
    return token.kind == TokenKind::QuotedName || (token.kind == TokenKind::String && m_dialect.stringsMayBeNames)
           || (token.kind == TokenKind::Word && !m_dialect.reservedWords.contains(token.key));
}

Name Grammar::name()
{
    const Token &token = peek();
    if (!isName(token))
        unexpected();
    return {token.isName() ? token.key : m_dialect.fold(token.unquoted()), m_at++};
}

std::vector<Name> Grammar::path()
{
    std::vector<Name> names{name()};
    while (acceptSymbol(u"."))
        names.push_back(name());
    return names;
}

std::vector<Name> Grammar::nameList()
{
    std::vector<Name> names;
    expectSymbol(u"(");
    do {
        names.push_back(name());
    } while (acceptSymbol(u","));
    expectSymbol(u")");
    return names;
}

} // namespace bridge::sql

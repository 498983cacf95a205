#include "guard/sql/grammar.h"

#include <utility>

namespace bridge::sql {

bool Grammar::atQuery(int ahead) const
{
    const Token &token = peek(ahead);
    return token.isWord(u"select") || token.isWord(u"with") || token.isWord(u"values");
}

// Anywhere else, WINDOW is an ordinary name.
bool Grammar::atWindowClause() const
{
    return peek().isWord(u"window") && isName(peek(1)) && peek(2).isWord(u"as");
}

Query Grammar::query()
{
    const NestingLevel level(m_depth);
    const int tallestOutside = std::exchange(m_tallest, 0);

    Query result;
    if (accept(u"with")) {
        accept(u"recursive"); // Only a reference to itself makes a query recursive, with or without the word.
        do {
            result.with.push_back(commonTable());
        } while (acceptSymbol(u","));
    }
    result.arms.push_back(select());
    while (acceptAny({u"union", u"intersect", u"except"})) {
        const bool keepsAllRows = peek(-1).isWord(u"union") && accept(u"all");
        result.arms.push_back(select());
        result.arms.back().deduplicates = !keepsAllRows;
    }
    if (accept(u"order", u"by"))
        orderTerms(result.orderBy);
    if (accept(u"limit")) {
        result.limits.push_back(expression());
        if (accept(u"offset") || acceptSymbol(u","))
            result.limits.push_back(expression());
    }

    result.height = m_tallest + 1;
    NestingLevel::check(result.height);
    m_tallest = std::max(tallestOutside, result.height);
    return result;
}

std::unique_ptr<Query> Grammar::parenthesisedQuery()
{
    expectSymbol(u"(");
    auto inner = std::make_unique<Query>(query());
    expectSymbol(u")");
    return inner;
}

CommonTable Grammar::commonTable()
{
    CommonTable table{name()};
    if (peek().isSymbol(u"("))
        table.columns = nameList();
    expect(u"as");
    if (!accept(u"materialized"))
        accept(u"not", u"materialized");
    table.query = parenthesisedQuery();
    return table;
}

Select Grammar::select()
{
    Select result;
    if (accept(u"values")) {
        do {
            expectSymbol(u"(");
            expressionList(result.rows.emplace_back());
            expectSymbol(u")");
        } while (acceptSymbol(u","));
        return result;
    }
    if (!accept(u"select")) {
        refuseOtherStatements();
        unexpected();
    }

    result.distinct = accept(u"distinct");
    if (!result.distinct)
        accept(u"all");
    do {
        result.items.push_back(selectItem());
    } while (acceptSymbol(u","));

    if (accept(u"from"))
        result.from = fromList();
    if (accept(u"where"))
        result.conditions.push_back(expression());
    if (accept(u"group", u"by"))
        expressionList(result.groupBy);
    if (accept(u"having"))
        result.conditions.push_back(expression());
    if (atWindowClause()) {
        ++m_at;
        do {
            name();
            expect(u"as");
            result.windows.push_back(window());
        } while (acceptSymbol(u","));
    }
    return result;
}

SelectItem Grammar::selectItem()
{
    SelectItem item;
    item.tokens.first = m_at;
    if (peek(1).isSymbol(u".") && peek(2).isSymbol(u"*")) {
        item.starTable = name();
        m_at += 2;
    } else if (!acceptSymbol(u"*")) {
        item.expression = expression();
    }
    item.tokens.last = m_at - 1;
    if (item.expression)
        item.alias = alias();
    return item;
}

std::optional<Name> Grammar::alias()
{
    if (accept(u"as"))
        return name();
    const Token &token = peek();
    if (!isName(token) || token.isWord(u"indexed") || atWindowClause()
        || (token.kind == TokenKind::Word && m_dialect.joinWords.contains(token.key)))
        return std::nullopt;
    return name();
}

std::vector<FromItem> Grammar::fromList()
{
    std::vector<FromItem> items;
    items.push_back(fromItem());
    for (;;) {
        const TokenIndex joinStart = m_at;
        bool natural = false;
        bool keepsUnmatched = false;
        for (; peek().kind == TokenKind::Word && m_dialect.joinWords.contains(peek().key); ++m_at) {
            natural = natural || peek().isWord(u"natural");
            keepsUnmatched = keepsUnmatched || peek().isWord(u"right") || peek().isWord(u"full");
        }
        if (m_at > joinStart)
            expect(u"join");
        else if (!accept(u"join") && !acceptSymbol(u","))
            return items;

        FromItem item = fromItem();
        item.natural = natural;
        item.keepsUnmatched = keepsUnmatched;
        if (accept(u"on"))
            item.on = expression();
        else if (accept(u"using"))
            item.usingColumns = nameList();
        items.push_back(std::move(item));
    }
}

FromItem Grammar::fromItem()
{
    FromItem item;
    if (!peek().isSymbol(u"(")) {
        item = namedItem();
    } else if (atQuery(1)) {
        item.kind = FromItem::Kind::Subquery;
        item.query = parenthesisedQuery();
    } else {
        const NestingLevel level(m_depth);
        ++m_at;
        item.kind = FromItem::Kind::Group;
        item.group = fromList();
        expectSymbol(u")");
    }
    item.alias = alias();
    if (item.kind == FromItem::Kind::Named) {
        item.notIndexed = accept(u"not", u"indexed");
        if (!item.notIndexed && accept(u"indexed", u"by"))
            item.indexedBy = name();
        item.tokens.last = m_at - 1;
    }
    return item;
}

FromItem Grammar::namedItem()
{
    FromItem item;
    item.tokens.first = m_at;
    item.path = path();
    item.tokens.last = m_at - 1;
    if (acceptSymbol(u"(")) {
        item.kind = FromItem::Kind::Function;
        if (!peek().isSymbol(u")"))
            expressionList(item.arguments);
        expectSymbol(u")");
    }
    return item;
}

void Grammar::orderTerms(std::vector<Expression> &terms)
{
    do {
        terms.push_back(expression());
        acceptAny({u"asc", u"desc"});
        if (!accept(u"nulls", u"first"))
            accept(u"nulls", u"last");
    } while (acceptSymbol(u","));
}

Window Grammar::window()
{
    const auto atFrame = [this] {
        return peek().isWord(u"rows") || peek().isWord(u"range") || peek().isWord(u"groups");
    };

    Window result;
    expectSymbol(u"(");
    if (isName(peek()) && !peek().isWord(u"partition") && !atFrame())
        name();
    if (accept(u"partition", u"by"))
        expressionList(result.partitionBy);
    if (accept(u"order", u"by"))
        orderTerms(result.orderBy);
    if (atFrame()) {
        ++m_at;
        if (accept(u"between")) {
            frameBound(result);
            expect(u"and");
        }
        frameBound(result);
        if (accept(u"exclude") && !accept(u"no", u"others") && !accept(u"current", u"row")
            && !acceptAny({u"group", u"ties"}))
            unexpected();
    }
    expectSymbol(u")");
    return result;
}

void Grammar::frameBound(Window &window)
{
    if (accept(u"current", u"row"))
        return;
    if (!accept(u"unbounded"))
        window.orderBy.push_back(expression());
    if (!acceptAny({u"preceding", u"following"}))
        unexpected();
}

} // namespace bridge::sql

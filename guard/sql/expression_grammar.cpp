#include "guard/sql/grammar.h"

namespace bridge::sql {

using Kind = Expression::Kind;

Expression Grammar::expression(Precedence above)
{
    const NestingLevel level(m_depth);
    Expression left = operand();
    for (Precedence next = operatorAhead(); next > above; next = operatorAhead())
        left = applyOperator(std::move(left), next);
    return left;
}

void Grammar::expressionList(std::vector<Expression> &expressions)
{
    do {
        expressions.push_back(expression());
    } while (acceptSymbol(u","));
}

Precedence Grammar::operatorAhead() const
{
    const Token &token = peek();
    if (token.kind != TokenKind::Word)
        return token.precedence;
    if (token.key == u"or")
        return Precedence::Or;
    if (token.key == u"and")
        return Precedence::And;
    if (token.key == u"collate")
        return Precedence::Collate;
    for (const QStringView word : {u"is", u"in", u"not", u"between", u"isnull", u"notnull"}) {
        if (token.key == word)
            return Precedence::Equality;
    }
    return m_dialect.patternOperators.contains(token.key) ? Precedence::Equality : Precedence::None;
}

Expression Grammar::applyOperator(Expression left, Precedence precedence)
{
    if (precedence == Precedence::Equality && peek().kind == TokenKind::Word)
        return wordComparison(std::move(left));
    ++m_at;
    if (precedence == Precedence::Collate) {
        name();
        return wrap(Kind::Collate, std::move(left));
    }
    const bool compares = precedence == Precedence::Equality || precedence == Precedence::Ordering;
    // A chain such as a OR b OR c stays flat, however long it is.
    Expression result = !compares && left.kind == Kind::Other
                            ? std::move(left)
                            : wrap(compares ? Kind::Comparison : Kind::Other, std::move(left));
    attach(result, expression(precedence));
    return result;
}

Expression Grammar::wordComparison(Expression left)
{
    if (acceptAny({u"isnull", u"notnull"}) || accept(u"not", u"null"))
        return wrap(Kind::NullTest, std::move(left));

    Expression test = wrap(Kind::Comparison, std::move(left));
    if (accept(u"is")) {
        accept(u"not");
        accept(u"distinct", u"from");
        Expression right = expression(Precedence::Equality);
        if (right.kind == Kind::Literal && m_statement.token(right.token).isWord(u"null"))
            test.kind = Kind::NullTest;
        else
            attach(test, std::move(right));
        return test;
    }

    accept(u"not");
    if (accept(u"in")) {
        membership(test);
    } else if (accept(u"between")) {
        attach(test, expression(Precedence::And));
        expect(u"and");
        attach(test, expression(Precedence::Equality));
    } else if (peek().kind == TokenKind::Word && m_dialect.patternOperators.contains(peek().key)) {
        test.path = {name()};
        attach(test, expression(Precedence::Equality));
        if (accept(u"escape"))
            attach(test, expression(Precedence::Equality));
    } else {
        unexpected();
    }
    return test;
}

void Grammar::membership(Expression &test)
{
    if (!peek().isSymbol(u"(")) {
        // `x IN t` means `x IN (SELECT * FROM t)`.
        auto wholeTable = std::make_unique<Query>();
        Select &arm = wholeTable->arms.emplace_back();
        arm.items.emplace_back();
        arm.from.push_back(namedItem());
        arm.from.back().afterIn = true;
        wholeTable->height = m_tallest + 1;
        attach(test, subquery(Kind::Subquery, std::move(wholeTable)));
    } else if (atQuery(1)) {
        attach(test, subquery(Kind::Subquery, parenthesisedQuery()));
    } else if (++m_at; !acceptSymbol(u")")) {
        do {
            attach(test, expression());
        } while (acceptSymbol(u","));
        expectSymbol(u")");
    }
}

Expression Grammar::operand()
{
    const Token &token = peek();
    switch (token.kind) {
    case TokenKind::String:
        if (peek(1).isSymbol(u"."))
            break;
        [[fallthrough]];
    case TokenKind::Number:
    case TokenKind::Blob:
    case TokenKind::Parameter:
        return {.kind = Kind::Literal, .token = m_at++};
    case TokenKind::Symbol:
        if (acceptSymbol(u"-") || acceptSymbol(u"+") || acceptSymbol(u"~"))
            return wrap(Kind::Other, expression(Precedence::Sign));
        return parenthesised();
    case TokenKind::Word:
        if (m_dialect.literalWords.contains(token.key))
            return {.kind = Kind::Literal, .token = m_at++};
        if (accept(u"not"))
            return wrap(Kind::Other, expression(Precedence::Not));
        if (accept(u"exists"))
            return subquery(Kind::Exists, parenthesisedQuery());
        if (accept(u"case"))
            return caseExpression();
        if (peek(1).isSymbol(u"(") && accept(u"cast"))
            return cast();
        break;
    case TokenKind::QuotedName:
    case TokenKind::End:
        break;
    }
    if (peek(1).isSymbol(u"("))
        return call();
    return {.kind = Kind::Column, .path = path()};
}

Expression Grammar::parenthesised()
{
    if (peek().isSymbol(u"(") && atQuery(1))
        return subquery(Kind::Subquery, parenthesisedQuery());
    expectSymbol(u"(");
    Expression inner = expression();
    if (peek().isSymbol(u",")) {
        inner = wrap(Kind::Other, std::move(inner));
        while (acceptSymbol(u","))
            attach(inner, expression());
    }
    expectSymbol(u")");
    return inner;
}

Expression Grammar::caseExpression()
{
    Expression tests = peek().isWord(u"when") ? Expression() : wrap(Kind::Comparison, expression());
    Expression result;
    expect(u"when");
    do {
        attach(tests, expression());
        expect(u"then");
        attach(result, expression());
    } while (accept(u"when"));
    if (accept(u"else"))
        attach(result, expression());
    expect(u"end");
    attach(result, std::move(tests));
    return result;
}

Expression Grammar::cast()
{
    expectSymbol(u"(");
    Expression result = wrap(Kind::Other, expression());
    expect(u"as");
    while (isName(peek()))
        ++m_at;
    if (acceptSymbol(u"(")) {
        while (peek().kind == TokenKind::Number || peek().isSymbol(u",") || peek().precedence == Precedence::Sum)
            ++m_at;
        expectSymbol(u")");
    }
    expectSymbol(u")");
    return result;
}

Expression Grammar::call()
{
    Expression result{.kind = Kind::Call, .path = {name()}};
    expectSymbol(u"(");
    result.distinct = accept(u"distinct");
    if (!result.distinct)
        accept(u"all");
    if (!acceptSymbol(u"*") && !peek().isSymbol(u")"))
        expressionList(result.operands);
    if (accept(u"order", u"by"))
        orderTerms(result.modifiers);
    expectSymbol(u")");

    if (peek(1).isSymbol(u"(") && accept(u"filter")) {
        ++m_at;
        expect(u"where");
        result.modifiers.push_back(expression());
        expectSymbol(u")");
    }
    if (peek(1).isSymbol(u"(") && accept(u"over"))
        result.window = std::make_unique<Window>(window());
    else if (isName(peek(1)) && accept(u"over"))
        name();

    const auto rise = [&](const std::vector<Expression> &children) {
        for (const Expression &child : children)
            raise(result, child.height);
    };
    rise(result.operands);
    rise(result.modifiers);
    if (result.window) {
        rise(result.window->partitionBy);
        rise(result.window->orderBy);
    }
    return result;
}

Expression Grammar::subquery(Kind kind, std::unique_ptr<Query> inner)
{
    Expression result{.kind = kind};
    raise(result, inner->height);
    result.query = std::move(inner);
    return result;
}

Expression Grammar::wrap(Kind kind, Expression inner)
{
    Expression result{.kind = kind};
    result.operands.reserve(2);
    attach(result, std::move(inner));
    return result;
}

void Grammar::attach(Expression &parent, Expression child)
{
    raise(parent, child.height);
    parent.operands.push_back(std::move(child));
}

void Grammar::raise(Expression &parent, int childHeight)
{
    parent.height = std::max(parent.height, childHeight + 1);
    NestingLevel::check(parent.height);
    m_tallest = std::max(m_tallest, parent.height);
}

} // namespace bridge::sql

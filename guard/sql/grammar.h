#pragma once

#include "guard/sql/parser.h"

namespace bridge::sql {

// The recursive descent behind parse(): tokens in parser.cpp, the rules in query_grammar.cpp and
// expression_grammar.cpp.
class Grammar {
public:
    Grammar(const QString &sql, const Dialect &dialect);

    Statement statement();
    Statement view();

private:
    // Tokens
    const Token &peek(int ahead = 0) const;
    bool accept(QStringView word);
    bool accept(QStringView word, QStringView secondWord);
    bool acceptAny(std::initializer_list<QStringView> words);
    bool acceptSymbol(QStringView symbol);
    void expect(QStringView word);
    void expectSymbol(QStringView symbol);
    [[noreturn]] void unexpected() const;
    bool isName(const Token &token) const;
    Name name();
    std::vector<Name> path();
    std::vector<Name> nameList();
    void refuseOtherStatements() const;
    Statement finish();

    // Queries
    bool atQuery(int ahead = 0) const;
    bool atWindowClause() const;
    Query query();
    std::unique_ptr<Query> parenthesisedQuery();
    CommonTable commonTable();
    Select select();
    SelectItem selectItem();
    std::optional<Name> alias();
    std::vector<FromItem> fromList();
    FromItem fromItem();
    FromItem namedItem();
    void orderTerms(std::vector<Expression> &terms);
    Window window();
    void frameBound(Window &window);

    // Expressions
    Expression expression(Precedence above = Precedence::None);
    void expressionList(std::vector<Expression> &expressions);
    Precedence operatorAhead() const;
    Expression applyOperator(Expression left, Precedence precedence);
    Expression wordComparison(Expression left);
    void membership(Expression &test);
    Expression operand();
    Expression parenthesised();
    Expression caseExpression();
    Expression cast();
    Expression call();
    Expression subquery(Expression::Kind kind, std::unique_ptr<Query> inner);
    Expression wrap(Expression::Kind kind, Expression inner);
    void attach(Expression &parent, Expression child);
    void raise(Expression &parent, int childHeight);

    const Dialect &m_dialect;
    Statement m_statement;
    TokenIndex m_at = 0;
    int m_depth = 0;
    int m_tallest = 0; // The greatest height inside the query being read. Trees are walked recursively.
};

} // namespace bridge::sql

#pragma once

#include "guard/sql/lexer.h"

#include <memory>
#include <optional>

namespace bridge::sql {

// The tree is exact about the structure of queries, and keeps of an expression only what the guard asks about.

using TokenIndex = int;

struct TokenRange {
    TokenIndex first = 0;
    TokenIndex last = 0;
};

struct Name {
    QString key; // Folded, for comparing.
    TokenIndex token = 0;
};

struct Query;
struct Window;

struct Expression {
    enum class Kind {
        Literal,    // Also a parameter.
        Column,     // `path`, the column last
        Call,       // `path` is the function's name.
        Comparison, // The first operand against each of the others. `path` names a pattern operator.
        NullTest,
        Collate,
        Subquery,
        Exists,
        Other,
    };

    Kind kind = Kind::Other;
    TokenIndex token = 0; // Of a literal.
    int height = 1;
    bool distinct = false;
    std::vector<Name> path;
    std::vector<Expression> operands;
    std::vector<Expression> modifiers; // A call's FILTER and ORDER BY.
    std::unique_ptr<Window> window;
    std::unique_ptr<Query> query;

    const Expression &withoutCollation() const
    {
        return kind == Kind::Collate ? operands.front().withoutCollation() : *this;
    }
};

struct Window {
    std::vector<Expression> partitionBy;
    std::vector<Expression> orderBy; // With the frame's bounds.
};

struct FromItem {
    enum class Kind { Named, Function, Subquery, Group };

    Kind kind = Kind::Named;
    std::vector<Name> path;
    std::optional<Name> alias;
    TokenRange tokens;    // Of a named item, from its name to its index hint.
    bool afterIn = false; // The t of `x IN t`.
    bool notIndexed = false;
    std::optional<Name> indexedBy;
    std::vector<Expression> arguments;
    std::unique_ptr<Query> query;
    std::vector<FromItem> group;

    // How it joins the items before it.
    bool natural = false;
    bool keepsUnmatched = false; // RIGHT or FULL
    std::vector<Name> usingColumns;
    std::optional<Expression> on;
};

struct SelectItem {
    std::optional<Expression> expression; // Nothing for a star.
    std::optional<Name> starTable;
    std::optional<Name> alias;
    TokenRange tokens; // Without the alias.
};

struct Select {
    bool distinct = false;
    std::vector<SelectItem> items;
    std::vector<FromItem> from;
    std::vector<Expression> conditions; // WHERE and HAVING
    std::vector<Expression> groupBy;
    std::vector<Window> windows;
    std::vector<std::vector<Expression>> rows; // Instead of all the above, for VALUES.
    bool deduplicates = false;                 // Joined to the arms before it by anything but UNION ALL.
};

struct CommonTable {
    Name name;
    std::vector<Name> columns;
    std::unique_ptr<Query> query;
};

struct Query {
    std::vector<CommonTable> with;
    std::vector<Select> arms;
    std::vector<Expression> orderBy;
    std::vector<Expression> limits;
    int height = 1;
};

enum class Explain { No, Plan, Program };

struct Statement {
    const Dialect *dialect = nullptr;
    QString sql; // What the tokens point into.
    std::vector<Token> tokens;
    Explain explain = Explain::No;
    Query query;
    TokenRange queryTokens;

    const Token &token(TokenIndex index) const { return tokens[size_t(index)]; }
    QString spelling(const Name &name) const { return token(name.token).unquoted(); }
    QString spelling(const std::vector<Name> &path) const;

    // What SQLite calls a result column that is neither named nor a column.
    QString label(const SelectItem &item) const
    {
        return textBetween(token(item.tokens.first), token(item.tokens.last + 1)).toString();
    }
};

} // namespace bridge::sql

#pragma once

#include "guard/sql/dialect.h"

namespace bridge::sql {

enum class TokenKind { Word, QuotedName, String, Number, Blob, Parameter, Symbol, End };

struct Token {
    TokenKind kind = TokenKind::End;
    Precedence precedence = Precedence::None;
    bool afterComment = false;
    QStringView text; // Into the lexed SQL, quotes included.
    QString key;      // Of a word or a quoted name: unquoted and folded.

    bool isWord(QStringView folded) const { return kind == TokenKind::Word && key == folded; }
    bool isSymbol(QStringView symbol) const { return kind == TokenKind::Symbol && text == symbol; }
    bool isName() const { return kind == TokenKind::Word || kind == TokenKind::QuotedName; }

    // What a name or a string spells.
    QString unquoted() const;
};

// The last token is End. They point into `sql`, which has to outlive them. Throws Failure.
std::vector<Token> tokenize(QStringView sql, const Dialect &dialect);

// The SQL from the start of one token up to the start of another, without the white space at its end.
QStringView textBetween(const Token &first, const Token &next);

[[noreturn]] void failNear(QStringView text, QStringView sql, const Dialect &dialect);

} // namespace bridge::sql

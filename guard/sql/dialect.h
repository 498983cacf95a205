#pragma once

#include <QSet>
#include <QStringList>

#include <vector>

namespace bridge::sql {

// From the loosest binding to the tightest.
enum class Precedence { None, Or, And, Not, Equality, Ordering, Bitwise, Sum, Product, Concatenation, Collate, Sign };

struct Symbol {
    QString text;
    Precedence precedence = Precedence::None; // None for punctuation and prefix operators.
};

// A function that stands where a table does.
struct TableFunction {
    QString name;
    QStringList columns;
    QStringList implicitColumns;
};

// All that the lexer, parser, resolver and projection know of an engine. Words are in their folded form.
struct Dialect {
    QString name;

    // Lexing
    QString nameQuotes; // Pairs of opening and closing characters.
    QString parameterPrefixes;
    std::vector<Symbol> symbols; // A symbol comes before those that are its beginning.

    // Parsing
    QSet<QString> reservedWords;
    QSet<QString> joinWords; // Usable as names, but not as an alias without AS.
    QSet<QString> literalWords;
    QSet<QString> patternOperators;
    QSet<QString> writeStatements;
    QSet<QString> otherStatements;
    bool stringsMayBeNames = false;

    // Names
    QString defaultSchema;
    QStringList catalogPrefixes;
    bool quotedWordsMayBeStrings = false;
    QSet<QString> harmlessFunctions;
    QSet<QString> rowPickingAggregates; // They decide which row the bare columns beside them come from.
    std::vector<TableFunction> tableFunctions;

    // Projection
    QString partialMaskFunction;
    QString optimiserFence; // Ends a subquery so that outer conditions stay outside it.

    QString fold(QStringView spelling) const;
    QString quoteName(const QString &spelling) const;
    QString quoteText(const QString &text) const;
    QString qualify(const QString &table) const;
    bool isCatalog(const QString &key) const;
};

const Dialect &sqliteDialect();

} // namespace bridge::sql

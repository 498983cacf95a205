#pragma once

#include "guard/sql/resolver.h"

namespace bridge::sql {

// A query rebuilt from its checked tokens, without comments, so that the engine reads what the parser read.
// It is cut open wherever it names a table: pieces[0], tables[0], pieces[1], and so on.
struct Rewritten {
    QStringList pieces;
    std::vector<const TableUse *> tables;
};

// A caller's own change to a range of tokens.
struct Substitution {
    TokenRange tokens;
    QString text;
};

// A subquery that stands for a table and yields its rowid would add that to a star, which is then spelled out.
std::vector<Substitution> spellStars(const Statement &statement, const Resolution &resolution,
                                     const std::function<bool(const Table &)> &isSubquery);

// A gap stands for the table with its alias and index hint. Result columns keep the
// labels that the engine would have given them.
Rewritten rewrite(const Statement &statement, const Resolution &resolution,
                  const std::vector<Substitution> &substitutions);

// What follows the table in its gap, so that the rest of the query finds it under the name that it expects.
QString aliasClause(const Statement &statement, const FromItem &item);

// `fill` gives the text for a gap, by its index.
QString assemble(const QStringList &pieces, const std::function<QString(size_t)> &fill);

} // namespace bridge::sql

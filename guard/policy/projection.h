#pragma once

#include "guard/policy/visible_table.h"
#include "guard/sql/rewriter.h"

#include <variant>

namespace bridge {

class Catalog;

using Parameter = std::variant<std::monostate, qint64, double, QString>;

// Ways to keep the engine's plan from giving away the order of withheld values.
struct Precautions {
    QSet<const TableSchema *> withoutIndexes;
    QSet<const TableSchema *> fenced; // Masked first, and only then joined.

    bool operator==(const Precautions &) const = default;
};

struct OutputColumn {
    bool masked = false;
    QString label; // Only where the projection changes the engine's own.
};

// Layer 2: a query in which each table that withholds something is a subquery that yields only what the AI may see.
// No expression of the AI's, or of a view's, holds a raw value. It points into the catalog.
struct ProjectedQuery {
    const sql::Dialect *dialect = nullptr;
    sql::Explain explain = sql::Explain::No;
    QueryText text;
    QStringList outlinePieces;
    std::vector<OutputColumn> outputs;
    QSet<QString> derivedNames; // Of its own subqueries and WITH queries.
    // In a query without parameters, the constants of its conditions become some. Queries that differ only in those
    // then have the same text, which a source need not compile and check again.
    std::vector<Parameter> constants;

    // These leave out EXPLAIN.
    QString sql(const Precautions &precautions = {}) const;
    // With stand-ins that read no table, so that it compiles in an empty database unless the AI's own text names one.
    QString outline() const;

    // Its own text, and that of each view that is written out in it.
    std::vector<const QueryText *> allTexts() const;
};

ProjectedQuery project(const sql::Statement &statement, const sql::Resolution &resolution, const Catalog &catalog);

QueryText projectText(const sql::Statement &statement, const sql::Resolution &resolution,
                      std::vector<sql::Substitution> substitutions,
                      const std::function<const VisibleTable *(const sql::Table &)> &tableOf);

// A subquery with a row for each of the table's, for counting.
QString projectedRows(const VisibleTable &table, const sql::Dialect &dialect);

} // namespace bridge

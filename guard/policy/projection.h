#pragma once

#include "guard/policy/catalog.h"

namespace bridge {

// Ways to keep the engine's plan from giving away the order of withheld values.
struct Precautions {
    QSet<const VisibleTable *> withoutIndexes;
    QSet<const VisibleTable *> fenced; // Masked first, and only then joined.

    bool operator==(const Precautions &) const = default;
};

// What stands in a query where it named a table.
struct TableAccess {
    const VisibleTable *table;
    QString alias;
    QString indexHint;           // The AI's own.
    QString values;              // The projection's select list; empty where the table is read as it is.
    QString nulls;               // The same columns, for a stand-in.
    bool holdsRawValues = false; // Of withheld columns, on their way to the mask.
};

struct OutputColumn {
    bool masked = false;
    QString label; // Only where the projection changes the engine's own.
};

// Layer 2: a query in which each table that withholds something is a subquery that yields only what the AI may see.
// The AI's own expressions never hold a raw value. It points into the catalog.
struct ProjectedQuery {
    const sql::Dialect *dialect = nullptr;
    sql::Explain explain = sql::Explain::No;
    QStringList pieces; // The AI's own text, around the tables.
    std::vector<TableAccess> tables;
    std::vector<OutputColumn> outputs;
    bool joins = false; // It has more than one FROM item, or a subquery.

    // These leave out EXPLAIN.
    QString sql(const Precautions &precautions = {}) const;
    // With stand-ins that read no table, so that it compiles in an empty database unless the AI's own text names one.
    QString outline() const;
};

ProjectedQuery project(const sql::Statement &statement, const sql::Resolution &resolution, const Catalog &catalog);

} // namespace bridge

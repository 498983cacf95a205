#pragma once

#include "guard/policy/catalog.h"

namespace bridge {

// What stands in a query where it named a table.
struct TableAccess {
    const VisibleTable *table;
    QString text;
    QString textWithoutIndexes; // Only for a table with avoided indexes.
    QString standIn;            // The same columns, from no table at all.
};

// Layer 2: a query in which each table that withholds something is a subquery that yields only what the AI may see.
// The AI's own expressions never hold a raw value. It points into the catalog.
struct ProjectedQuery {
    sql::Explain explain = sql::Explain::No;
    QStringList pieces; // The AI's own text, around the tables.
    std::vector<TableAccess> tables;
    std::vector<bool> maskedOutputs;

    // These leave out EXPLAIN.
    QString sql(const QSet<const VisibleTable *> &withoutIndexes = {}) const;
    // With stand-ins, so that it compiles in an empty database unless the AI's own text names a table.
    QString outline() const;
};

ProjectedQuery project(const sql::Statement &statement, const sql::Resolution &resolution, const Catalog &catalog);

} // namespace bridge

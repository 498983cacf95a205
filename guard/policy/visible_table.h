#pragma once

#include "guard/policy/policy.h"
#include "guard/sql/resolver.h"

namespace bridge {

struct VisibleTable;

// What stands in a query where it named a table.
struct TableAccess {
    const VisibleTable *table;
    QString alias;
    QString indexHint; // The query's own.
    QString values;    // The projection's select list; empty where the table is read as it is.
    QString nulls;     // The same columns, for a stand-in.
};

// A query's own text, around its tables.
struct QueryText {
    QStringList pieces;
    std::vector<TableAccess> tables;
    bool joins = false; // It has more than one FROM item, or a subquery.
};

struct VisibleColumn {
    const ColumnSchema *schema = nullptr; // Nothing for an implicit column.
    ColumnMode mode = ColumnMode::Clear;
    bool opaque = false;
    QString quotedName;

    bool isMasked() const { return mode != ColumnMode::Clear; }
};

struct VisibleTable {
    const TableSchema *schema = nullptr;
    sql::Table names;
    std::vector<VisibleColumn> columns; // One for each of names.columns.
    QSet<QString> hiddenKeys;           // Of the columns that were left out of both.
    bool withholds = false;             // It has a masked or a hidden column.

    QString quotedName;
    QString qualifiedName;

    // Rows read through an index come in the order of its columns, which must not be withheld ones.
    QStringList avoidedIndexes;
    QString noIndexHint;

    // A view over tables that withhold something is written out over their projections, so that it holds no raw value
    // either. One that the owner shows despite what it withholds needs the raw values, and is read as it is.
    std::optional<QueryText> definition;
    bool holdsRawValues = false; // It is or reads such a view, so the engine's errors can quote them.

    std::optional<QStringList> reaches; // The tables that are read, itself included. Nothing if that is not known.
    bool reachesVirtualTable = false;

    bool isProjected() const { return withholds || definition; }
    const VisibleColumn *findColumn(const QString &key) const;
    std::vector<const IndexSchema *> visibleIndexes() const;
};

} // namespace bridge

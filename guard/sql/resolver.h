#pragma once

#include "guard/sql/ast.h"

#include <QHash>

#include <functional>
#include <map>
#include <set>

namespace bridge::sql {

// The resolver binds every name of a statement and reports what it found. It judges nothing: the guard does that
// for the AI's statements, and the policy for the definitions of views.

struct Column {
    QString name;
    QString key;
    bool restricted = false;  // Its every use is reported,
    bool mayBeTested = false; // except, with this, COUNT(column) and IS NULL.
    bool implicit = false;    // Left out of *.
    int keyPosition = -1;     // In the primary key.
};

struct Table {
    size_t id = 0; // The caller's own.
    QString name;
    std::vector<Column> columns;
    int keySize = 0;
};

// Gives nothing for a table that, for this statement, does not exist.
using TableLookup = std::function<const Table *(const QString &key)>;

struct ColumnRef {
    const Table *table;
    size_t index;

    const Column &column() const { return table->columns[index]; }
    bool operator==(const ColumnRef &) const = default;
    bool operator<(const ColumnRef &other) const
    {
        return std::pair(table->id, index) < std::pair(other.table->id, other.index);
    }
};

// A column of a table or of a query's result.
struct Field {
    QString name;
    QString key;
    bool implicit = false;
    std::optional<ColumnRef> base; // Set on a table's own fields.

    std::vector<ColumnRef> restricted; // The restricted columns that its value comes from.
    bool computed = false;             // From them, rather than being one of them.

    size_t weight = 0; // Of its expression, which the engine copies into each use.

    // Fields with the same `rowSource` hold values of one row of one table.
    int rowSource = -1;
    int keyPosition = -1;
    int keySize = 0;
};

enum class Use {

    KeyGrouped, // GROUP BY or DISTINCT, together with its table's primary key
    Renamed,
    Computed,
    Compared,
    Ordered,
    Grouped,
};

// Any use of a restricted column but being output under its own name.
struct RestrictedUse {
    ColumnRef column;
    Use use;
    bool shapesRows; // It bears on which rows there are or on their order, not just on one output.
};

struct TableUse {
    const FromItem *item = nullptr;
    const Table *table = nullptr;
    bool allColumns = false; // Through a star or a natural join.
    bool natural = false;
    std::set<size_t> implicitColumns;
};

struct StarColumn {
    QString qualifier; // Empty where USING merged it, or its subquery has no name.
    QString name;
    const TableUse *use;
};

struct Resolution {
    std::vector<Field> outputs;
    std::map<TokenIndex, TableUse> tables; // By where they stand.
    std::set<ColumnRef> columnsRead;
    QSet<QString> columnKeys; // Every name that is used as a column's, whatever it was bound to.
    std::vector<RestrictedUse> restrictedUses;
    std::vector<Name> functions; // With pattern operators.
    QSet<QString> derivedNames;  // Of subqueries and WITH queries.
    std::vector<Name> recursiveTables;
    std::vector<const FromItem *> unknownTables;
    std::vector<std::vector<Name>> unknownColumns;
    int selects = 0;
    int fromItems = 0;
    QStringList unsupported; // Constructs that were not followed to the end.

    // For rewriting
    std::set<TokenIndex> quotedStrings;     // "words" that are strings
    std::set<TokenIndex> comparedConstants; // In conditions such as id = 7, where a parameter would do the same.
    std::set<TokenIndex> schemaPrefixes;    // The main of main.t.column
    std::map<TokenIndex, TokenIndex> restrictedOperands; // From first token to last: what is computed on.

    std::set<const SelectItem *> unnamed; // Labelled by their own text.
    std::map<const SelectItem *, std::vector<StarColumn>> stars;
};

// In a subquery, SQLite gives a column of such a name another one.
inline bool isTruthValue(QStringView key)
{
    return key == u"true" || key == u"false";
}

// The result points into `statement`. Throws Failure only if the statement is too deep or too large to follow.
Resolution resolve(const Statement &statement, const TableLookup &lookup);

} // namespace bridge::sql

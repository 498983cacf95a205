#pragma once

#include "guard/core/names.h"

#include <array>
#include <vector>

namespace bridge {

// What a source says about itself, before any policy.

enum class TableKind { Table, View, Virtual };

template <>
struct Names<TableKind> {
    static constexpr std::array all{"table", "view", "virtual"};
};

struct ColumnSchema {
    QString name;
    QString type;
    bool nullable = true;
    QString defaultValue;
    QString generatedAs; // The expression of a generated column.

    bool operator==(const ColumnSchema &) const = default;
};

struct IndexSchema {
    QString name;
    bool unique = false;
    bool clustered = false; // The table's rows are kept in it.
    QStringList columns;    // With those that its expressions and its condition read.

    bool operator==(const IndexSchema &) const = default;
};

struct ForeignKeySchema {
    QStringList columns;
    QString parentTable;
    QStringList parentColumns;

    bool operator==(const ForeignKeySchema &) const = default;
};

struct TableSchema {
    QString name;
    TableKind kind = TableKind::Table;
    QString definition; // The statement that created a view or a virtual table.
    std::vector<ColumnSchema> columns;
    QStringList implicitColumns; // Readable by name but left out of *, such as rowid.
    QString rowIdColumn;         // The declared column that rowid is another name for.
    QStringList primaryKey;
    std::vector<IndexSchema> indexes;
    std::vector<ForeignKeySchema> foreignKeys;

    bool operator==(const TableSchema &) const = default;
};

using Schema = std::vector<TableSchema>;

} // namespace bridge

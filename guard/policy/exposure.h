#pragma once

#include "guard/policy/policy.h"

namespace bridge {

namespace sql {
struct Dialect;
}

// Why something is withheld although the owner did not choose that for it.
struct Cause {
    enum class Kind { HiddenTable, WithheldColumn, VirtualTable, NotAnalysed };

    Kind kind;
    QString subject; // A table, or table.column.

    QString key() const;     // As kept in a policy's `acknowledged`.
    QString message() const; // For the owner, translated: "reads the hidden table payroll".

    bool operator==(const Cause &) const = default;
};

struct ColumnExposure {
    ColumnMode mode = ColumnMode::Hidden;
    bool opaque = false;       // Computed from withheld values, so even whether it is NULL is withheld.
    std::vector<Cause> causes; // Also those that the owner overrode.
};

// What the AI really gets of a table, once policy has followed the data.
struct TableExposure {
    bool visible = false;
    std::vector<Cause> causes; // Also those that the owner overrode.
    std::vector<ColumnExposure> columns;
    std::vector<size_t> reads; // For a view: the tables and views that it names.
};

// One for each of `tables`.
std::vector<TableExposure> deriveExposure(const std::vector<TablePolicy> &tables, const sql::Dialect &dialect);

} // namespace bridge

#pragma once

#include "guard/policy/schema.h"

#include <optional>

namespace bridge {

// What the owner has chosen. exposure.h works out what follows from it.

enum class SourceKind { Sqlite };

template <>
struct Names<SourceKind> {
    static constexpr std::array all{"sqlite"};
};

// From the most open to the strictest.
enum class ColumnMode { Clear, Partial, Redact, Hidden };

template <>
struct Names<ColumnMode> {
    static constexpr std::array all{"clear", "partial", "redact", "hidden"};
};

struct SourceConfig {
    qint64 id = 0;
    QString name;
    SourceKind kind = SourceKind::Sqlite;
    QString path;
    QString description;
    bool allowRecursive = false;
    QStringList allowedFunctions;
    std::optional<int> maxRows;
    std::optional<int> timeoutMs;

    bool operator==(const SourceConfig &) const = default;
};

struct ColumnPolicy {
    ColumnMode mode = ColumnMode::Clear;
    bool awaitsReview = false;
    QStringList acknowledged; // The causes that the owner overrode on purpose.

    bool operator==(const ColumnPolicy &) const = default;
};

struct TablePolicy {
    qint64 id = 0; // 0 until it is stored.
    TableSchema schema;
    bool visible = false;
    bool awaitsReview = false;
    QStringList acknowledged;          // The causes that the owner overrode on purpose.
    std::vector<ColumnPolicy> columns; // One for each of schema.columns.

    bool operator==(const TablePolicy &) const = default;
};

} // namespace bridge

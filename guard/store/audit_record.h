#pragma once

#include "guard/core/problem.h"

#include <QJsonObject>

namespace bridge {

enum class Origin { Mcp, Http, Console, Cli };

template <>
struct Names<Origin> {
    static constexpr std::array all{"mcp", "http", "console", "cli"};
};

enum class Status { Ok, Rejected, Error };

template <>
struct Names<Status> {
    static constexpr std::array all{"ok", "rejected", "error"};
};

// The `tool` of a record of the owner's own change. Its arguments hold `action`, `before` and `after`.
inline const QString policyTool = QStringLiteral("policy");

struct AuditRecord {
    qint64 id = 0;     // Counts from 1, without gaps.
    qint64 timeMs = 0; // Since the epoch. It never falls as `id` rises.
    QString tool;
    QString arguments; // JSON
    QString source;
    std::optional<Problem> problem;
    QStringList tables;
    QStringList columns; // table.column
    qint64 rowCount = 0;
    bool truncated = false;
    qint64 bytes = 0;
    qint64 durationUs = 0;
    Origin origin = Origin::Mcp;
    QString client;
    QString hash; // Hexadecimal SHA-256 of the previous hash and this record.

    Status status() const;
    // A client can call a tool by that name too, but is refused.
    bool isPolicyChange() const { return tool == policyTool && !problem; }

    // The public form, for `audit list --json` and HTTP.
    QJsonObject toJson() const;
};

} // namespace bridge

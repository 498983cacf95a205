#pragma once

#include "guard/gateway/owner.h"

namespace bridge {

// What the app asks about a source's policy. No widgets, no I/O.

struct PolicyCounts {
    int tables = 0;
    int visibleTables = 0;
    int maskedColumns = 0; // Masked or hidden, in visible tables.
    int awaitingReview = 0;
};

PolicyCounts countPolicy(const SourceOverview &source);

// The mode in which the AI gets a column, or would get it if the table were visible.
ColumnMode effectiveMode(const TableOverview &table, size_t column);

bool needsReview(const TableOverview &table); // Itself, or one of its columns.

// Whether the guard withholds more than the owner chose.
bool isHeldBack(const TableOverview &table);
bool isHeldBack(const TableOverview &table, size_t column);

// Settles every review by hiding what awaits it.
std::vector<TableChange> keepUnreviewedHidden(const SourceOverview &source);

// `source` as it would be after `changes`, with nothing stored. It parses every view, so keep it off the UI thread.
// It throws Failure for a name that `source` lacks.
SourceOverview withChanges(const SourceOverview &source, const std::vector<TableChange> &changes);

// The choices that turn `from` into `to`, which has the same tables.
std::vector<TableChange> changesBetween(const SourceOverview &from, const SourceOverview &to);

// A choice that has no effect unless the owner overrides its causes.
struct Obstacle {
    QString table;
    QString column; // Empty for the table itself.
    std::vector<Cause> causes;
};

// Those of `changes` that are held back in `outcome`.
std::vector<Obstacle> obstaclesTo(const std::vector<TableChange> &changes, const SourceOverview &outcome);

// `changes`, with the obstructed ones made deliberate, or else left out.
std::vector<TableChange> overriding(const std::vector<TableChange> &changes, const std::vector<Obstacle> &obstacles);
std::vector<TableChange> avoiding(const std::vector<TableChange> &changes, const std::vector<Obstacle> &obstacles);

} // namespace bridge

#pragma once

#include "guard/gateway/owner.h"

// The forms in which the command line and the HTTP API show the owner's objects, as compact JSON.
namespace bridge::public_json {

// id, name, kind, path, description, allow_recursive, allow_function, max_rows and timeout_ms (or null),
// unavailable (a message, or null), tables.
QByteArray source(const SourceOverview &source);

// An array of the above.
QByteArray sources(const std::vector<SourceOverview> &sources);

// id, name, kind, is_allowed, visible, awaits_review, causes, masked_columns, primary_key, and columns, each with
// name, type, nullable, chosen_mode, mode, awaits_review and causes. `is_allowed` and `chosen_mode` are the
// owner's choices; `visible`, `mode` and `masked_columns` are what the AI gets.
QByteArray table(const TableOverview &table);

// The caps in force: max_rows, max_result_bytes, query_timeout_ms, rows_per_hour, calls_per_minute,
// mask_column_patterns, paused.
QByteArray limits(const Settings &settings);

// Every setting under its own name, with its value as text and its origin.
QByteArray settings(const Settings &settings);

} // namespace bridge::public_json

#pragma once

#include "guard/core/cancellation.h"
#include "guard/store/audit_log.h"

namespace bridge {

class Rows;
class Store;

// Finds audit records. An index of each run of a few thousand says which are worth reading; runs that have none are
// read through. Appending never writes to the index, so it costs a call nothing. These throw Failure.
namespace audit_search {

// The highest id that is at most `limit`, or 0.
qint64 newestId(Database &database, qint64 limit = std::numeric_limits<qint64>::max());

// The id from which records are no older than `timeMs`.
qint64 firstIdSince(Database &database, qint64 timeMs);

// Gives `take` these columns of each match, newest first.
void find(Database &database, const AuditFilter &filter, const QString &columns,
          const std::function<void(const Rows &)> &take, const Cancellation &cancellation);

// Indexes the newest complete run that is not indexed. False if there is none.
bool extendIndex(Store &store);

} // namespace audit_search
} // namespace bridge

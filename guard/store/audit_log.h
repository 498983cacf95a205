#pragma once

#include "guard/core/cancellation.h"
#include "guard/store/audit_record.h"

#include <functional>
#include <vector>

namespace bridge {

class Transaction;
class Database;

// Members that are empty match everything.
struct AuditFilter {
    static constexpr int mostWords = 32; // Of `text`. Later ones narrow nothing.

    std::optional<Status> status;
    std::optional<Origin> origin;
    QString tool;
    QString source;
    // Each of its words is somewhere in the record's texts or in the sentence of its reason, ignoring ASCII case.
    QString text;
    std::optional<bool> policyChange; // Only the owner's changes, or only calls.
    std::optional<qint64> sinceMs;
    std::optional<qint64> beforeId; // Pages back in time.
    std::optional<qint64> afterId;  // Follows new records.
    int limit = 100;
};

using AuditVisitor = std::function<void(AuditRecord)>;

struct ChainCheck {
    qint64 intactRecords = 0;
    QString head;                      // The hash of the last intact record.
    std::optional<qint64> firstBroken; // The id of the first record that is altered or missing.
};

// Tool calls in one span of time. The owner's changes are not counted.
struct CallCounts {
    qint64 calls = 0;
    qint64 refusals = 0;
    qint64 failures = 0;
};

// The hash-chained record of every call and every change of policy. These throw Failure.
namespace audit_log {

// Gives the record its id, time and hash.
void append(Transaction &transaction, AuditRecord &record);

std::vector<AuditRecord> newestFirst(Database &database, const AuditFilter &filter);
void visit(Database &database, const AuditFilter &filter, const AuditVisitor &visitor,
           const Cancellation &cancellation);
ChainCheck verify(Database &database, const Cancellation &cancellation = {});

// The last 24 hours, oldest first.
std::vector<CallCounts> hourlyCounts(Database &database);

} // namespace audit_log
} // namespace bridge

#pragma once

#include "guard/core/cancellation.h"
#include "guard/store/audit_log.h"

namespace bridge {

class Workspace;

// Reads the audit log for a program that keeps it on show, however long it is and however large its records are.
// These block, and are safe in any thread.
class AuditReader {
public:
    explicit AuditReader(Workspace &workspace) : m_workspace(&workspace) {}

    // 0 while the log is empty.
    Result<qint64> newestId() const;

    // Newest first, with one record in memory at a time.
    Result<> visit(const AuditFilter &filter, const AuditVisitor &visitor, const Cancellation &cancellation = {}) const;

    Result<ChainCheck> verify(const Cancellation &cancellation) const;

    // Adds a few thousand records to the index that makes filters fast. False if there was nothing to add.
    Result<bool> extendIndex() const;

private:
    Workspace *m_workspace;
};

} // namespace bridge

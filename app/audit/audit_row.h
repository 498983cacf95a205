#pragma once

#include "app/audit/change_summary.h"
#include "app/widgets/badge.h"
#include "guard/store/audit_record.h"

namespace bridge {

// What the list keeps of a record: small however large the record is, and worded only when it is shown.
class AuditRow {
public:
    // Reads all of the arguments, so it belongs off the UI thread.
    explicit AuditRow(AuditRecord record);

    // With its texts shortened, and without its arguments, columns and hash.
    const AuditRecord &record() const { return m_record; }
    bool isPolicyChange() const { return m_change.has_value(); }
    bool isSql() const { return m_isSql; }

    Pill status() const;
    QString request() const;
    // Why it was refused or failed, what it read, or what the owner changed.
    QString note() const;
    QString caller() const;

private:
    AuditRecord m_record;
    std::optional<ChangeSummary> m_change;
    QString m_gist;
    bool m_isSql = false;
};

} // namespace bridge

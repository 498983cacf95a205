#pragma once

#include "guard/store/audit_record.h"

#include <QCoreApplication>

namespace bridge {

class RecordFacts {
    Q_DECLARE_TR_FUNCTIONS(RecordFacts)

public:
    // A record's reason and figures as a table, in the present language and theme. Every value is escaped.
    static QString html(const AuditRecord &record, const QString &otherArguments);
};

} // namespace bridge

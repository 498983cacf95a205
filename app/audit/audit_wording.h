#pragma once

#include "app/widgets/badge.h"
#include "guard/store/audit_record.h"

#include <QCoreApplication>

namespace bridge {

// The owner's words for what the guard records, in the present language.
class AuditWording {
    Q_DECLARE_TR_FUNCTIONS(AuditWording)

public:
    static Pill status(Status status);
    static Pill policyChange();
    static Pill truncated();

    static QString code(Code code);
    static QString origin(Origin origin);
    static QString tool(const QString &name); // An unknown tool keeps its name.
    static QString duration(qint64 microseconds);
};

} // namespace bridge

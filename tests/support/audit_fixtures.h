#pragma once

#include "guard/gateway/audit_reader.h"
#include "guard/gateway/workspace.h"
#include "guard/store/store.h"

#include <QJsonDocument>

namespace bridge::test {

// Appends `count` records in one transaction, which is far quicker than making the calls.
inline void appendRecords(Workspace &workspace, int count, const std::function<AuditRecord(int)> &make)
{
    Transaction transaction(workspace.store());
    for (int index = 0; index < count; ++index) {
        AuditRecord record = make(index);
        audit_log::append(transaction, record);
    }
    transaction.commit();
}

inline AuditRecord queryRecord(const QString &sql, std::optional<Problem> problem = {})
{
    return {.tool = "query",
            .arguments = QString::fromUtf8(QJsonDocument(QJsonObject{{"sql", sql}}).toJson(QJsonDocument::Compact)),
            .source = "shop",
            .problem = std::move(problem),
            .client = "claude-ai"};
}

} // namespace bridge::test

#include "guard/store/audit_record.h"

#include <QDateTime>
#include <QJsonArray>
#include <QJsonDocument>

namespace bridge {

Status AuditRecord::status() const
{
    if (!problem)
        return Status::Ok;
    return isRefusal(problem->code()) ? Status::Rejected : Status::Error;
}

QJsonObject AuditRecord::toJson() const
{
    // In a list, since a client's arguments need not be an object.
    const QJsonValue parsed = QJsonDocument::fromJson('[' + arguments.toUtf8() + ']')[0];
    return {
        {"id", id},
        {"time", QDateTime::fromMSecsSinceEpoch(timeMs).toUTC().toString(Qt::ISODateWithMs)},
        {"tool", tool},
        {"arguments", parsed.isUndefined() ? arguments : parsed},
        {"source", source.isEmpty() ? QJsonValue() : source},
        {"status", nameOf(status())},
        {"code", problem ? nameOf(problem->code()) : QJsonValue()},
        {"reason", problem ? problem->message() : QJsonValue()},
        {"reason_code", problem ? reasonKey(problem->reason) : QJsonValue()},
        {"reason_params", QJsonArray::fromStringList(problem ? problem->details : QStringList())},
        {"tables", QJsonArray::fromStringList(tables)},
        {"columns", QJsonArray::fromStringList(columns)},
        {"row_count", rowCount},
        {"truncated", truncated},
        {"bytes", bytes},
        {"duration_ms", double(durationUs) / 1000},
        {"origin", nameOf(origin)},
        {"client", client},
        {"hash", hash},
    };
}

} // namespace bridge

#pragma once

#include "tests/guard/direct_sqlite.h"

namespace bridge::test {

// A reply in brief: its rows as compact JSON, or else its code.
inline QString outcome(const QJsonObject &reply)
{
    return reply.contains("code") ? reply["code"].toString() : QString::fromUtf8(compact(reply["rows"]));
}

inline QStringList strings(const QJsonValue &list)
{
    return list.toVariant().toStringList();
}

// One member of each object in a list.
inline QStringList pluck(const QJsonValue &list, const QString &member)
{
    QStringList values;
    for (const auto &element : list.toArray())
        values += element.toObject()[member].toVariant().toString();
    return values;
}

} // namespace bridge::test

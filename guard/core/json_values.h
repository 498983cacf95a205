#pragma once

#include <QJsonArray>
#include <QStringList>

namespace bridge {

// Whether it is a number that toInteger() gives exactly.
inline bool isWholeNumber(const QJsonValue &value)
{
    return value.isDouble() && double(value.toInteger()) == value.toDouble();
}

// Empty for anything but a list.
inline QStringList toStrings(const QJsonValue &list)
{
    QStringList strings;
    for (const auto &element : list.toArray())
        strings += element.toString();
    return strings;
}

} // namespace bridge

#pragma once

#include <QJsonObject>

namespace bridge {

// Spells out the characters that would be invisible or would reorder their neighbours, such as U+202E.
QString revealed(QStringView text);

// At most `limit` characters of `text`, revealed, on one line.
QString oneLine(QStringView text, qsizetype limit = 300);

QString compactJson(const QJsonValue &value);

// A string as it is, and anything else as JSON.
QString valueText(const QJsonValue &value);

// Likewise, but a list as its items with commas between, and a missing value as nothing.
QString cellText(const QJsonValue &value);

// JSON with a line for each member. Deeper indenting could multiply its size.
QString memberLines(const QJsonObject &object);

} // namespace bridge

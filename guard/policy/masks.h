#pragma once

#include <QByteArray>

namespace bridge {

inline constexpr char redactedText[] = "****";

// 176****8944, a***@example.com, or **** where so little would give too much away. Both are UTF-8.
QByteArray partialMask(QByteArrayView value);

} // namespace bridge

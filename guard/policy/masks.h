#pragma once

#include <QByteArrayView>

namespace bridge {

inline constexpr char redactedText[] = "****";

// A masked value: the stars, between the parts of the value that are shown.
struct MaskedText {
    QByteArrayView start;
    QByteArrayView stars = redactedText;
    QByteArrayView end;
};

// 176****8944, a***@example.com, or **** where so little would give too much away. It points into the UTF-8 `value`.
MaskedText partialMask(QByteArrayView value);

} // namespace bridge

#include "guard/policy/masks.h"

#include <QString>

#include <algorithm>

namespace bridge {
namespace {

bool startsCharacter(char byte)
{
    return (byte & 0xC0) != 0x80;
}

// The offset of a character, by its index.
qsizetype offsetOf(QByteArrayView text, qsizetype index)
{
    qsizetype offset = 0;
    for (; offset < text.size() && (!startsCharacter(text[offset]) || index-- > 0); ++offset) {
    }
    return offset;
}

bool hasWhiteSpace(QByteArrayView text)
{
    return std::ranges::any_of(QString::fromUtf8(text), [](QChar character) { return character.isSpace(); });
}

} // namespace

QByteArray partialMask(QByteArrayView value)
{
    constexpr qsizetype shortestNumber = 11;
    if (!value.isValidUtf8())
        return redactedText;

    QByteArray masked;
    masked.reserve(32);
    if (const qsizetype at = value.indexOf('@'); at >= 0) {
        if (at == 0 || value.lastIndexOf('@') != at || hasWhiteSpace(value))
            return redactedText;
        masked.append(value.first(offsetOf(value, 1))).append("***").append(value.sliced(at));
        return masked;
    }
    const qsizetype length = std::ranges::count_if(value, startsCharacter);
    if (length < shortestNumber)
        return redactedText;
    masked.append(value.first(offsetOf(value, 3))).append("****").append(value.sliced(offsetOf(value, length - 4)));
    return masked;
}

} // namespace bridge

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
    const auto isVisibleAscii = [](char byte) { return qint8(byte) > ' '; };
    return !std::ranges::all_of(text, isVisibleAscii)
           && std::ranges::any_of(QString::fromUtf8(text), [](QChar character) { return character.isSpace(); });
}

} // namespace

MaskedText partialMask(QByteArrayView value)
{
    constexpr qsizetype shortestNumber = 11;
    if (!value.isValidUtf8())
        return {};
    if (const qsizetype at = value.indexOf('@'); at >= 0) {
        if (at == 0 || value.indexOf('@', at + 1) >= 0 || hasWhiteSpace(value))
            return {};
        return {value.first(offsetOf(value, 1)), "***", value.sliced(at)};
    }
    const qsizetype length = std::ranges::count_if(value, startsCharacter);
    if (length < shortestNumber)
        return {};
    return {value.first(offsetOf(value, 3)), redactedText, value.sliced(offsetOf(value, length - 4))};
}

} // namespace bridge

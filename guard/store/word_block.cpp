#include "guard/store/word_block.h"

#include <QByteArrayMatcher>
#include <QtEndian>

#include <array>

namespace bridge {
namespace {

constexpr int bitmapNumbers = WordBlock::capacity / 16;

// A list longer than a bitmap is kept as one.
constexpr int numbersFor(int texts)
{
    return std::min(texts, bitmapNumbers);
}

// Walks forward through the places of one word after another.
class PlaceCursor {
public:
    explicit PlaceCursor(QByteArrayView places) : m_rest(places) {}

    bool isValid() const { return m_rest.size() >= 2 && m_rest.size() >= entrySize(); }

    void skip(qsizetype words)
    {
        for (; words > 0 && isValid(); --words)
            m_rest = m_rest.sliced(entrySize());
    }

    void addTo(WordBlock::Members &members) const
    {
        const int texts = numberAt(0);
        if (texts < bitmapNumbers) {
            for (int index = 1; index <= texts; ++index)
                members.set(numberAt(index) % WordBlock::capacity);
            return;
        }
        for (int index = 0; index < bitmapNumbers; ++index) {
            for (quint16 bits = numberAt(index + 1); bits != 0; bits &= bits - 1)
                members.set(index * 16 + qCountTrailingZeroBits(bits));
        }
    }

private:
    quint16 numberAt(int index) const { return qFromLittleEndian<quint16>(m_rest.data() + 2 * index); }
    qsizetype entrySize() const { return 2 * (1 + numbersFor(numberAt(0))); }

    QByteArrayView m_rest;
};

void appendNumber(QByteArray &bytes, quint16 number)
{
    const quint16 stored = qToLittleEndian(number);
    bytes.append(reinterpret_cast<const char *>(&stored), sizeof stored);
}

} // namespace

WordBlock::Members WordBlock::find(QByteArrayView part) const
{
    const QByteArrayMatcher matcher(part.data(), part.size());
    Members members;
    PlaceCursor cursor(places);
    qsizetype passed = 0;
    for (qsizetype hit = matcher.indexIn(words); hit >= 0; hit = matcher.indexIn(words, passed)) {
        cursor.skip(std::count(words.begin() + passed, words.begin() + hit, '\n'));
        passed = words.indexOf('\n', hit);
        if (passed <= 0 || !cursor.isValid())
            return members.set();
        cursor.addTo(members);
    }
    return members;
}

void WordBlockBuilder::add(int position, QByteArrayView text)
{
    const auto isSpace = [](char byte) { return byte == ' ' || (byte >= '\t' && byte <= '\r'); };
    for (auto start = text.begin(); (start = std::find_if_not(start, text.end(), isSpace)) != text.end();) {
        const std::string_view word(start, std::find_if(start, text.end(), isSpace));
        start += word.size();
        auto entry = m_places.find(word);
        if (entry == m_places.end())
            entry = m_places.try_emplace(std::string(word)).first;
        if (entry->second.empty() || entry->second.back() != position)
            entry->second.push_back(quint16(position));
    }
}

WordBlock WordBlockBuilder::finish() const
{
    WordBlock block;
    for (const auto &[word, positions] : m_places) {
        block.words.append(word.data(), qsizetype(word.size())).append('\n');
        appendNumber(block.places, quint16(positions.size()));
        if (positions.size() < bitmapNumbers) {
            for (const quint16 position : positions)
                appendNumber(block.places, position);
            continue;
        }
        std::array<quint16, bitmapNumbers> bitmap{};
        for (const quint16 position : positions)
            bitmap[position / 16] |= 1U << (position % 16);
        for (const quint16 bits : bitmap)
            appendNumber(block.places, bits);
    }
    return block;
}

} // namespace bridge

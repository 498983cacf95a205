#include "guard/store/word_block.h"

#include <QtEndian>

#include <algorithm>
#include <array>
#include <optional>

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

    void removeFrom(WordBlock::Members &members) const
    {
        const int texts = numberAt(0);
        if (texts < bitmapNumbers) {
            for (int index = 1; index <= texts; ++index)
                members.reset(numberAt(index) % WordBlock::capacity);
            return;
        }
        for (int index = 0; index < bitmapNumbers; ++index) {
            for (quint16 bits = numberAt(index + 1); bits != 0; bits &= bits - 1)
                members.reset(index * 16 + qCountTrailingZeroBits(bits));
        }
    }

private:
    quint16 numberAt(int index) const { return qFromLittleEndian<quint16>(m_rest.data() + 2 * index); }
    qsizetype entrySize() const { return 2 * (1 + numbersFor(numberAt(0))); }

    QByteArrayView m_rest;
};

// Walks forward through the words that hold a part. It passes over a stride at a time in a loop that compilers
// vectorise, which is several times faster than QByteArrayMatcher and then counting the line feeds.
class WordCursor {
public:
    WordCursor(QByteArrayView words, QByteArrayView part)
        : m_rest(words.data(), size_t(words.size())), m_part(part.data(), size_t(part.size()))
    {
    }

    // How many words further on the next one is.
    std::optional<qsizetype> advance()
    {
        qsizetype passed = 0;
        while (!m_rest.empty()) {
            passed += passPlainStrides();
            const size_t hit = m_rest.substr(0, stride + m_part.size() - 1).find(m_part);
            const size_t length = std::min({hit, stride, m_rest.size()});
            passed += std::count(m_rest.begin(), m_rest.begin() + qsizetype(length), '\n');
            m_rest.remove_prefix(length);
            if (hit != std::string_view::npos) {
                m_rest.remove_prefix(std::min(m_rest.find('\n'), m_rest.size()));
                return passed;
            }
        }
        return std::nullopt;
    }

private:
    static constexpr size_t stride = 64;

    // Stops at one in which the part's first and last bytes stand at their distance. Returns the words passed.
    qsizetype passPlainStrides()
    {
        const char first = m_part.front();
        const char last = m_part.back();
        qsizetype passed = 0;
        for (; m_rest.size() >= stride + m_part.size(); m_rest.remove_prefix(stride)) {
            const char *starts = m_rest.data();
            const char *ends = starts + m_part.size() - 1;
            quint8 pairs = 0;
            quint8 lineFeeds = 0;
            for (size_t index = 0; index < stride; ++index) {
                pairs += quint8(starts[index] == first) & quint8(ends[index] == last);
                lineFeeds += quint8(starts[index] == '\n');
            }
            if (pairs > 0)
                break;
            passed += lineFeeds;
        }
        return passed;
    }

    std::string_view m_rest;
    std::string_view m_part;
};

void appendNumber(QByteArray &bytes, quint16 number)
{
    const quint16 stored = qToLittleEndian(number);
    bytes.append(reinterpret_cast<const char *>(&stored), sizeof stored);
}

} // namespace

WordBlock::Members WordBlock::find(QByteArrayView part, const Members &among) const
{
    WordCursor word(words, part);
    PlaceCursor place(places);
    Members lacking = among;
    while (lacking.any()) {
        const std::optional<qsizetype> distance = word.advance();
        if (!distance)
            break;
        place.skip(*distance);
        if (!place.isValid())
            return among;
        place.removeFrom(lacking);
    }
    return among & ~lacking;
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
    std::vector<const decltype(m_places)::value_type *> entries;
    entries.reserve(m_places.size());
    for (const auto &entry : m_places)
        entries.push_back(&entry);
    std::sort(entries.begin(), entries.end(),
              [](const auto *left, const auto *right) { return left->second.size() > right->second.size(); });

    WordBlock block;
    for (const auto *entry : entries) {
        const auto &[word, positions] = *entry;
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

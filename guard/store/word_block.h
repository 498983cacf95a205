#pragma once

#include <QByteArray>

#include <bitset>
#include <string>
#include <unordered_map>
#include <vector>

namespace bridge {

// The distinct words of a run of texts, and which texts hold each. Logs repeat themselves, so it is far
// smaller than the texts, and anything without white space that is inside a text is inside one of its words.
struct WordBlock {
    static constexpr int capacity = 4096;
    using Members = std::bitset<capacity>;

    QByteArray words;  // The commonest first. Each ends in a line feed.
    QByteArray places; // For each word, in 16-bit numbers: how many texts hold it, then their list or their bitmap.

    // Those of `among` that hold `part`, which is not empty and has no white space. All, if the block is damaged.
    Members find(QByteArrayView part, const Members &among) const;
};

class WordBlockBuilder {
public:
    // Positions never fall.
    void add(int position, QByteArrayView text);
    WordBlock finish() const;

private:
    struct Hash : std::hash<std::string_view> {
        using is_transparent = void;
    };

    std::unordered_map<std::string, std::vector<quint16>, Hash, std::equal_to<>> m_places;
};

} // namespace bridge

#pragma once

#include <QByteArray>

#include <functional>
#include <optional>
#include <span>
#include <vector>

namespace bridge {

// Cuts a stream into lines, and never holds more than the limit of one.
class LineSplitter {
public:
    // Blocks until it has filled some of the buffer, and returns how much: 0 at the end.
    using Read = std::function<qsizetype(std::span<char>)>;

    struct Line {
        QByteArray text;
        bool tooLong = false; // Known, and returned, before the line ends. The rest of it is then skipped.
    };

    LineSplitter(Read read, qsizetype limit) : m_read(std::move(read)), m_limit(limit) {}

    std::optional<Line> next();

private:
    Read m_read;
    qsizetype m_limit;
    std::vector<char> m_chunk = std::vector<char>(64 * 1024);
    QByteArrayView m_unread;
    bool m_skipping = false;
    bool m_ended = false;
};

} // namespace bridge

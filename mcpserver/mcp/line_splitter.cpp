#include "mcpserver/mcp/line_splitter.h"

namespace bridge {

std::optional<LineSplitter::Line> LineSplitter::next()
{
    QByteArray text;
    while (!m_ended) {
        if (m_unread.isEmpty()) {
            m_unread = {m_chunk.data(), m_read(m_chunk)};
            m_ended = m_unread.isEmpty();
            continue;
        }
        const qsizetype newline = m_unread.indexOf('\n');
        const bool complete = newline >= 0;
        const QByteArrayView piece = complete ? m_unread.first(newline) : m_unread;
        m_unread = m_unread.sliced(complete ? newline + 1 : piece.size());

        if (m_skipping) {
            m_skipping = !complete;
        } else if (text.size() + piece.size() > m_limit) {
            m_skipping = !complete;
            return Line{.tooLong = true};
        } else {
            text.append(piece);
            if (complete)
                return Line{text};
        }
    }
    return text.isEmpty() ? std::nullopt : std::optional(Line{text});
}

} // namespace bridge

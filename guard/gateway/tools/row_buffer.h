#pragma once

#include "guard/core/json_writer.h"
#include "guard/sources/source.h"

namespace bridge::tools {

enum class Cut { Nothing, Rows, Bytes, Cells };

// Encodes rows as the engine streams them, and stops it at the first that does not fit the caps.
class RowBuffer : public RowSink {
public:
    // `roomFor` gives the bytes that the rows may take, once their labels are known.
    RowBuffer(qint64 maxRows, std::function<qsizetype(const QStringList &labels)> roomFor);

    void begin(const QStringList &labels) override;
    bool add(std::span<const Value> row) override;

    qint64 count() const { return m_count; }
    Cut cut() const { return m_cut; }
    QByteArray json() const { return '[' + m_rows + ']'; }

private:
    bool tryAppend(std::span<const Value> row, qsizetype longestText);
    void encode(const Value &value, qsizetype longestText);

    qint64 m_maxRows;
    std::function<qsizetype(const QStringList &)> m_roomFor;
    qsizetype m_room = 0;
    JsonWriter m_row;
    QByteArray m_rows;
    qint64 m_count = 0;
    Cut m_cut = Cut::Nothing;
};

} // namespace bridge::tools

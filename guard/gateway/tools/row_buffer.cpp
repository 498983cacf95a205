#include "guard/gateway/tools/row_buffer.h"

#include <cmath>

namespace bridge::tools {
namespace {

constexpr qsizetype unclipped = std::numeric_limits<qsizetype>::max();

QByteArray clipped(QByteArrayView text, qsizetype size)
{
    while (size > 0 && (text[size] & 0xC0) == 0x80) // Not inside a character.
        --size;
    return text.first(size).toByteArray() + "…";
}

} // namespace

RowBuffer::RowBuffer(qint64 maxRows, std::function<qsizetype(const QStringList &)> roomFor)
    : m_maxRows(maxRows), m_roomFor(std::move(roomFor))
{
}

void RowBuffer::begin(const QStringList &labels)
{
    m_room = m_roomFor(labels);
}

bool RowBuffer::add(std::span<const Value> row)
{
    if (m_count == m_maxRows) {
        m_cut = Cut::Rows;
        return false;
    }
    if (tryAppend(row, unclipped))
        return true;

    // A row that would not fit even alone is given with its long texts shortened, rather than not at all.
    m_cut = Cut::Bytes;
    for (qsizetype longestText = m_room; m_count == 0 && longestText > 0; longestText = longestText * 7 / 8) {
        if (tryAppend(row, longestText))
            m_cut = Cut::Cells;
    }
    return false;
}

bool RowBuffer::tryAppend(std::span<const Value> row, qsizetype longestText)
{
    const qsizetype room = m_room - m_rows.size() - (m_count > 0 ? 1 : 0);
    m_row.clear();
    m_row.beginArray();
    for (const Value &value : row) {
        const auto *text = std::get_if<QByteArrayView>(&value);
        if (m_row.size() + (text ? std::min(text->size(), longestText) : 0) > room)
            return false;
        encode(value, longestText);
    }
    if (m_row.endArray().size() > room)
        return false;
    if (m_count++ > 0)
        m_rows += ',';
    m_rows.append(m_row.view());
    return true;
}

void RowBuffer::encode(const Value &value, qsizetype longestText)
{
    constexpr qint64 exactInJson = qint64(1) << 53;
    if (const auto *text = std::get_if<QByteArrayView>(&value)) {
        if (text->size() <= longestText)
            m_row.utf8(*text);
        else
            m_row.utf8(clipped(*text, longestText));
    } else if (const auto *whole = std::get_if<qint64>(&value)) {
        if (*whole >= -exactInJson && *whole <= exactInJson)
            m_row.integer(*whole);
        else
            m_row.utf8(QByteArray::number(*whole));
    } else if (const auto *real = std::get_if<double>(&value)) {
        if (std::isfinite(*real))
            m_row.real(*real);
        else
            m_row.utf8(std::isnan(*real) ? "NaN" : *real > 0 ? "Inf" : "-Inf");
    } else if (const auto *binary = std::get_if<Binary>(&value)) {
        m_row.utf8("<binary, " + QByteArray::number(binary->size) + (binary->size == 1 ? " byte>" : " bytes>"));
    } else {
        m_row.null();
    }
}

} // namespace bridge::tools

#pragma once

#include "guard/sources/sqlite/connection.h"

namespace bridge::sqlite {

// Counts the rows of small tables, estimates those of large ones, and remembers both until the data changes.
class RowCounter {
public:
    explicit RowCounter(Connection &connection) : m_connection(connection) {}

    // The next count checks whether the data has changed.
    void beginRead() { m_checked = false; }

    std::optional<RowCount> count(const VisibleTable &table, const Deadline &deadline);

private:
    RowCount measure(const VisibleTable &table) const;
    std::optional<qint64> estimateFromRowIds(const VisibleTable &table) const;

    Connection &m_connection;
    bool m_checked = false;
    qint64 m_dataVersion = -1;
    QHash<QString, std::optional<RowCount>> m_counts;
};

} // namespace bridge::sqlite

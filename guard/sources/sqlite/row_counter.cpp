#include "guard/sources/sqlite/row_counter.h"

#include <utility>

using namespace std::chrono_literals;

namespace bridge::sqlite {
namespace {

constexpr qint64 countedExactly = 100'000;

qint64 selectInteger(sqlite3 *database, const QString &text)
{
    Statement statement(database, text);
    return statement.step() ? statement.integer(0) : 0;
}

} // namespace

std::optional<RowCount> RowCounter::count(const VisibleTable &table, const Deadline &deadline)
{
    if (!std::exchange(m_checked, true)) {
        const qint64 version = selectInteger(m_connection.handle(), "PRAGMA data_version");
        if (std::exchange(m_dataVersion, version) != version)
            m_counts.clear();
    }
    // An estimate is worked out from rowids, so it must not outlive the policy that allowed that.
    if (const auto known = m_counts.constFind(table.qualifiedName);
        known != m_counts.cend() && !(*known && (*known)->estimated && !table.findColumn("_rowid_")))
        return *known;
    if (deadline.hasPassed())
        return std::nullopt;

    const bool isStored = table.schema->kind == TableKind::Table;
    const Deadline soon = deadline.within(isStored ? 200ms : 25ms);
    const auto limit = m_connection.stopAt(soon);
    try {
        const RowCount rows = measure(table);
        m_connection.checkCollations();
        if (isStored) // A view can depend on the date.
            m_counts[table.qualifiedName] = rows;
        return rows;
    } catch (const Error &) {
        if (!deadline.hasPassed())
            m_counts[table.qualifiedName] = std::nullopt;
        return std::nullopt;
    }
}

// A bare count(*) is one instruction, which no deadline stops.
RowCount RowCounter::measure(const VisibleTable &table) const
{
    const auto countUpTo = [&](qint64 limit) {
        return selectInteger(m_connection.handle(), "SELECT count(*) FROM (SELECT 1 FROM "
                                                        + projectedRows(table, sql::sqliteDialect()) + " LIMIT "
                                                        + QString::number(limit) + u')');
    };
    if (const qint64 rows = countUpTo(countedExactly + 1); rows <= countedExactly)
        return {rows};
    if (const auto estimate = estimateFromRowIds(table))
        return {*estimate, true};
    return {countUpTo(-1)};
}

// Only where the first rowids are dense: sparse ones, such as timestamps, say nothing of the count.
std::optional<qint64> RowCounter::estimateFromRowIds(const VisibleTable &table) const
{
    if (table.schema->kind != TableKind::Table || !table.findColumn("_rowid_"))
        return std::nullopt;
    const auto rowId = [&](const QString &order) {
        return double(selectInteger(m_connection.handle(),
                                    "SELECT _rowid_ FROM " + table.qualifiedName + " ORDER BY _rowid_ " + order));
    };
    const double first = rowId("LIMIT 1");
    const double density =
        double(countedExactly) / (rowId("LIMIT 1 OFFSET " + QString::number(countedExactly)) - first);
    const double estimate = (rowId("DESC LIMIT 1") - first + 1) * density;

    constexpr double smallestRowBytes = 5;
    const double mostThatFit = double(selectInteger(m_connection.handle(), "PRAGMA page_count"))
                               * double(selectInteger(m_connection.handle(), "PRAGMA page_size")) / smallestRowBytes;
    return density >= 0.5 && estimate <= mostThatFit ? std::optional(qRound64(estimate)) : std::nullopt;
}

} // namespace bridge::sqlite

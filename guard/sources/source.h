#pragma once

#include "guard/core/cancellation.h"
#include "guard/policy/guard.h"

#include <span>

namespace bridge {

constexpr int maxValueMiB = 256;

struct Binary {
    qint64 size;
};

// NULL, a number, UTF-8 text that lives until the next row, or binary data, of which only the size is told.
using Value = std::variant<std::monostate, qint64, double, QByteArrayView, Binary>;

class RowSink {
public:
    virtual ~RowSink() = default;

    virtual void begin(const QStringList &labels) = 0;
    // Returning false stops the engine.
    virtual bool add(std::span<const Value> row) = 0;
};

struct RowCount {
    qint64 rows = 0;
    bool estimated = false;
};

// A condition on one column, in the source's dialect, and the parameter that it takes.
struct TextSearch {
    QString condition; // Follows the column.
    Parameter pattern;
};

// One caller's connection, on which the schema and the data hold still. Its methods throw Failure, in which no path,
// host or password appears.
class Session {
public:
    virtual ~Session() = default;

    // The same object for as long as the schema stays the same.
    virtual std::shared_ptr<const Schema> schema() const = 0;

    // Layer 3: the engine checks for itself what the query reaches, and then streams its rows.
    virtual void run(const ApprovedQuery &query, const std::vector<Parameter> &parameters, RowSink &sink,
                     const Deadline &deadline) = 0;

    // Nothing if it cannot be told quickly.
    virtual std::optional<RowCount> countRows(const VisibleTable &table, const Deadline &deadline) = 0;

    // For the owner's review only: some raw values of each column.
    virtual std::vector<QStringList> sampleValues(const TableSchema &table, const Deadline &deadline) = 0;
};

// One registered database. It connects lazily, and is safe in any thread.
class Source {
public:
    virtual ~Source() = default;

    // The session must end before the source does.
    virtual std::unique_ptr<Session> open(const Deadline &deadline) = 0;

    // Finds `keyword` anywhere in a value, ignoring case, with no character special.
    virtual TextSearch textSearch(const QString &keyword) const = 0;
    virtual bool holdsText(const ColumnSchema &column) const = 0;
};

std::unique_ptr<Source> makeSource(const SourceConfig &config);
const sql::Dialect &dialectOf(SourceKind kind);

} // namespace bridge

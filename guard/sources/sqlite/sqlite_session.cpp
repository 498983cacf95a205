#include "guard/sources/sqlite/sqlite_session.h"

#include "guard/sources/sqlite/sampler.h"

#include <algorithm>

namespace bridge::sqlite {
namespace {

// Where a table begins in the file, how many columns it has and how often the schema has changed tell of what is
// hidden.
void blankFileLayout(std::vector<Value> &instruction)
{
    const QByteArrayView opcode = std::get<QByteArrayView>(instruction[Opcode]);
    if (opensTree(opcode) || opcode == "TableLock" || opcode == "Column")
        instruction[P2] = instruction[P4] = {};
    else if (opcode == "Transaction")
        instruction[P3] = instruction[P4] = {};
}

void stream(Statement &statement, const ApprovedQuery &query, RowSink &sink)
{
    QStringList labels = statement.labels();
    const ProjectedQuery &projected = query.projected();
    if (projected.explain == sql::Explain::No && labels.size() != std::ssize(projected.outputs))
        fail(Reason::UnsupportedSql, {"*"});
    for (size_t column = 0; column < projected.outputs.size(); ++column) {
        if (!projected.outputs[column].label.isEmpty())
            labels[qsizetype(column)] = projected.outputs[column].label;
    }
    const bool hidesLayout = projected.explain == sql::Explain::Program && query.catalog().withholdsAnything();

    sink.begin(labels);
    std::vector<Value> row(size_t(labels.size()));
    while (statement.step()) {
        for (size_t column = 0; column < row.size(); ++column)
            row[column] = statement.value(int(column));
        if (hidesLayout)
            blankFileLayout(row);
        if (!sink.add(row))
            return;
    }
}

} // namespace

FileSession::FileSession(QString sourceName, std::unique_ptr<Reader> reader, Release release)
    : m_sourceName(std::move(sourceName)), m_reader(std::move(reader)), m_release(std::move(release))
{
}

FileSession::~FileSession()
{
    m_reader->connection.endRead();
    m_release(std::move(m_reader));
}

std::shared_ptr<const Schema> FileSession::schema() const
{
    return {m_reader->schema, &m_reader->schema->tables};
}

void FileSession::run(const ApprovedQuery &query, const std::vector<Parameter> &parameters, RowSink &sink,
                      const Deadline &deadline)
{
    Connection &connection = m_reader->connection;
    const auto limit = connection.stopAt(deadline);

    bool mayQuoteWithheld = false;
    std::optional<Error> error;
    try {
        m_reader->compiler.withStatement(query, *m_reader->schema, parameters, [&](Statement &statement) {
            mayQuoteWithheld = std::ranges::any_of(
                query.projected().text.tables, [](const TableAccess &access) { return access.table->holdsRawValues; });
            stream(statement, query, sink);
        });
        connection.checkCollations();
    } catch (const Error &caught) {
        error = caught;
    }

    // Rows and errors alike may then come from the pages of another table.
    if (connection.wasOverwritten())
        fail(Reason::SourceLocked, {m_sourceName});
    if (!error)
        return;
    if (error->code == SQLITE_AUTH || error->message.startsWith("not authorized"))
        fail(Reason::EngineRefused);
    if (error->code == SQLITE_TOOBIG || error->code == SQLITE_NOMEM)
        fail(Reason::ValueTooLarge, {QString::number(maxValueMiB)});
    if (error->code != SQLITE_ERROR && error->code != SQLITE_MISMATCH && error->code != SQLITE_RANGE)
        throw Failure(sourceProblem(*error, m_sourceName, deadline));
    if (mayQuoteWithheld)
        fail(Reason::WithheldEngineError);
    constexpr qsizetype longestMessage = 300; // A message can carry data, which the row cap would not see.
    fail(Reason::EngineError, {error->message.left(longestMessage)});
}

std::optional<RowCount> FileSession::countRows(const VisibleTable &table, const Deadline &deadline)
{
    try {
        return m_reader->counter.count(table, deadline);
    } catch (const Error &error) {
        throw Failure(sourceProblem(error, m_sourceName, deadline));
    }
}

std::vector<QStringList> FileSession::sampleValues(const TableSchema &table, const Deadline &deadline)
{
    Connection &connection = m_reader->connection;
    const auto limit = connection.stopAt(deadline);
    try {
        return sampleTable(connection.handle(), table);
    } catch (const Error &error) {
        throw Failure(sourceProblem(error, m_sourceName, deadline));
    }
}

Problem sourceProblem(const Error &error, const QString &sourceName, const Deadline &deadline)
{
    if (error.code == SQLITE_INTERRUPT || deadline.isCancelled())
        return deadline.problem();
    switch (error.code) {
    case SQLITE_BUSY:
    case SQLITE_LOCKED:
    case SQLITE_PROTOCOL:
        return {Reason::SourceLocked, {sourceName}};
    case SQLITE_CORRUPT:
    case SQLITE_NOTADB:
        return {Reason::SourceCorrupt, {sourceName}};
    default:
        return {Reason::SourceUnreadable, {sourceName, QString::fromUtf8(sqlite3_errstr(error.code))}};
    }
}

} // namespace bridge::sqlite

#pragma once

#include "guard/sources/sqlite/query_compiler.h"
#include "guard/sources/sqlite/row_counter.h"

namespace bridge::sqlite {

// What one session needs, kept between calls.
struct Reader {
    explicit Reader(const QString &path) : connection(path), counter(connection), compiler(connection) {}

    Connection connection;
    RowCounter counter;
    QueryCompiler compiler;
    std::shared_ptr<const FileSchema> schema;
    qint64 schemaVersion = 0;
};

class FileSession : public Session {
public:
    using Release = std::function<void(std::unique_ptr<Reader>)>;

    // The reader is in a read transaction, which ends with the session.
    FileSession(QString sourceName, std::unique_ptr<Reader> reader, Release release);
    ~FileSession() override;

    std::shared_ptr<const Schema> schema() const override;
    void run(const ApprovedQuery &query, const std::vector<Parameter> &parameters, RowSink &sink,
             const Deadline &deadline) override;
    std::optional<RowCount> countRows(const VisibleTable &table, const Deadline &deadline) override;
    std::vector<QStringList> sampleValues(const TableSchema &table, const Deadline &deadline) override;

private:
    QString m_sourceName;
    std::unique_ptr<Reader> m_reader;
    Release m_release;
};

// An error that is the file's fault, or the deadline's. SQLite's own message can name paths and hidden tables.
Problem sourceProblem(const Error &error, const QString &sourceName, const Deadline &deadline);

} // namespace bridge::sqlite

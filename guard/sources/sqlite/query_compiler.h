#pragma once

#include "guard/sources/sqlite/connection.h"
#include "guard/sources/sqlite/outline_checker.h"
#include "guard/sources/sqlite/schema_reader.h"

#include <QCache>

namespace bridge::sqlite {

// Takes a query through layer 3 to a statement of one connection. That compiles it up to three times, so the
// statement is kept for the next query with the very same text under the same catalog.
class QueryCompiler {
public:
    explicit QueryCompiler(Connection &connection) : m_connection(connection) {}

    // Calls `use` with the statement, its parameters bound. Throws Failure or Error.
    void withStatement(const ApprovedQuery &query, const FileSchema &schema, const std::vector<Parameter> &parameters,
                       const std::function<void(Statement &)> &use);

    // After a change of schema SQLite would plan them anew, unchecked.
    void forgetStatements() { m_statements.clear(); }

private:
    std::unique_ptr<Statement> compile(const ApprovedQuery &query, const FileSchema &schema,
                                       const std::vector<Parameter> &parameters);

    static constexpr qsizetype keptCharacters = 64 * 1024;

    Connection &m_connection;
    std::optional<OutlineChecker> m_outlines;
    quint64 m_catalogSerial = 0;
    QCache<QString, Statement> m_statements{keptCharacters};
};

} // namespace bridge::sqlite

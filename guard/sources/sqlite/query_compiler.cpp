#include "guard/sources/sqlite/query_compiler.h"

#include "guard/sources/sqlite/plan_guard.h"

#include <QStringBuilder>

#include <utility>

using namespace Qt::StringLiterals;

namespace bridge::sqlite {
namespace {

QLatin1StringView explainPrefix(sql::Explain explain)
{
    if (explain == sql::Explain::No)
        return {};
    return explain == sql::Explain::Plan ? "EXPLAIN QUERY PLAN "_L1 : "EXPLAIN "_L1;
}

} // namespace

void QueryCompiler::withStatement(const ApprovedQuery &query, const FileSchema &schema,
                                  const std::vector<Parameter> &parameters, const std::function<void(Statement &)> &use)
{
    const ProjectedQuery &projected = query.projected();
    if (!projected.constants.empty() && !parameters.empty())
        fail(Reason::ParameterCount, {"0", QString::number(parameters.size())});
    const std::vector<Parameter> &values = projected.constants.empty() ? parameters : projected.constants;

    if (std::exchange(m_catalogSerial, query.catalog().serial()) != query.catalog().serial())
        forgetStatements();
    const QString key = explainPrefix(projected.explain) % projected.outline() % u'\0' % projected.sql();
    std::unique_ptr<Statement> statement(m_statements.take(key));
    if (!statement)
        statement = compile(query, schema, values);
    statement->bind(values);
    use(*statement);

    // A statement that was planned again for its values would be for the next ones too, and that plan unchecked.
    statement->reset();
    sqlite3_clear_bindings(statement->handle());
    if (sqlite3_stmt_status(statement->handle(), SQLITE_STMTSTATUS_REPREPARE, 0) == 0)
        m_statements.insert(key, statement.release(), key.size());
}

std::unique_ptr<Statement> QueryCompiler::compile(const ApprovedQuery &query, const FileSchema &schema,
                                                  const std::vector<Parameter> &parameters)
{
    if (!m_outlines)
        m_outlines.emplace();
    m_outlines->check(query);

    const ProjectedQuery &projected = query.projected();
    const Precautions precautions = findPrecautions(m_connection, schema, projected, parameters);
    return std::make_unique<Statement>(m_connection.prepareRestricted(
        explainPrefix(projected.explain) + projected.sql(precautions), projected, schema));
}

} // namespace bridge::sqlite

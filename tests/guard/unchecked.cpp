#include "tests/guard/unchecked.h"

#include "guard/gateway/tools/row_buffer.h"
#include "guard/sources/sqlite/handles.h"
#include "guard/sql/parser.h"

namespace bridge::test {
namespace {

const Cancellation notCancelled;

Deadline ampleTime()
{
    return {std::chrono::seconds(60), notCancelled};
}

ProjectedQuery projectIgnoringChecks(const QString &sql, const Catalog &catalog)
{
    const sql::Statement statement = sql::parse(sql, catalog.dialect());
    return project(statement, resolveIn(catalog, statement), catalog);
}

} // namespace

QString Unchecked::withoutChecks(const QString &sql)
{
    return onSource([&](const Catalog &catalog, const SourceConfig &config, Session &session) {
        return run(projectIgnoringChecks(sql, catalog), catalog, config, session);
    });
}

QString Unchecked::withEngineOnly(const QString &sql)
{
    return onSource([&](const Catalog &catalog, const SourceConfig &config, Session &session) {
        ProjectedQuery query{.dialect = &catalog.dialect(), .text = {{sql}}, .outlinePieces = {sql}, .outputs = {{}}};
        for (const VisibleTable &table : catalog.tables())
            query.text.tables.push_back({&table});
        return run(query, catalog, config, session);
    });
}

QString Unchecked::withProjectionOnly(const QString &sql)
{
    return onSource([&](const Catalog &catalog, const SourceConfig &config, Session &) -> QString {
        try {
            const sqlite::Handle database(config.path);
            const ProjectedQuery query = projectIgnoringChecks(sql, catalog);
            sqlite::Statement statement(database, query.sql());
            statement.bind(query.constants);
            tools::RowBuffer rows(200, [](const QStringList &) { return 1'000'000; });
            rows.begin({});
            while (statement.step()) {
                std::vector<Value> row;
                for (int column = 0; column < statement.labels().size(); ++column)
                    row.push_back(statement.value(column));
                rows.add(row);
            }
            return QString::fromUtf8(rows.json());
        } catch (const sqlite::Error &error) {
            return "problem: " + error.message;
        }
    });
}

std::optional<Problem> Unchecked::violation(const QString &sql)
{
    std::optional<Problem> problem;
    onSource([&](const Catalog &catalog, const SourceConfig &config, Session &) {
        Touched touched;
        if (const auto verdict = Guard(catalog, config).check(sql, touched); !verdict)
            problem = verdict.problem();
        return QString();
    });
    return problem;
}

QString Unchecked::onSource(const Work &work)
{
    const auto policy = m_policies.current();
    ServedSource &served = policy->source({});
    const auto session = served.source()->open(ampleTime());
    const auto catalog = served.catalog(*session, m_workspace);
    const auto text = attempt([&] { return work(*catalog, served.config(), *session); });
    return text ? *text : "problem: " + text.problem().englishMessage();
}

QString Unchecked::run(ProjectedQuery query, const Catalog &catalog, const SourceConfig &config, Session &session)
{
    QString labels;
    tools::RowBuffer rows(200, [&](const QStringList &given) {
        labels = given.join(',');
        return 1'000'000;
    });
    session.run(ApprovedQuery(std::move(query), catalog, config), {}, rows, ampleTime());
    return labels + QString::fromUtf8(rows.json());
}

} // namespace bridge::test

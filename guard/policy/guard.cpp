#include "guard/policy/guard.h"

#include "guard/policy/checks.h"
#include "guard/sql/parser.h"

namespace bridge {
namespace {

Touched touchedBy(const sql::Statement &statement, const sql::Resolution &resolution)
{
    Touched touched;
    for (const auto &[token, use] : resolution.tables)
        touched.tables += use.table->name;
    for (const sql::FromItem *item : resolution.unknownTables)
        touched.tables += statement.spelling(item->path);
    if (touched.tables.size() > 1)
        touched.tables.removeDuplicates();
    for (const sql::ColumnRef &column : resolution.columnsRead)
        touched.columns += column.table->name + u'.' + column.column().name;
    return touched;
}

} // namespace

Result<ApprovedQuery> Guard::check(const QString &sql, Touched &touched) const
{
    return attempt([&] {
        const sql::Statement statement = sql::parse(sql, m_catalog.dialect());
        const sql::Resolution resolution = resolveIn(m_catalog, statement);
        touched = touchedBy(statement, resolution);
        if (auto violation = findViolation(statement, resolution, m_catalog, m_source))
            throw Failure(std::move(*violation));
        return ApprovedQuery(project(statement, resolution, m_catalog), m_catalog, m_source);
    });
}

sql::Resolution resolveIn(const Catalog &catalog, const sql::Statement &statement)
{
    return sql::resolve(statement, [&catalog](const QString &key) {
        const VisibleTable *table = catalog.find(key);
        return table ? &table->names : nullptr;
    });
}

} // namespace bridge

#include "guard/policy/checks.h"

#include <algorithm>

namespace bridge {
namespace {

struct Checker {
    const sql::Statement &statement;
    const sql::Resolution &resolution;
    const Catalog &catalog;
    const SourceConfig &source;

    std::optional<Problem> tables() const
    {
        if (!resolution.unknownTables.empty())
            return catalog.whyMissing(statement.spelling(resolution.unknownTables.front()->path));
        if (!resolution.recursiveTables.empty() && !source.allowRecursive)
            return Problem{Reason::RecursiveQuery, {statement.spelling(resolution.recursiveTables.front())}};
        return std::nullopt;
    }

    std::optional<Problem> functions() const
    {
        for (const sql::Name &function : resolution.functions) {
            if (!allowsFunction(source, catalog.dialect(), function.key))
                return Problem{Reason::ForbiddenFunction, {statement.spelling(function), catalog.dialect().name}};
        }
        return std::nullopt;
    }

    std::optional<Problem> tableUses() const
    {
        const bool matches = std::ranges::count(resolution.functions, QStringLiteral("match"), &sql::Name::key) > 0;
        for (const auto &[token, use] : resolution.tables) {
            const VisibleTable &table = catalog.tableOf(*use.table);
            if (matches && table.withholds && table.schema->kind == TableKind::Virtual)
                return Problem{Reason::MaskedFullText, {use.table->name}};
            // The projection makes rowid an ordinary column, which the join would then compare.
            if (table.withholds && use.natural && !use.implicitColumns.empty())
                return Problem{Reason::UnsupportedSql, {"NATURAL JOIN"}};
            if (const auto &hint = use.item->indexedBy; hint && !hasIndex(table, hint->key))
                return Problem{Reason::UnknownIndex, {statement.spelling(*hint)}};
        }
        if (!resolution.unsupported.isEmpty())
            return Problem{Reason::UnsupportedSql, {resolution.unsupported.front()}};
        return std::nullopt;
    }

    bool hasIndex(const VisibleTable &table, const QString &key) const
    {
        return std::ranges::any_of(table.visibleIndexes(), [&](const IndexSchema *index) {
            return catalog.dialect().fold(index->name) == key;
        });
    }

    std::optional<Problem> columns() const
    {
        if (resolution.unknownColumns.empty())
            return std::nullopt;
        const std::vector<sql::Name> &path = resolution.unknownColumns.front();
        const bool hidden = std::ranges::any_of(resolution.tables, [&](const auto &use) {
            return catalog.tableOf(*use.second.table).hiddenKeys.contains(path.back().key);
        });
        return Problem{hidden ? Reason::HiddenColumn : Reason::UnknownColumn, {statement.spelling(path)}};
    }

    static std::optional<Reason> objection(const sql::RestrictedUse &use)
    {
        switch (use.use) {
        case sql::Use::KeyGrouped:
            return std::nullopt;
        case sql::Use::Renamed:
            return Reason::MaskedRenamed;
        case sql::Use::Compared:
            return Reason::MaskedCompared;
        case sql::Use::Ordered:
            return Reason::MaskedOrdered;
        case sql::Use::Grouped:
            return Reason::MaskedGrouped;
        case sql::Use::Computed:
            break;
        }
        return Reason::MaskedComputed;
    }

    std::optional<Problem> masks() const
    {
        for (const sql::RestrictedUse &use : resolution.restrictedUses) {
            if (const auto reason = objection(use))
                return Problem{*reason, {use.column.table->name + u'.' + use.column.column().name}};
        }
        return std::nullopt;
    }

    // A plan names a view's tables.
    std::optional<Problem> explain() const
    {
        if (statement.explain == sql::Explain::No)
            return std::nullopt;
        for (const auto &[token, use] : resolution.tables) {
            if (catalog.tableOf(*use.table).schema->kind == TableKind::View)
                return Problem{Reason::ExplainWithheld, {use.table->name}};
        }
        for (const sql::ColumnRef &column : resolution.columnsRead) {
            if (column.column().restricted)
                return Problem{Reason::ExplainWithheld, {column.table->name + u'.' + column.column().name}};
        }
        return std::nullopt;
    }
};

} // namespace

std::optional<Problem> findViolation(const sql::Statement &statement, const sql::Resolution &resolution,
                                     const Catalog &catalog, const SourceConfig &source)
{
    const Checker checker{statement, resolution, catalog, source};
    for (const auto check : {&Checker::tables, &Checker::functions, &Checker::tableUses, &Checker::columns,
                             &Checker::masks, &Checker::explain}) {
        if (auto problem = (checker.*check)())
            return problem;
    }
    return std::nullopt;
}

bool allowsFunction(const SourceConfig &source, const sql::Dialect &dialect, const QString &key)
{
    return dialect.harmlessFunctions.contains(key) || source.allowedFunctions.contains(key, Qt::CaseInsensitive);
}

} // namespace bridge

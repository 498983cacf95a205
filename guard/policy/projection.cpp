#include "guard/policy/projection.h"

#include "guard/policy/catalog.h"
#include "guard/policy/masks.h"

#include <QStringBuilder>

#include <algorithm>

using namespace Qt::StringLiterals;

namespace bridge {
namespace {

QString visibleValue(const VisibleTable &table, const VisibleColumn &column, const sql::Dialect &dialect)
{
    // Qualified, a column that is not there is an error and never a string.
    const QString raw = table.quotedName % u'.' % column.quotedName;
    if (column.mode == ColumnMode::Clear)
        return raw;
    if (column.mode == ColumnMode::Partial)
        return dialect.partialMaskFunction % u'(' % raw % u')';
    const QString redacted = dialect.quoteText(redactedText);
    if (column.mode == ColumnMode::Redact && !column.opaque)
        return "CASE WHEN "_L1 % raw % " IS NOT NULL THEN "_L1 % redacted % " END"_L1;
    return redacted;
}

QString ownIndexHint(const sql::Statement &statement, const sql::FromItem &item)
{
    if (item.indexedBy)
        return " INDEXED BY " + statement.dialect->quoteName(statement.spelling(*item.indexedBy));
    return item.notIndexed ? u" NOT INDEXED"_s : QString();
}

TableAccess accessFor(const sql::Statement &statement, const sql::Resolution &resolution, const sql::TableUse &use,
                      const VisibleTable &table)
{
    TableAccess access{&table, sql::aliasClause(statement, *use.item), ownIndexHint(statement, *use.item)};
    const bool projected = table.isProjected();

    // Columns are picked by name and not by what the resolver bound, so the engine binds as it would on the table.
    for (size_t index = 0; index < table.columns.size(); ++index) {
        const sql::Column &name = table.names.columns[index];
        if (name.implicit ? !use.implicitColumns.contains(index)
                          : !use.allColumns && !resolution.columnKeys.contains(name.key))
            continue;
        const VisibleColumn &column = table.columns[index];
        const auto separator = access.nulls.isEmpty() ? ""_L1 : ", "_L1;
        access.nulls += separator % "NULL AS "_L1 % column.quotedName;
        if (projected)
            access.values +=
                separator % visibleValue(table, column, *statement.dialect) % " AS "_L1 % column.quotedName;
    }
    if (access.nulls.isEmpty()) {
        access.nulls = u"NULL"_s;
        access.values = projected ? access.nulls : QString();
    }
    return access;
}

OutputColumn outputFor(const sql::Field &field, const Catalog &catalog)
{
    OutputColumn output{.masked = !field.restricted.empty()};
    const VisibleTable *table = field.base ? &catalog.tableOf(*field.base->table) : nullptr;
    if (table && field.implicit && table->withholds) // SQLite labels rowid as the column that it stands for.
        output.label = table->schema->rowIdColumn.isEmpty() ? u"rowid"_s : table->schema->rowIdColumn;
    else if (table && sql::isTruthValue(field.key))
        output.label = field.name;
    return output;
}

std::vector<sql::Substitution> liftConstants(const sql::Statement &statement, const sql::Resolution &resolution,
                                             std::vector<Parameter> &constants)
{
    constexpr size_t mostLifted = 16;
    if (resolution.comparedConstants.size() > mostLifted
        || std::ranges::count(statement.tokens, sql::TokenKind::Parameter, &sql::Token::kind) > 0)
        return {};
    std::vector<sql::Substitution> placeholders;
    for (const sql::TokenIndex index : resolution.comparedConstants) {
        const sql::Token &token = statement.token(index);
        if (token.kind == sql::TokenKind::String)
            constants.emplace_back(token.unquoted());
        else if (const qint64 number = token.text.toLongLong(); number > 1) // The planner takes 0 and 1 for flags.
            constants.emplace_back(number);
        else
            continue;
        placeholders.push_back({{index, index}, u"?"_s});
    }
    return placeholders;
}

// Each comes after those that it reads.
void collectViews(const VisibleTable &table, std::vector<const VisibleTable *> &views)
{
    if (!table.definition || std::ranges::count(views, &table) > 0)
        return;
    for (const TableAccess &access : table.definition->tables)
        collectViews(*access.table, views);
    views.push_back(&table);
}

struct Renderer {
    const sql::Dialect &dialect;
    const Precautions &precautions;

    QString commonName(const VisibleTable &view) const { return dialect.quoteName("view " + view.schema->name); }

    // One flat list, as SQLite's parser takes little nesting.
    QString withClause(const VisibleTable &table) const
    {
        std::vector<const VisibleTable *> views;
        collectViews(table, views);
        QString clause;
        for (const VisibleTable *view : views) {
            QStringList columns;
            for (const ColumnSchema &column : view->schema->columns)
                columns += dialect.quoteName(column.name);
            const QueryText &text = *view->definition;
            clause += (clause.isEmpty() ? "WITH " : ", ") + commonName(*view) + u'(' + columns.join(u',')
                      + ") AS NOT MATERIALIZED ("
                      + sql::assemble(text.pieces, [&](size_t gap) { return render(text.tables[gap], {}); }) + ") ";
        }
        return clause;
    }

    QString render(const TableAccess &access, const QString &with) const
    {
        const VisibleTable &table = *access.table;
        if (access.values.isEmpty())
            return table.qualifiedName % access.alias % access.indexHint;
        const QString source = table.definition ? commonName(table) : table.qualifiedName;
        const QString &hint = precautions.withoutIndexes.contains(table.schema) ? table.noIndexHint : access.indexHint;
        // Without the fence, MATCH on a virtual table's clear column would search the withheld ones.
        const bool fenced = table.schema->kind == TableKind::Virtual || precautions.fenced.contains(table.schema);
        return u'(' % with % "SELECT "_L1 % access.values % " FROM "_L1 % source % " AS "_L1 % table.quotedName % hint
               % u' ' % (fenced ? dialect.optimiserFence : QString()) % u')' % access.alias;
    }
};

} // namespace

QString ProjectedQuery::sql(const Precautions &precautions) const
{
    const Renderer renderer{*dialect, precautions};
    return sql::assemble(text.pieces, [&](size_t gap) {
        return renderer.render(text.tables[gap], renderer.withClause(*text.tables[gap].table));
    });
}

QString ProjectedQuery::outline() const
{
    return sql::assemble(outlinePieces, [this](size_t gap) -> QString {
        return "(SELECT "_L1 % text.tables[gap].nulls % u')' % text.tables[gap].alias;
    });
}

std::vector<const QueryText *> ProjectedQuery::allTexts() const
{
    std::vector<const VisibleTable *> views;
    for (const TableAccess &access : text.tables)
        collectViews(*access.table, views);
    std::vector<const QueryText *> texts{&text};
    for (const VisibleTable *view : views)
        texts.push_back(&*view->definition);
    return texts;
}

QueryText projectText(const sql::Statement &statement, const sql::Resolution &resolution,
                      std::vector<sql::Substitution> substitutions,
                      const std::function<const VisibleTable *(const sql::Table &)> &tableOf)
{
    const auto isProjected = [&](const sql::Table &names) { return tableOf(names)->isProjected(); };
    std::ranges::move(sql::spellStars(statement, resolution, isProjected), std::back_inserter(substitutions));
    sql::Rewritten rewritten = sql::rewrite(statement, resolution, substitutions);
    QueryText text{.pieces = std::move(rewritten.pieces), .joins = resolution.fromItems > 1 || resolution.selects > 1};
    for (const sql::TableUse *use : rewritten.tables)
        text.tables.push_back(accessFor(statement, resolution, *use, *tableOf(*use->table)));
    return text;
}

ProjectedQuery project(const sql::Statement &statement, const sql::Resolution &resolution, const Catalog &catalog)
{
    ProjectedQuery query{
        .dialect = statement.dialect, .explain = statement.explain, .derivedNames = resolution.derivedNames};
    std::vector<sql::Substitution> placeholders;
    if (statement.explain == sql::Explain::No) {
        placeholders = liftConstants(statement, resolution, query.constants);
        query.outputs.reserve(resolution.outputs.size());
        for (const sql::Field &field : resolution.outputs)
            query.outputs.push_back(outputFor(field, catalog));
    }
    query.text = projectText(statement, resolution, placeholders,
                             [&](const sql::Table &names) { return &catalog.tableOf(names); });

    // In the outline every table is a subquery.
    const auto stars = sql::spellStars(statement, resolution, [](const sql::Table &) { return true; });
    placeholders.insert(placeholders.end(), stars.begin(), stars.end());
    query.outlinePieces = stars.empty() ? query.text.pieces : sql::rewrite(statement, resolution, placeholders).pieces;
    return query;
}

QString projectedRows(const VisibleTable &table, const sql::Dialect &dialect)
{
    const Precautions none;
    const Renderer renderer{dialect, none};
    return renderer.render({.table = &table, .values = u"NULL"_s}, renderer.withClause(table));
}

} // namespace bridge

#include "guard/policy/table_builder.h"

#include "guard/policy/projection.h"
#include "guard/policy/table_names.h"
#include "guard/sql/parser.h"

#include <algorithm>

namespace bridge {

TableBuilder::TableBuilder(const std::vector<TablePolicy> &policies, const sql::Dialect &dialect)
    : m_policies(policies), m_dialect(dialect), m_exposures(deriveExposure(policies, dialect)), m_whole(policies.size())
{
}

VisibleTable TableBuilder::withoutHiddenColumns(size_t table, size_t id)
{
    const VisibleTable &all = whole(table);
    VisibleTable visible = all;
    visible.names.id = id;
    visible.names.columns.clear();
    visible.columns.clear();
    for (size_t index = 0; index < all.columns.size(); ++index) {
        const VisibleColumn &column = all.columns[index];
        if (column.mode == ColumnMode::Hidden) {
            visible.hiddenKeys += all.names.columns[index].key;
            continue;
        }
        visible.columns.push_back(column);
        // An opaque column is **** even where it is NULL.
        visible.names.columns.emplace_back(all.names.columns[index]).mayBeTested = !column.opaque;
    }
    return visible;
}

const VisibleTable &TableBuilder::whole(size_t table)
{
    if (!m_whole[table]) {
        const TableSchema &schema = m_policies[table].schema;
        VisibleTable built{.schema = &schema,
                           .names = resolverTable(table, schema, m_exposures[table], m_dialect),
                           .withholds = withholdsColumns(m_exposures[table]),
                           .quotedName = m_dialect.quoteName(schema.name),
                           .qualifiedName = m_dialect.qualify(schema.name),
                           .reaches = QStringList{schema.name},
                           .reachesVirtualTable = schema.kind == TableKind::Virtual};
        addColumns(table, built);
        findAvoidedIndexes(built);
        if (schema.kind == TableKind::View)
            followReads(table, built);
        m_whole[table] = std::make_unique<VisibleTable>(std::move(built));
    }
    return *m_whole[table];
}

void TableBuilder::addColumns(size_t table, VisibleTable &built) const
{
    built.columns.reserve(built.names.columns.size());
    for (const sql::Column &name : built.names.columns) {
        const size_t index = built.columns.size();
        VisibleColumn column{.mode = name.restricted ? ColumnMode::Hidden : ColumnMode::Clear,
                             .quotedName = m_dialect.quoteName(name.name)};
        if (!name.implicit) {
            column.schema = &built.schema->columns[index];
            column.mode = m_exposures[table].columns[index].mode;
            column.opaque = m_exposures[table].columns[index].opaque;
        }
        built.columns.push_back(std::move(column));
    }
}

void TableBuilder::findAvoidedIndexes(VisibleTable &built) const
{
    const auto isWithheld = [&](const QString &name) {
        const VisibleColumn *column = built.findColumn(m_dialect.fold(name));
        return !column || column->isMasked();
    };
    built.noIndexHint = QStringLiteral(" NOT INDEXED");
    for (const IndexSchema &index : built.schema->indexes) {
        if (index.clustered) // SQLite ignores NOT INDEXED on such a table.
            built.noIndexHint = " INDEXED BY " + m_dialect.quoteName(index.name);
        else if (built.withholds && std::ranges::any_of(index.columns, isWithheld))
            built.avoidedIndexes += index.name;
    }
}

void TableBuilder::followReads(size_t view, VisibleTable &built)
{
    const TableExposure &exposure = m_exposures[view];
    if (std::ranges::count(exposure.causes, Cause::Kind::NotAnalysed, &Cause::kind) > 0) {
        built.reaches.reset();
        built.reachesVirtualTable = built.holdsRawValues = true;
        return;
    }
    bool readsWithholding = false;
    for (const size_t table : exposure.reads) {
        const VisibleTable &input = whole(table);
        readsWithholding = readsWithholding || input.isProjected();
        built.holdsRawValues = built.holdsRawValues || input.holdsRawValues;
        built.reachesVirtualTable = built.reachesVirtualTable || input.reachesVirtualTable;
        if (built.reaches && input.reaches) {
            *built.reaches += *input.reaches;
            built.reaches->removeDuplicates();
        } else {
            built.reaches.reset();
        }
    }
    if (readsWithholding && needsRawValues(view))
        built.holdsRawValues = true;
    else if (readsWithholding)
        built.definition = writeOut(view);
}

bool TableBuilder::needsRawValues(size_t view) const
{
    const TableExposure &exposure = m_exposures[view];
    for (size_t column = 0; column < exposure.columns.size(); ++column) {
        for (const Cause &cause : exposure.columns[column].causes) {
            if (m_policies[view].columns[column].acknowledged.contains(cause.key()))
                return true;
        }
    }
    return std::ranges::any_of(exposure.causes,
                               [](const Cause &cause) { return cause.kind != Cause::Kind::HiddenTable; });
}

QueryText TableBuilder::writeOut(size_t view)
{
    QHash<QString, const sql::Table *> inputs;
    for (const size_t table : m_exposures[view].reads)
        inputs[m_dialect.fold(m_policies[table].schema.name)] = &whole(table).names;
    const sql::Statement statement = sql::parseView(m_policies[view].schema.definition, m_dialect);
    sql::Resolution resolution = sql::resolve(statement, [&](const QString &key) { return inputs.value(key); });

    // Left as "words", they could be taken for columns of the query around the view.
    for (const auto &path : resolution.unknownColumns)
        resolution.quotedStrings.insert(path.front().token);
    // What is computed from them is **** anyway, and a function could fail on a mask.
    std::vector<sql::Substitution> nulls;
    for (const auto &[first, last] : resolution.restrictedOperands)
        nulls.push_back({{first, last}, "NULL"});
    return projectText(statement, resolution, nulls,
                       [this](const sql::Table &names) { return m_whole[names.id].get(); });
}

} // namespace bridge

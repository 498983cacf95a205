#include "guard/sql/binder.h"
#include "guard/sql/parser.h"

#include <QRegularExpression>

#include <algorithm>
#include <array>

namespace bridge::sql {

Binder::Relations Binder::bindFrom(const std::vector<FromItem> &items, const Context &outside)
{
    Relations relations;
    for (const FromItem &item : items) {
        Relations added = bindFromItem(item, outside);
        // Parentheses at the start change nothing.
        if (item.kind == FromItem::Kind::Group && (!relations.empty() || item.alias)) {
            for (Relation &relation : added)
                relation.reordered = !relation.joinedKeys.isEmpty();
        }
        join(relations, std::move(added), item);
    }
    return relations;
}

Binder::Relations Binder::bindFromItem(const FromItem &item, const Context &outside)
{
    constexpr size_t costToTheEngine = 100;
    spend(costToTheEngine);
    ++m_result.fromItems;

    if (item.alias && item.kind != FromItem::Kind::Named)
        m_result.derivedNames += item.alias->key;

    Relations relations;
    if (item.kind == FromItem::Kind::Group) {
        const NestingLevel level(m_depth);
        relations = bindFrom(item.group, outside);
        for (Relation &relation : relations) {
            if (item.alias)
                (relations.size() == 1 ? relation.name : relation.groupName) = item.alias;
            // The engine makes a join in parentheses into SELECT * of it.
            if (relation.use)
                relation.use->allColumns = true;
        }
    } else if (item.kind == FromItem::Kind::Subquery) {
        relations.push_back({.name = item.alias, .fields = asRelation(bindQuery(*item.query, outside))});
    } else {
        relations.push_back(bindNamed(item, outside));
    }
    return relations;
}

Binder::Relation Binder::bindNamed(const FromItem &item, const Context &outside)
{
    const Name &name = item.path.back();
    Relation relation{.name = item.alias.value_or(name)};

    for (const CommonScope *common = outside.common; common && item.path.size() == 1; common = common->outer) {
        spend(common->query->with.size() / 16);
        for (const CommonTable &table : common->query->with) {
            if (table.name.key == name.key) {
                m_result.derivedNames += {name.key, relation.name->key};
                relation.fields = bindCommonTable(table, {outside.scope, common});
                return relation;
            }
        }
    }

    if (item.path.size() == 1 || (item.path.size() == 2 && item.path.front().key == m_dialect.defaultSchema)) {
        if (const Table *table = m_lookup(name.key)) {
            if (item.kind == FromItem::Kind::Function)
                m_result.unsupported += table->name + "(…)";
            relation.use = &m_result.tables.try_emplace(item.tokens.first, TableUse{&item, table}).first->second;
            relation.fields = tableFields(*table);
            return relation;
        }
        const auto function = std::ranges::find(m_dialect.tableFunctions, name.key, &TableFunction::name);
        if (function != m_dialect.tableFunctions.end() && item.kind == FromItem::Kind::Function) {
            for (const QString &column : function->columns)
                relation.fields.push_back({column, column});
            for (const QString &column : function->implicitColumns)
                relation.fields.push_back({column, column, true});

            return relation;
        }
    }
    m_result.unknownTables.push_back(&item);
    return relation;
}

// SQLite reads a WITH query anew at each reference, where it sees the columns of the queries around that reference.
Binder::Fields Binder::bindCommonTable(const CommonTable &table, const Context &definition)
{
    m_referenced.insert(&table);
    Fields fields;
    if (const auto [open, isFirst] = m_open.try_emplace(&table); isFirst) {
        fields = bindQuery(*table.query, definition, &open->second);
        // Its own reference knew only the first arm, so what later arms feed back in was not followed.
        const Fields firstArm = open->second.firstArm.value_or(Fields());
        for (size_t index = 0; open->second.recursive && index < firstArm.size(); ++index) {
            if (fields[index].restricted != firstArm[index].restricted
                || fields[index].computed != firstArm[index].computed)
                report(fields[index], Use::Computed, true);
        }
        m_open.erase(open);
    } else {
        open->second.recursive = true;
        m_result.recursiveTables.push_back(table.name);
        fields = open->second.firstArm.value_or(Fields(table.columns.size()));
        for (Field &field : fields)
            field.rowSource = -1;
    }
    for (size_t index = 0; index < std::min(fields.size(), table.columns.size()); ++index)
        rename(fields[index], table.columns[index]);
    return asRelation(std::move(fields));
}

Binder::Fields Binder::tableFields(const Table &table)
{
    spend(table.columns.size());
    const int rowSource = m_rowSources++;
    Fields fields;
    fields.reserve(table.columns.size());
    for (const Column &column : table.columns) {
        const ColumnRef reference{&table, fields.size()};
        fields.push_back({.name = column.name,
                          .key = column.key,
                          .implicit = column.implicit,
                          .base = reference,
                          .rowSource = rowSource,
                          .keyPosition = column.keyPosition,
                          .keySize = table.keySize});
        if (column.restricted)
            fields.back().restricted.push_back(reference);
    }
    return fields;
}

// The engine tells outputs of the same name apart as a, a:1 and so on; from the sixth on, by a random number.
Binder::Fields Binder::asRelation(Fields outputs) const
{
    static const QRegularExpression suffix(R"(:\d*\z)");
    constexpr int lastInSequence = 4;
    QSet<QString> taken;
    for (Field &field : outputs) {
        field.implicit = false;
        field.base.reset();
        const qsizetype position = taken.size() + 1;
        if (isTruthValue(field.key))
            field.name = field.key = "column" + QString::number(position);
        for (int count = 1; taken.contains(field.key); ++count) {
            field.name = field.name.remove(suffix) + u':'
                         + QString::number(count <= lastInSequence ? count : position * 100 + count);
            field.key = m_dialect.fold(field.name);
        }
        taken += field.key;
    }
    return outputs;
}

void Binder::join(Relations &left, Relations right, const FromItem &item)
{
    const auto fieldsCalled = [this](const Relations &side, const QString &key) {
        std::vector<const Field *> found;
        for (const Relation &relation : side) {
            spend(relation.fields.size() / 16 + 1);
            if (const auto index = indexOf(relation.fields, key); index && !relation.fields[*index].implicit)
                found.push_back(&relation.fields[*index]);
        }
        return found;
    };
    QSet<QString> keys;
    const auto joinOn = [&](const QString &key) {
        const std::array sides{fieldsCalled(left, key), fieldsCalled(right, key)};
        if (sides[0].empty() || sides[1].empty())
            return false;
        for (const auto &side : sides) {
            for (const Field *field : side) {
                noteRead(*field);
                report(*field, Use::Compared, true);
            }
        }
        keys += key;
        return true;
    };

    for (const Name &column : item.usingColumns) {
        if (!joinOn(column.key))
            m_result.unknownColumns.push_back({column});
    }
    if (item.natural) {
        for (const Relation &relation : right) {
            for (const Field &field : relation.fields)
                joinOn(field.key);
        }
        for (const Relations *side : {&left, &right}) {
            for (const Relation &relation : *side) {
                if (relation.use)
                    relation.use->allColumns = relation.use->natural = true;
            }
        }
    }

    for (size_t index = 0; item.keepsUnmatched && index < left.size(); ++index)
        left[index].precedesRightJoin = true;
    m_result.columnKeys += keys;
    for (Relation &relation : right) {
        relation.joinedKeys += keys;
        left.push_back(std::move(relation));
    }
}

// These see every item of the FROM clause, so they wait until it is complete.
void Binder::bindJoinConditions(const std::vector<FromItem> &items, const Context &context)
{
    for (const FromItem &item : items) {
        for (const Expression &argument : item.arguments)
            bind(argument, context.shaping(Use::Computed));
        if (item.on)
            bind(*item.on, context.shaping(Use::Compared));
        bindJoinConditions(item.group, context);
    }
}

} // namespace bridge::sql

#include "guard/sql/resolver.h"

#include "guard/core/result.h"
#include "guard/sql/binder.h"
#include "guard/sql/parser.h"

#include <algorithm>

namespace bridge::sql {

Resolution resolve(const Statement &statement, const TableLookup &lookup)
{
    return Binder(statement, lookup).run();
}

Binder::Binder(const Statement &statement, const TableLookup &lookup)
    : m_statement(statement), m_dialect(*statement.dialect), m_lookup(lookup)
{
}

Resolution Binder::run()
{
    m_result.outputs = bindQuery(m_statement.query, {});
    // A WITH query is bound once for each reference, and its text has to mean one thing.
    for (const TokenIndex token : m_result.quotedStrings) {
        if (m_quotedColumns.contains(token))
            m_result.unsupported += m_statement.token(token).text.toString();
    }
    return std::move(m_result);
}

Binder::Fields Binder::bindQuery(const Query &query, const Context &outside, OpenCommonTable *open)
{
    const NestingLevel level(m_depth);
    const CommonScope common{outside.common, &query};
    const Context context{outside.scope, query.with.empty() ? outside.common : &common};
    const bool compound = query.arms.size() > 1;
    static const std::vector<Expression> noOrder;

    Fields outputs = bindSelect(query.arms.front(), compound ? noOrder : query.orderBy, context);
    if (compound) {
        if (open)
            open->firstArm = outputs;
        std::vector<Fields> arms{outputs};
        for (auto arm = query.arms.begin() + 1; arm != query.arms.end(); ++arm) {
            mergeArm(outputs, arms.emplace_back(bindSelect(*arm, noOrder, context)));
            if (arm->deduplicates)
                reportGrouping(outputs);
        }
        bindCompoundOrder(query, outputs, arms);
    }
    for (const Expression &limit : query.limits)
        bind(limit, context.shaping(Use::Computed));

    // The engine ignores a WITH query that nothing refers to, and so any mistake in it. It is still part of what was
    // asked.
    const size_t unknownColumns = m_result.unknownColumns.size();
    for (auto table = query.with.rbegin(); table != query.with.rend(); ++table) {
        if (!m_referenced.contains(&*table))
            bindCommonTable(*table, context);
    }
    m_result.unknownColumns.resize(unknownColumns);
    return outputs;
}

Binder::Fields Binder::bindSelect(const Select &select, const std::vector<Expression> &orderBy, const Context &outside)
{
    ++m_result.selects;
    if (!select.rows.empty())
        return bindValues(select, outside);

    Scope scope{outside.scope, bindFrom(select.from, outside)};
    const Context context{&scope, outside.common};

    Fields outputs;
    Fields aliases;
    Fields orderNames; // ORDER BY prefers these to the columns of tables.
    outputs.reserve(select.items.size());
    const size_t windowsBefore = m_windows;
    for (const SelectItem &item : select.items) {
        const auto added = std::ssize(outputs);
        if (item.expression)
            outputs.push_back(bindItem(item, context));
        else
            expandStar(item, scope, outputs);
        if (item.alias)
            aliases.push_back(outputs.back());
        if (!orderBy.empty() && (item.alias || !item.expression))
            orderNames.insert(orderNames.end(), outputs.begin() + added, outputs.end());
    }
    for (const Window &window : select.windows)
        bindWindow(window, context);
    scope.aliases = std::move(aliases);

    bindJoinConditions(select.from, context);
    for (const Expression &condition : select.conditions)
        bind(condition, context.shaping(Use::Compared));

    Fields groups;
    for (const Expression &term : select.groupBy) {
        if (const auto position = ordinal(term, outputs))
            groups.push_back(outputs[*position]);
        else if (term.kind == Expression::Kind::Column)
            groups.push_back(bindColumn(term, &scope));
        else
            bind(term, context.shaping(Use::Grouped));
    }
    reportGrouping(groups);
    if (select.distinct)
        reportGrouping(outputs);

    for (const Expression &term : orderBy) {
        const Expression &bare = term.withoutCollation();
        const bool isWord = bare.kind == Expression::Kind::Column && bare.path.size() == 1;
        spend(orderNames.size());
        if (const auto position = ordinal(term, outputs))
            report(outputs[*position], Use::Ordered, true);
        else if (const auto named = isWord ? indexOf(orderNames, bare.path.front().key) : std::nullopt)
            report(orderNames[*named], Use::Ordered, true);
        else
            bind(term, context.shaping(Use::Ordered));
    }
    // The engine computes such a query's columns once, and does not merge it into the one around it.
    if (select.distinct || !select.groupBy.empty() || m_windows > windowsBefore) {
        for (Field &output : outputs)
            output.weight = 0;
    }
    return outputs;
}

Binder::Fields Binder::bindValues(const Select &select, const Context &outside)
{
    Fields outputs(select.rows.front().size());
    for (const auto &row : select.rows) {
        for (size_t index = 0; index < row.size(); ++index)
            absorb(outputs[std::min(index, outputs.size() - 1)], bind(row[index], {outside.scope, outside.common}));
    }
    for (size_t index = 0; index < outputs.size(); ++index)
        outputs[index].name = outputs[index].key = "column" + QString::number(index + 1);
    return outputs;
}

Field Binder::bindItem(const SelectItem &item, const Context &context)
{
    const Expression &expression = *item.expression;
    const Expression &bare = expression.withoutCollation();
    const size_t workBefore = m_work;
    Field field =
        expression.kind == Expression::Kind::Column ? bindColumn(expression, context.scope) : bind(expression, context);
    if (expression.kind != Expression::Kind::Column)
        field.weight = m_work - workBefore;

    if (item.alias) {
        rename(field, *item.alias);
    } else if (bare.kind == Expression::Kind::Column) {
        field.name = m_statement.spelling(bare.path.back());
        field.key = bare.path.back().key;
        m_result.restrictedOperands.erase(bare.path.front().token); // It gives the item its name.
    } else {
        field.name = m_statement.label(item);
        field.key = m_dialect.fold(field.name);
        spend(size_t(field.name.size()) / 16);
        m_result.unnamed.insert(&item);
    }
    return field;
}

void Binder::expandStar(const SelectItem &item, const Scope &scope, Fields &outputs)
{
    std::vector<StarColumn> columns;
    for (const Relation &relation : scope.relations) {
        if (item.starTable && !relation.isCalled(item.starTable->key))
            continue;
        spend(relation.fields.size() * scope.relations.size());
        if (relation.use)
            relation.use->allColumns = true;
        const QString qualifier = relation.name ? m_statement.spelling(*relation.name) : QString();
        for (const Field &field : relation.fields) {
            if (field.implicit || (!item.starTable && relation.joinedKeys.contains(field.key)))
                continue;
            // Where the left side can be missing, the bare name gives the value from the right.
            const auto joinsOnIt = [&](const Relation &other) { return other.joinedKeys.contains(field.key); };
            const bool merged =
                !item.starTable && relation.precedesRightJoin
                && std::any_of(&relation + 1, scope.relations.data() + scope.relations.size(), joinsOnIt);
            columns.push_back({merged ? QString() : qualifier, field.name, relation.use});
            noteRead(field);
            outputs.push_back(field);
        }
    }
    const auto isRestricted = [](const Field &field) { return !field.restricted.empty(); };
    if (!item.starTable && std::ranges::any_of(scope.relations, &Relation::reordered)
        && std::any_of(outputs.end() - std::ssize(columns), outputs.end(), isRestricted))
        m_result.unsupported += "* over a join in parentheses";
    m_result.stars[&item] = std::move(columns);
}

void Binder::mergeArm(Fields &outputs, const Fields &arm)
{
    for (size_t index = 0; index < std::min(outputs.size(), arm.size()); ++index) {
        Field &output = outputs[index];
        if (arm[index].key != output.key)
            report(arm[index], Use::Renamed, false);
        const bool computed = output.computed || arm[index].computed;
        absorb(output, arm[index]);
        output.computed = computed;
        output.rowSource = -1;
    }
}

// Such a term can only repeat one of the outputs, which the engine checks.
void Binder::bindCompoundOrder(const Query &query, const Fields &outputs, const std::vector<Fields> &arms)
{
    for (const Expression &term : query.orderBy) {
        spend(arms.size() * outputs.size());
        std::optional<size_t> position = ordinal(term, outputs);
        const Expression &bare = term.withoutCollation();
        if (!position && bare.kind == Expression::Kind::Column) {
            // If an alias elsewhere has that name too, it takes the conservative way below.
            std::set<size_t> candidates;
            for (const Fields &arm : arms) {
                for (size_t index = 0; index < std::min(arm.size(), outputs.size()); ++index) {
                    if (arm[index].key == bare.path.back().key)
                        candidates.insert(index);
                }
            }
            if (candidates.size() == 1)
                position = *candidates.begin();
        }
        for (size_t index = 0; index < outputs.size(); ++index) {
            if (!position || index == *position)
                report(outputs[index], Use::Ordered, true);
        }
    }
}

std::optional<size_t> Binder::ordinal(const Expression &term, const Fields &outputs) const
{
    const Expression *inner = &term.withoutCollation();
    while (inner->kind == Expression::Kind::Other && inner->operands.size() == 1) // +2 counts too.
        inner = &inner->operands.front();
    if (inner->kind != Expression::Kind::Literal)
        return std::nullopt;
    const QStringView digits = m_statement.token(inner->token).text;
    const size_t number = digits.toUInt(nullptr, digits.startsWith(u"0x", Qt::CaseInsensitive) ? 16 : 10);
    return number >= 1 && number <= outputs.size() ? std::optional(number - 1) : std::nullopt;
}

void Binder::reportGrouping(const Fields &terms)
{
    std::map<int, std::set<int>> keyParts;
    for (const Field &term : terms) {
        if (term.rowSource >= 0 && term.keyPosition >= 0 && term.restricted.empty())
            keyParts[term.rowSource].insert(term.keyPosition);
    }
    for (const Field &term : terms) {
        const bool keyed = term.keySize > 0 && std::ssize(keyParts[term.rowSource]) == term.keySize;
        report(term, keyed ? Use::KeyGrouped : Use::Grouped, true);
    }
}

void Binder::rename(Field &field, const Name &name)
{
    if (field.key != name.key)
        report(field, Use::Renamed, false);
    field.base.reset();
    field.name = m_statement.spelling(name);
    field.key = name.key;
}

void Binder::report(const Field &field, Use use, bool shapesRows)
{
    spend(field.restricted.size());
    for (const ColumnRef &column : field.restricted)
        m_result.restrictedUses.push_back({column, use, shapesRows});
}

void Binder::noteRead(const Field &field)
{
    if (field.base)
        m_result.columnsRead.insert(*field.base);
}

// WITH queries or columns that each use the one before twice grow exponentially, here and in the engine's compiler,
// where no time limit reaches. The budget is several times what the longest plain statement needs.
void Binder::spend(size_t work)
{
    constexpr size_t budget = 2'000'000;
    m_work += work;
    if (m_work > budget)
        fail(Reason::SqlTooComplex);
}

void Binder::absorb(Field &result, const Field &part)
{
    for (const ColumnRef &column : part.restricted) {
        if (std::ranges::find(result.restricted, column) == result.restricted.end())
            result.restricted.push_back(column);
        result.computed = true;
    }
}

std::optional<size_t> Binder::indexOf(const Fields &fields, const QString &key)
{
    const auto found = std::ranges::find(fields, key, &Field::key);
    return found == fields.end() ? std::nullopt : std::optional(size_t(found - fields.begin()));
}

} // namespace bridge::sql

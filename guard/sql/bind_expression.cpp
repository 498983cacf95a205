#include "guard/sql/binder.h"
#include "guard/sql/parser.h"

#include <algorithm>

namespace bridge::sql {

// The result says which restricted columns the value is computed from.
Field Binder::bind(const Expression &expression, const Context &context)
{
    const NestingLevel level(m_depth);
    spend(4);

    Field result;
    switch (expression.kind) {
    case Expression::Kind::Column:
        absorb(result, bindColumn(expression, context.scope));
        if (result.computed)
            m_result.restrictedOperands[expression.path.front().token] = expression.path.back().token;
        report(result, context.use, context.shapesRows);
        break;
    case Expression::Kind::Subquery:
        for (const Field &output : bindQuery(*expression.query, context))
            absorb(result, output);
        report(result, context.use, context.shapesRows);
        break;
    case Expression::Kind::Exists:
        bindQuery(*expression.query, context);
        break;
    case Expression::Kind::Call:
        return bindCall(expression, context);
    case Expression::Kind::Comparison:
        return bindComparison(expression, context);
    case Expression::Kind::NullTest:
        return bindTested(expression.operands.front(), context);
    case Expression::Kind::Literal:
    case Expression::Kind::Collate:
    case Expression::Kind::Other:
        spendOnConstants(expression.operands);
        bindAll(expression.operands, context, result);
        break;
    }
    return result;
}

void Binder::bindAll(const std::vector<Expression> &expressions, const Context &context, Field &result)
{
    for (const Expression &expression : expressions)
        absorb(result, bind(expression, context));
}

// The engine compares each constant operand with all those before it.
void Binder::spendOnConstants(const std::vector<Expression> &operands)
{
    constexpr size_t pairsForOneUnit = 12;
    for (const Expression &operand : operands) {
        if (operand.kind == Expression::Kind::Literal && operands.size() > 1)
            spend(++m_constants / pairsForOneUnit);
    }
}

// A window also decides the order in which the query's rows come out.
void Binder::bindWindow(const Window &window, const Context &context)
{
    constexpr size_t costOfEachPair = 200; // The engine nests the query once more for each window.
    spend(++m_windows * costOfEachPair);
    Field unused;
    bindAll(window.partitionBy, context.shaping(Use::Grouped), unused);
    bindAll(window.orderBy, context.shaping(Use::Ordered), unused);
}

Field Binder::bindCall(const Expression &call, const Context &context)
{
    const Name &function = call.path.front();
    m_result.functions.push_back(function);

    spendOnConstants(call.operands);
    Field result;
    Context inside = context;
    const bool hasOneArgument = call.operands.size() == 1;
    if (hasOneArgument && m_dialect.rowPickingAggregates.contains(function.key))
        inside.shapesRows = true;
    if (hasOneArgument && function.key == u"count" && !call.distinct)
        result = bindTested(call.operands.front(), inside);
    else
        bindAll(call.operands, inside, result);

    inside.use = Use::Compared;
    bindAll(call.modifiers, inside, result);
    if (call.window)
        bindWindow(*call.window, context);
    return result;
}

Field Binder::bindTested(const Expression &operand, const Context &context)
{
    const Field *field = operand.kind == Expression::Kind::Column ? findColumn(operand.path, context.scope) : nullptr;
    const auto mayBeTested = [](const ColumnRef &reference) { return reference.column().mayBeTested; };
    if (!field || !std::ranges::all_of(field->restricted, mayBeTested))
        return bind(operand, context);
    bindColumn(operand, context.scope);
    return {};
}

// Models often write status = "paid", and SQLite takes a "word" that names no column as a string. It would also
// take the mistyped "amont" > 5 so, and be silently wrong. So a word is a string only opposite something that is no
// constant; on the left, where a column is expected, only opposite a column.
Field Binder::bindComparison(const Expression &comparison, const Context &context)
{
    m_result.functions.insert(m_result.functions.end(), comparison.path.begin(), comparison.path.end());
    const auto &operands = comparison.operands;
    const Expression &left = operands.front();
    const bool leftIsWord = isUnknownQuotedWord(left, context.scope);
    const bool leftMayVary = !leftIsWord && left.kind != Expression::Kind::Literal;
    const bool leftIsString = leftIsWord && operands.size() > 1 && operands[1].kind == Expression::Kind::Column
                              && findColumn(operands[1].path, context.scope);

    if (context.use == Use::Compared && context.shapesRows && comparison.path.empty()
        && left.kind == Expression::Kind::Column) {
        for (const Expression &operand : operands) {
            if (operand.kind == Expression::Kind::Literal)
                m_result.comparedConstants.insert(operand.token);
        }
    }

    Context inside = context;
    if (inside.use == Use::Computed)
        inside.use = Use::Compared;
    Field result;
    for (const Expression &operand : operands) {
        if (&operand == &left ? leftIsString : leftMayVary && isUnknownQuotedWord(operand, context.scope))
            m_result.quotedStrings.insert(operand.withoutCollation().path.front().token);
        else
            absorb(result, bind(operand, inside));
    }
    return result;
}

bool Binder::isUnknownQuotedWord(const Expression &expression, const Scope *scope)
{
    const Expression &bare = expression.withoutCollation();
    return m_dialect.quotedWordsMayBeStrings && bare.kind == Expression::Kind::Column && bare.path.size() == 1
           && m_statement.token(bare.path.front().token).text.front() == u'"' && !findColumn(bare.path, scope);
}

Field Binder::bindColumn(const Expression &column, const Scope *scope)
{
    const Name &name = column.path.back();
    const Token &token = m_statement.token(name.token);
    m_result.columnKeys += name.key;
    if (column.path.size() == 3)
        m_result.schemaPrefixes.insert(column.path.front().token);

    if (const Field *field = findColumn(column.path, scope)) {
        if (token.kind == TokenKind::QuotedName)
            m_quotedColumns.insert(name.token);
        // Through a projection, its name would be the constant.
        if (field->base && isTruthValue(name.key))
            m_result.unsupported += "a column called " + field->name;
        spend(field->weight);
        noteRead(*field);
        return *field;
    }
    if (column.path.size() > 1 || token.kind != TokenKind::Word || !isTruthValue(name.key))
        m_result.unknownColumns.push_back(column.path);
    return {};
}

// Where a name is ambiguous this gives the first, and the engine then reports the ambiguity.
const Field *Binder::findColumn(const std::vector<Name> &path, const Scope *scope)
{
    if (path.size() > 3 || (path.size() == 3 && path.front().key != m_dialect.defaultSchema))
        return nullptr;
    const QString &key = path.back().key;
    for (; scope; scope = scope->outer) {
        const Field *implicit = nullptr;
        std::vector<std::pair<TableUse *, size_t>> implicitUses;
        for (const Relation &relation : scope->relations) {
            spend(relation.fields.size() / 16 + 1);
            if (path.size() > 1 && !relation.isCalled(path[path.size() - 2].key))
                continue;
            const auto index = indexOf(relation.fields, key);
            if (!index)
                continue;
            if (!relation.fields[*index].implicit)
                return &relation.fields[*index];
            implicit = &relation.fields[*index];
            if (relation.use)
                implicitUses.emplace_back(relation.use, *index);
        }
        for (const auto &[use, index] : implicitUses)
            use->implicitColumns.insert(index);
        if (implicit)
            return implicit;
        spend(scope->aliases.size() / 16);
        if (const auto alias = path.size() == 1 ? indexOf(scope->aliases, key) : std::nullopt)
            return &scope->aliases[*alias];
    }
    return nullptr;
}

} // namespace bridge::sql

#pragma once

#include "guard/sql/resolver.h"

namespace bridge::sql {

// The walk behind resolve(): queries in resolver.cpp, FROM clauses in bind_from.cpp, expressions in
// bind_expression.cpp.
class Binder {
public:
    Binder(const Statement &statement, const TableLookup &lookup);

    Resolution run();

private:
    using Fields = std::vector<Field>;

    // One item of a FROM clause.
    struct Relation {
        std::optional<Name> name;
        std::optional<Name> groupName; // The alias of the parenthesised join that it is in.
        Fields fields;
        QSet<QString> joinedKeys; // USING or NATURAL merged these into a column further left.
        bool precedesRightJoin = false;
        bool reordered = false; // In parentheses, USING or NATURAL moves its columns about.
        TableUse *use = nullptr;

        bool isCalled(const QString &key) const
        {
            return (name && name->key == key) || (groupName && groupName->key == key);
        }
    };
    using Relations = std::vector<Relation>;

    struct Scope {
        const Scope *outer = nullptr;
        Relations relations;
        Fields aliases; // Empty while the select list itself is bound.
    };

    // The WITH clauses around a query, the innermost first.
    struct CommonScope {
        const CommonScope *outer;
        const Query *query;
    };

    struct Context {
        const Scope *scope;
        const CommonScope *common;
        Use use = Use::Computed;
        bool shapesRows = false;

        Context shaping(Use newUse) const { return {scope, common, newUse, true}; }
    };

    // A WITH query that is being bound, and that may meet a reference to itself.
    struct OpenCommonTable {
        std::optional<Fields> firstArm;
        bool recursive = false;
    };

    // Queries
    Fields bindQuery(const Query &query, const Context &outside, OpenCommonTable *open = nullptr);
    Fields bindSelect(const Select &select, const std::vector<Expression> &orderBy, const Context &outside);
    Fields bindValues(const Select &select, const Context &outside);
    Field bindItem(const SelectItem &item, const Context &context);
    void expandStar(const SelectItem &item, const Scope &scope, Fields &outputs);
    void mergeArm(Fields &outputs, const Fields &arm);
    void bindCompoundOrder(const Query &query, const Fields &outputs, const std::vector<Fields> &arms);
    std::optional<size_t> ordinal(const Expression &term, const Fields &outputs) const;
    void reportGrouping(const Fields &terms);
    void rename(Field &field, const Name &name);

    // FROM
    Relations bindFrom(const std::vector<FromItem> &items, const Context &outside);
    Relations bindFromItem(const FromItem &item, const Context &outside);
    Relation bindNamed(const FromItem &item, const Context &outside);
    Fields bindCommonTable(const CommonTable &table, const Context &definition);
    Fields tableFields(const Table &table);
    Fields asRelation(Fields outputs) const;
    void join(Relations &left, Relations right, const FromItem &item);
    void bindJoinConditions(const std::vector<FromItem> &items, const Context &context);

    // Expressions
    Field bind(const Expression &expression, const Context &context);
    void bindAll(const std::vector<Expression> &expressions, const Context &context, Field &result);
    void bindWindow(const Window &window, const Context &context);
    Field bindCall(const Expression &call, const Context &context);
    Field bindComparison(const Expression &comparison, const Context &context);
    Field bindTested(const Expression &operand, const Context &context);
    Field bindColumn(const Expression &column, const Scope *scope);
    const Field *findColumn(const std::vector<Name> &path, const Scope *scope);
    bool isUnknownQuotedWord(const Expression &expression, const Scope *scope);

    void report(const Field &field, Use use, bool shapesRows);
    void noteRead(const Field &field);
    void spend(size_t work);
    void spendOnConstants(const std::vector<Expression> &operands);
    static void absorb(Field &result, const Field &part);
    static std::optional<size_t> indexOf(const Fields &fields, const QString &key);

    const Statement &m_statement;
    const Dialect &m_dialect;
    const TableLookup &m_lookup;
    Resolution m_result;
    std::map<const CommonTable *, OpenCommonTable> m_open;
    std::set<const CommonTable *> m_referenced;
    std::set<TokenIndex> m_quotedColumns;
    int m_depth = 0;
    int m_rowSources = 0;
    size_t m_windows = 0;
    size_t m_constants = 0;
    size_t m_work = 0;
};

} // namespace bridge::sql

#include "tests/guard/query_generator.h"

namespace bridge::test {

QString QueryGenerator::next()
{
    m_names = 0;
    const QString text = query(2 + below(2), {}).text;
    return (chance(3) ? "/* first */ " : "") + text + pick({"", "", "", ";", " -- last", "\n"});
}

// A width of 0 leaves the number of columns open.
QueryGenerator::Relation QueryGenerator::query(int depth, const Scope &outer, int width)
{
    const size_t commonBefore = m_commonTables.size();
    QStringList with;
    while (depth > 0 && chance(15)) {
        Relation table = query(depth - 1, {});
        // Some pose as a table or a view.
        const QString name = chance(15) && with.isEmpty() && !table.text.contains("payroll", Qt::CaseInsensitive)
                                 ? "payroll"
                                 : fresh("w");
        QString header = name;
        if (chance(25) && table.withheld.isEmpty() && !table.text.contains('*')) {
            for (QString &column : table.columns)
                column = fresh("k");
            header += '(' + table.columns.join(", ") + ')';
        }
        with += header + pick({" AS (", " AS (", " AS MATERIALIZED (", " AS NOT MATERIALIZED ("}) + table.text + ')';
        table.text = name;
        m_commonTables.push_back(table);
    }

    Relation result;
    if (depth > 0 && chance(15)) {
        width = width > 0 ? width : 1 + below(3);
        result = select(depth - 1, outer, width, false);
        do {
            const QString operation = pick({" UNION ALL ", " UNION ALL ", " UNION ", " INTERSECT ", " EXCEPT "});
            result.text += operation + select(depth - 1, outer, width, false).text;
        } while (chance(20));
        if (chance(40) && !result.text.endsWith(')'))
            result.text += " ORDER BY " + QString::number(1 + below(width));
    } else {
        result = select(depth, outer, width, true);
    }
    if (!with.isEmpty())
        result.text = "WITH " + with.join(", ") + ' ' + result.text;
    m_commonTables.resize(commonBefore);
    return result;
}

QueryGenerator::Relation QueryGenerator::select(int depth, const Scope &outer, int width, bool mayOrder)
{
    Relation result;
    const int count = width > 0 ? width : 1 + below(4);
    if (chance(3)) {
        QStringList cells;
        for (int index = 1; index <= count; ++index) {
            cells += literal();
            result.columns += "column" + QString::number(index);
        }
        result.text = "VALUES (" + cells.join(", ") + ')';
        return result;
    }

    Scope own;
    const QString source = from(depth, outer, own);
    Scope all = own;
    all.insert(all.end(), outer.begin(), outer.end());
    const bool grouped = chance(20);
    const QString group = grouped && chance(80) ? column(own) : QString();

    QStringList items;
    for (int index = 0; index < count; ++index)
        selectItem(depth, own, all, grouped, width == 0, result, items);
    result.text = pick({"SELECT ", "SELECT ", "select\n  ", "SELECT ALL ", "SELECT ", "SELECT DISTINCT "})
                  + items.join(pick({", ", ",", " , "})) + " FROM " + source;
    if (chance(55))
        result.text += " WHERE " + condition(depth, all);
    if (!group.isEmpty()) {
        result.text += " GROUP BY " + group + (chance(30) ? ", " + column(own) : "");
        if (chance(30))
            result.text += " HAVING " + aggregate(own) + " > " + literal();
    }
    if (mayOrder && chance(35)) {
        const QString term = chance(50)   ? column(own)
                             : chance(50) ? "1"
                                          : spell(pick(result.columns + result.withheld));
        if (term.size() > 7 || !term.contains("rowid", Qt::CaseInsensitive)) // Bare, it is ambiguous.
            result.text += " ORDER BY " + term + pick({"", " DESC", " COLLATE nocase", " ASC NULLS LAST"});
    }
    if (mayOrder && !m_options.orderFree && chance(25))
        result.text += pick({" LIMIT 1", " LIMIT 4", " LIMIT 3 OFFSET 2", " LIMIT 1, 5"});
    return result;
}

void QueryGenerator::selectItem(int depth, const Scope &own, const Scope &all, bool grouped, bool mayBeStar,
                                Relation &result, QStringList &items)
{
    const bool mayBeBare = !grouped || !m_options.orderFree;
    if (mayBeStar && mayBeBare && chance(15)) {
        const bool ofAll = chance(50);
        const Scope relations = ofAll ? own : Scope{own[size_t(below(std::ssize(own)))]};
        items += ofAll ? "*" : relations.front().alias + ".*";
        for (const Relation &relation : relations) {
            result.columns += relation.columns;
            result.withheld += relation.withheld;
        }
        result.columns.removeAll("rowid");
        if (result.columns.isEmpty())
            result.columns += "rowid";
        return;
    }
    if (mayBeBare && chance(45)) {
        // Bare is how masked columns may be used, so they come often here.
        const Relation &relation = own[size_t(below(std::ssize(own)))];
        const bool withheld = !relation.withheld.isEmpty() && chance(40);
        const QString name = pick(withheld || relation.columns.isEmpty() ? relation.withheld : relation.columns);
        items += relation.alias + '.' + spell(name) + (chance(10) ? " AS " + spell(name) : "");
        (withheld ? result.withheld : result.columns) += name;
        return;
    }
    const QString expression = grouped ? aggregate(own) : chance(15) ? window(own) : value(depth, all);
    if (chance(30) && !expression.contains('"') && expression.endsWith(')') && !expression.startsWith('(')) {
        items += expression;
        result.columns += expression; // Its text is its name.
        return;
    }
    const QString alias = chance(8) ? pick({"name", "phone", "id", "note"}) : fresh("c");
    items += expression + pick({" AS ", " AS ", " ", " /* as */ "}) + (chance(10) ? '\'' + alias + '\'' : alias);
    result.columns += alias;
}

QString QueryGenerator::from(int depth, const Scope &outer, Scope &own)
{
    QString text;
    do {
        Relation relation = fromItem(depth, outer);
        const bool keepsName = own.empty() && outer.empty() && !relation.text.contains('(') && chance(40);
        relation.alias = keepsName ? relation.text.section('.', -1) : fresh("t");
        const QString item = relation.text + (keepsName ? "" : pick({" ", " AS "}) + relation.alias);
        if (own.empty()) {
            text = item;
            own.push_back(relation);
            continue;
        }

        QStringList shared;
        for (const QString &name :
             relation.columns + (chance(m_options.withheldPercent * 3) ? relation.withheld : QStringList())) {
            if (name != "rowid" && (own.back().columns.contains(name) || own.back().withheld.contains(name)))
                shared += name;
        }
        const QString join = pick({" JOIN ", " INNER JOIN ", " LEFT JOIN ", " LEFT OUTER JOIN ", " RIGHT JOIN ",
                                   " FULL JOIN ", " CROSS JOIN "});
        const QString left = column(own);
        own.push_back(relation);
        if (chance(12))
            text += " NATURAL" + join + item;
        else if (!shared.isEmpty() && chance(30))
            text += join + item + " USING (" + spell(pick(shared)) + ')';
        else if (chance(10))
            text += ", " + item;
        else
            text += join + item + " ON " + (chance(80) ? left + " = " + column({relation}) : condition(0, own));
        if (chance(8))
            text = '(' + text + ')';
    } while (own.size() < 3 && chance(35));

    if (chance(4)) {
        const QString alias = fresh("j");
        text += ", json_each(json_array(" + column(own) + ", 1)) " + alias;
        own.push_back({{}, {"key", "value", "type"}, {}, alias});
    }
    return text;
}

QueryGenerator::Relation QueryGenerator::fromItem(int depth, const Scope &outer)
{
    static const std::vector<Relation> visible{
        {"people", {"id", "name", "city", "age", "rowid"}, {"phone", "email", "salary", "note", "band"}},
        {"people", {"id", "name", "city", "age", "initial"}, {"phone", "email", "salary"}},
        {"orders", {"id", "person_id", "amount", "status", "doc"}, {"contact"}},
        {"Order Details", {"order_id", "line", "qty"}, {"card_number"}},
        {"cities", {"city", "country", "rowid"}},
        {"directory", {"id", "name", "city"}, {"phone", "doubled"}},
        {"city_totals", {"city", "headcount"}, {"total"}},
        {"neighbours", {"tag", "id", "age"}, {"phone"}},
        {"peers", {"headcount", "city"}, {"total"}},
        {"parsed", {"city", "age"}, {"docs"}},
        {"sales", {"name", "amount", "status"}, {"email"}},
    };
    static const std::vector<Relation> hidden{
        {"payroll", {"id", "name"}, {"salary"}},
        {"well_paid", {"id", "name"}},
        {"payroll_names", {"name"}},
    };
    static const Relation catalog{"sqlite_master", {"name", "type", "rootpage"}};

    if (!m_commonTables.empty() && chance(50))
        return m_commonTables[size_t(below(std::ssize(m_commonTables)))];
    if (depth > 0 && chance(22)) {
        Relation inner = query(depth - 1, outer);
        inner.text = '(' + inner.text + ')';
        return inner;
    }
    const bool isHidden = chance(m_options.withheldPercent == 0 ? 15 : m_options.withheldPercent / 2);
    const auto &tables = isHidden ? hidden : visible;
    Relation table = tables[size_t(below(std::ssize(tables)))];
    if (isHidden && m_options.withheldPercent > 0 && chance(20))
        table = catalog;
    table.text = (chance(12) ? "main." : "") + (chance(5) ? '\'' + table.text + '\'' : spell(table.text));
    return table;
}

QString QueryGenerator::spell(const QString &name)
{
    const bool isPlain = !name.contains(' ') && !name.contains('(');
    const QString cased = chance(10) ? name.toUpper() : name;
    if (isPlain && chance(80))
        return cased;
    const QString quotes = name.contains(']') ? "\"\"" : pick({"\"\"", "[]", "``"});
    return quotes.front() + cased + quotes.back();
}

QString QueryGenerator::column(const Scope &scope)
{
    const Relation &relation = scope[size_t(below(std::ssize(scope)))];
    const int withheldPercent = m_options.withheldPercent == 0 ? 30 : m_options.withheldPercent;
    const bool withheld = relation.columns.isEmpty() || (!relation.withheld.isEmpty() && chance(withheldPercent));
    const QString chosen = pick(withheld ? relation.withheld : relation.columns);
    const auto hasIt = [&](const Relation &other) {
        return other.columns.contains(chosen) || other.withheld.contains(chosen);
    };
    const bool qualified = chosen == "rowid" || std::ranges::count_if(scope, hasIt) > 1 || chance(50);
    return (qualified ? relation.alias + '.' : "") + spell(chosen);
}

QString QueryGenerator::literal()
{
    return pick({"0",    "1",    "2",      "3",     "30",     "5000",  "2.5",     "-1",     "0x10", "1e1",
                 "NULL", "TRUE", "'Oslo'", "'Ann'", "'paid'", "'176'", "'it''s'", "'東京'", "'--'", "';'"});
}

QString QueryGenerator::fill(const QString &pattern, int depth, const Scope &scope)
{
    QString text;
    for (qsizetype at = 0; at < pattern.size(); ++at) {
        const QChar next = at + 1 < pattern.size() ? pattern[at + 1] : QChar();
        if (pattern[at] != '%' || !QString("vclb").contains(next)) {
            text += pattern[at];
            continue;
        }
        ++at;
        text += next == 'v'   ? value(depth - 1, scope)
                : next == 'c' ? column(scope)
                : next == 'l' ? literal()
                              : condition(depth - 1, scope);
    }
    return text;
}

QString QueryGenerator::value(int depth, const Scope &scope)
{
    if (depth <= 0 || chance(30))
        return chance(80) ? column(scope) : literal();
    if (chance(15)) {
        const QString inner = query(depth - 1, scope, 1).text;
        return m_options.orderFree ? "(SELECT count(*) FROM (" + inner + "))" : '(' + inner + ')';
    }
    if (!m_options.orderFree && chance(12)) {
        // These fail on some values, and two of them quote the value.
        return fill(pick({"json_extract('{}', %c)", "json(%c)", "abs(-9223372036854775807 - (%b))", "%c -> %c",
                          "CASE WHEN %b THEN json_extract('{}', %c) END"}),
                    depth, scope);
    }
    return fill(pick({"%v + %v",
                      "%v * %l",
                      "%v || %v",
                      "(%v) % 7",
                      "- %c",
                      "~%c",
                      "(%v)",
                      "length(%v)",
                      "upper( %v )",
                      "substr(%v, 4, 4)",
                      "coalesce(%v,%v)",
                      "nullif(%v, %l)",
                      "typeof(%c)",
                      "hex(%c)",
                      "max(%v, %v)",
                      "CAST(%v AS INTEGER)",
                      "CAST(%c AS VARCHAR(10))",
                      "iif(%b, %v, %l)",
                      "round(%v /* once */, 1)",
                      "CASE WHEN %b THEN %v ELSE %l END",
                      "CASE %c WHEN %l THEN 1 WHEN %l THEN 2 END",
                      "(%b)",
                      "json_array(%c) ->> 0",
                      "printf('<%s>', %v)",
                      "date('2024-01-31', %c || ' days')"}),
                depth, scope);
}

QString QueryGenerator::condition(int depth, const Scope &scope)
{
    if (depth > 0 && chance(20)) {
        if (chance(50))
            return pick({"EXISTS (", "NOT EXISTS ("}) + query(depth - 1, scope).text + ')';
        const QString left = column(scope);
        if (chance(15))
            return left + " IN " + spell(chance(m_options.withheldPercent) ? "payroll_names" : "tags");
        return left + pick({" IN (", " NOT IN ("}) + query(depth - 1, scope, 1).text + ')';
    }
    if (depth > 0 && chance(30))
        return fill(pick({"%b AND %b", "%b OR %b", "(%b OR %b) AND %b", "NOT %b"}), depth, scope);
    return fill(pick({"%v = %v",
                      "%c > %l",
                      "%c<>%l",
                      "%v <= %v",
                      "%c IS NULL",
                      "%c IS NOT NULL",
                      "%c NOTNULL",
                      "%c NOT NULL",
                      "%c IS NOT %l",
                      "%c IS DISTINCT FROM %c",
                      "%c BETWEEN %l AND 5500",
                      "%c IN (%l, %l)",
                      "%c NOT IN ()",
                      "%c LIKE '1761%'",
                      "%c NOT LIKE '%n!_' ESCAPE '!'",
                      "%c GLOB '*[0-4]'",
                      "(%c, %c) > (%l, %l)",
                      "%c = 'Oslo' COLLATE nocase",
                      "length(%c) <> \"paid\"",
                      "%c"}),
                depth, scope);
}

QString QueryGenerator::aggregate(const Scope &scope)
{
    QStringList patterns{"count(*)",           "COUNT( * )",        "count(%c)",
                         "count(DISTINCT %c)", "total(length(%c))", "count(*) FILTER (WHERE %b)"};
    if (!m_options.orderFree)
        patterns += {"sum(%c)", "avg(%v)", "min(%c)", "max(%c)", "group_concat(%c)", "json_group_array(%c)"};
    return fill(pick(patterns), 1, scope);
}

QString QueryGenerator::window(const Scope &scope)
{
    QStringList patterns{"rank() OVER (ORDER BY %c)", "count(%c) OVER ()", "count(*) OVER (PARTITION BY %c)",
                         "dense_rank() OVER (PARTITION BY %c ORDER BY %v DESC)",
                         "count(*) OVER (ORDER BY %c GROUPS BETWEEN 1 PRECEDING AND CURRENT ROW EXCLUDE GROUP)"};
    if (!m_options.orderFree)
        patterns += {"row_number() OVER ()", "lag(%c) OVER (ORDER BY %c)", "sum(%c) OVER (ROWS UNBOUNDED PRECEDING)"};
    return fill(pick(patterns), 1, scope);
}

} // namespace bridge::test

#include "guard/sources/sqlite/plan_guard.h"

#include <algorithm>
#include <utility>

using namespace Qt::StringLiterals;

namespace bridge::sqlite {
namespace {

struct Plan {
    QStringList opened;      // Tables and stored indexes.
    QStringList autoIndexed; // Tables.
};

Plan readPlan(Statement program, const FileSchema &schema, const std::vector<Parameter> &parameters)
{
    program.bind(parameters); // Their values can change the plan.
    QMultiHash<qint64, QString> objectsByCursor;
    std::vector<qint64> indexedCursors;
    for (bool filling = false; program.step();) {
        const QByteArrayView opcode = program.utf8(Opcode);
        if (opensTree(opcode))
            objectsByCursor.insert(program.integer(P1), schema.objectByRootPage.value(program.integer(P2)));
        else if (opcode == "OpenAutoindex")
            filling = true;
        else if (opcode == "Rewind" && std::exchange(filling, false))
            indexedCursors.push_back(program.integer(P1));
        else if (opcode == "Yield") // It is filled from a subquery, whose values are masked.
            filling = false;
    }
    Plan plan{objectsByCursor.values()};
    for (const qint64 cursor : indexedCursors)
        plan.autoIndexed += objectsByCursor.values(cursor);
    return plan;
}

} // namespace

Precautions findPrecautions(Connection &connection, const FileSchema &schema, const ProjectedQuery &query,
                            const std::vector<Parameter> &parameters)
{
    const std::vector<const QueryText *> texts = query.allTexts();
    const bool joins = std::ranges::any_of(texts, &QueryText::joins);
    // Whichever columns are named: reading a generated one, or one after the 63rd, puts others in the index too.
    std::vector<const VisibleTable *> atRisk;
    for (const QueryText *text : texts) {
        for (const TableAccess &access : text->tables) {
            if (!access.table->avoidedIndexes.isEmpty() || (joins && access.table->withholds))
                atRisk.push_back(access.table);
        }
    }

    // Each precaution makes for a new plan.
    Precautions taken;
    while (!atRisk.empty()) {
        const Plan plan =
            readPlan(connection.prepareRestricted("EXPLAIN "_L1 + query.sql(taken), query, schema), schema, parameters);
        const Precautions before = taken;
        for (const VisibleTable *table : atRisk) {
            const bool usesAvoidedIndex = std::ranges::any_of(
                table->avoidedIndexes, [&](const QString &index) { return plan.opened.contains(index); });
            if (usesAvoidedIndex)
                taken.withoutIndexes += table->schema;
            // Behind the fence a join gets an automatic index on the masked rows, and so stays linear.
            if ((usesAvoidedIndex && joins) || plan.autoIndexed.contains(table->schema->name))
                taken.fenced += table->schema;
        }
        if (taken == before)
            break;
    }
    return taken;
}

} // namespace bridge::sqlite

#include "guard/sources/sqlite/plan_guard.h"

#include <algorithm>
#include <utility>

using namespace Qt::StringLiterals;

namespace bridge::sqlite {
namespace {

struct Plan {
    QStringList opened;      // Tables and stored indexes.
    QStringList autoIndexed; // Tables; an empty name is the result of a subquery or a view.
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
        else if ((opcode == "Rewind" || opcode == "Yield") && std::exchange(filling, false))
            indexedCursors.push_back(opcode == "Rewind" ? program.integer(P1) : -1);
    }
    Plan plan{objectsByCursor.values()};
    for (const qint64 cursor : indexedCursors)
        plan.autoIndexed += objectsByCursor.value(cursor);
    return plan;
}

bool mayGiveOrderAway(const ProjectedQuery &query)
{
    return std::ranges::any_of(query.tables, [&](const TableAccess &access) {
        return !access.table->path.avoidedIndexes.isEmpty()
               || (access.holdsRawValues && (query.joins || access.table->schema->kind == TableKind::View));
    });
}

} // namespace

Precautions findPrecautions(Connection &connection, const FileSchema &schema, const ProjectedQuery &query,
                            const std::vector<Parameter> &parameters)
{
    Precautions taken;
    connection.allowAutomaticIndexes(true);
    if (!mayGiveOrderAway(query))
        return taken;

    // Each precaution makes for a new plan.
    for (bool automaticIndexes = true;;) {
        const Plan plan =
            readPlan(connection.prepareRestricted("EXPLAIN "_L1 + query.sql(taken), query), schema, parameters);
        Precautions needed = taken;
        bool insideView = false;
        for (const TableAccess &access : query.tables) {
            const AccessPath &path = access.table->path;
            const auto isOpened = [&](const QString &index) { return plan.opened.contains(index); };
            if (std::ranges::any_of(path.avoidedIndexes, isOpened))
                needed.withoutIndexes += access.table;
            if (!access.holdsRawValues)
                continue;

            const bool isView = access.table->schema->kind == TableKind::View;
            const bool isFenced = taken.fenced.contains(access.table);
            for (const QString &table : plan.autoIndexed) {
                const bool mayBeRaw = table.isEmpty() ? isView && (!isFenced || path.hasInnerResults)
                                                      : !path.reaches || path.reaches->contains(table);
                if (mayBeRaw)
                    needed.fenced += access.table;
                insideView = insideView || (mayBeRaw && isView && isFenced);
            }
        }
        if (insideView && std::exchange(automaticIndexes, false))
            connection.allowAutomaticIndexes(false);
        else if (needed == taken)
            return taken;
        taken = needed;
    }
}

} // namespace bridge::sqlite

#include "app/sources/policy_facts.h"

#include "guard/gateway/policy_edit.h"
#include "guard/sources/source.h"

namespace bridge {
namespace {

QHash<QString, size_t> tablePositions(const SourceOverview &source)
{
    QHash<QString, size_t> positions;
    for (size_t position = 0; position < source.tables.size(); ++position)
        positions.insert(source.tables[position].policy.schema.name, position);
    return positions;
}

std::optional<size_t> columnPosition(const TableOverview &table, const QString &name)
{
    const auto &columns = table.policy.schema.columns;
    const auto found = std::ranges::find(columns, name, &ColumnSchema::name);
    return found == columns.end() ? std::nullopt : std::optional<size_t>(found - columns.begin());
}

bool asksAnything(const TableChange &change)
{
    return change.visible || !change.columns.empty();
}

// The parts of `changes` that meet an obstacle, or else those that meet none.
std::vector<TableChange> partOf(std::vector<TableChange> changes, const std::vector<Obstacle> &obstacles,
                                bool obstructed)
{
    QSet<std::pair<QString, QString>> blocked;
    for (const Obstacle &obstacle : obstacles)
        blocked.insert({obstacle.table, obstacle.column});
    for (TableChange &change : changes) {
        if (blocked.contains({change.table, {}}) != obstructed)
            change.visible.reset();
        std::erase_if(change.columns, [&](const ColumnChange &column) {
            return blocked.contains({change.table, column.column}) != obstructed;
        });
        change.deliberate = obstructed;
    }
    std::erase_if(changes, std::not_fn(asksAnything));
    return changes;
}

} // namespace

PolicyCounts countPolicy(const SourceOverview &source)
{
    PolicyCounts counts;
    for (const TableOverview &table : source.tables) {
        ++counts.tables;
        counts.visibleTables += table.exposure.visible;
        counts.awaitingReview += table.policy.awaitsReview;
        for (size_t column = 0; column < table.policy.columns.size(); ++column) {
            counts.maskedColumns += table.exposure.visible && effectiveMode(table, column) != ColumnMode::Clear;
            counts.awaitingReview += !table.policy.awaitsReview && table.policy.columns[column].awaitsReview;
        }
    }
    return counts;
}

ColumnMode effectiveMode(const TableOverview &table, size_t column)
{
    return table.exposure.columns[column].mode;
}

bool needsReview(const TableOverview &table)
{
    return table.policy.awaitsReview || std::ranges::any_of(table.policy.columns, &ColumnPolicy::awaitsReview);
}

bool isHeldBack(const TableOverview &table)
{
    return table.policy.visible && !table.exposure.visible && !table.exposure.causes.empty();
}

bool isHeldBack(const TableOverview &table, size_t column)
{
    return effectiveMode(table, column) > table.policy.columns[column].mode
           && !table.exposure.columns[column].causes.empty();
}

std::vector<TableChange> keepUnreviewedHidden(const SourceOverview &source)
{
    std::vector<TableChange> changes;
    for (const TableOverview &table : source.tables) {
        TableChange change{.table = table.policy.schema.name};
        if (table.policy.awaitsReview)
            change.visible = false;
        for (size_t column = 0; column < table.policy.columns.size(); ++column) {
            if (table.policy.columns[column].awaitsReview)
                change.columns.push_back({table.policy.schema.columns[column].name, ColumnMode::Hidden});
        }
        if (asksAnything(change))
            changes.push_back(std::move(change));
    }
    return changes;
}

SourceOverview withChanges(const SourceOverview &source, const std::vector<TableChange> &changes)
{
    std::vector<TablePolicy> policies;
    policies.reserve(source.tables.size());
    for (const TableOverview &table : source.tables)
        policies.push_back(table.policy);
    PolicyEdit edit(source.config, std::move(policies));
    edit.apply(changes);
    std::vector<TableExposure> exposures = deriveExposure(edit.tables(), dialectOf(source.config.kind));
    SourceOverview changed{.config = source.config};
    for (size_t position = 0; position < exposures.size(); ++position)
        changed.tables.push_back({std::move(edit.tables()[position]), std::move(exposures[position])});
    return changed;
}

std::vector<TableChange> changesBetween(const SourceOverview &from, const SourceOverview &to)
{
    std::vector<TableChange> changes;
    for (size_t position = 0; position < to.tables.size(); ++position) {
        const TablePolicy &before = from.tables[position].policy;
        const TablePolicy &after = to.tables[position].policy;
        TableChange change{.table = after.schema.name};
        if (before.visible != after.visible)
            change.visible = after.visible;
        for (size_t column = 0; column < after.columns.size(); ++column) {
            if (before.columns[column].mode != after.columns[column].mode)
                change.columns.push_back({after.schema.columns[column].name, after.columns[column].mode});
        }
        if (asksAnything(change))
            changes.push_back(std::move(change));
    }
    return changes;
}

std::vector<Obstacle> obstaclesTo(const std::vector<TableChange> &changes, const SourceOverview &outcome)
{
    std::vector<Obstacle> obstacles;
    const auto positions = tablePositions(outcome);
    for (const TableChange &change : changes) {
        if (!positions.contains(change.table))
            continue;
        const TableOverview &table = outcome.tables[positions[change.table]];
        if (change.visible && isHeldBack(table))
            obstacles.push_back({change.table, {}, table.exposure.causes});
        for (const ColumnChange &column : change.columns) {
            const auto position = columnPosition(table, column.column);
            if (position && isHeldBack(table, *position))
                obstacles.push_back({change.table, column.column, table.exposure.columns[*position].causes});
        }
    }
    return obstacles;
}

std::vector<TableChange> overriding(const std::vector<TableChange> &changes, const std::vector<Obstacle> &obstacles)
{
    std::vector<TableChange> all = avoiding(changes, obstacles);
    std::ranges::move(partOf(changes, obstacles, true), std::back_inserter(all));
    return all;
}

std::vector<TableChange> avoiding(const std::vector<TableChange> &changes, const std::vector<Obstacle> &obstacles)
{
    return partOf(changes, obstacles, false);
}

} // namespace bridge

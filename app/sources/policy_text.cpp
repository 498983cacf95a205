#include "app/sources/policy_text.h"

namespace bridge {
namespace {

bool overridesAny(const QStringList &acknowledged, const std::vector<Cause> &causes)
{
    return std::ranges::any_of(causes, [&](const Cause &cause) { return acknowledged.contains(cause.key()); });
}

bool isOverridden(const TableOverview &table)
{
    return table.exposure.visible && overridesAny(table.policy.acknowledged, table.exposure.causes);
}

bool isOverridden(const TableOverview &table, size_t column)
{
    return effectiveMode(table, column) != ColumnMode::Hidden
           && overridesAny(table.policy.columns[column].acknowledged, table.exposure.columns[column].causes);
}

} // namespace

Pill PolicyText::modePill(ColumnMode mode)
{
    switch (mode) {
    case ColumnMode::Clear:
        return {tr("Clear"), Token::Muted};
    case ColumnMode::Partial:
        return {tr("Partial"), Token::Masked, Glyph::Lock};
    case ColumnMode::Redact:
        return {tr("Redacted"), Token::Masked, Glyph::Lock};
    case ColumnMode::Hidden:
        break;
    }
    return {tr("Hidden"), Token::Refused, Glyph::EyeOff};
}

QString PolicyText::modeChoice(ColumnMode mode)
{
    switch (mode) {
    case ColumnMode::Clear:
        return tr("Clear: the whole value");
    case ColumnMode::Partial:
        return tr("Partial: 176****8944, a***@example.com");
    case ColumnMode::Redact:
        return tr("Redacted: ****");
    case ColumnMode::Hidden:
        break;
    }
    return tr("Hidden: not even the column's name");
}

Pill PolicyText::statusPill(const TableOverview &table)
{
    Pill pill = unusual(needsReview(table), isHeldBack(table), isOverridden(table));
    if (!pill.text.isEmpty() || !table.exposure.visible)
        return pill;
    const auto masked = std::ranges::count_if(
        table.exposure.columns, [](const ColumnExposure &column) { return column.mode != ColumnMode::Clear; });
    return masked ? Pill{tr("%n masked", nullptr, static_cast<int>(masked)), Token::Masked} : Pill{};
}

Pill PolicyText::statusPill(const TableOverview &table, size_t column)
{
    return unusual(table.policy.columns[column].awaitsReview, isHeldBack(table, column), isOverridden(table, column));
}

QString PolicyText::explanation(const TableOverview &table)
{
    const QString &name = table.policy.schema.name;
    if (table.policy.awaitsReview)
        return tr("%1 is new or has changed. It stays hidden until you switch it on.").arg(name);
    if (table.policy.visible && !table.exposure.visible && !isHeldBack(table))
        return tr("Every column of %1 is hidden, so the table is too.").arg(name);
    return unusualBecause(name, isHeldBack(table), isOverridden(table), table.exposure.causes);
}

QString PolicyText::explanation(const TableOverview &table, size_t column)
{
    const QString &name = table.policy.schema.columns[column].name;
    if (table.policy.columns[column].awaitsReview)
        return tr("%1 is new or has changed. It stays hidden until you choose its mode.").arg(name);
    return unusualBecause(name, isHeldBack(table, column), isOverridden(table, column),
                          table.exposure.columns[column].causes);
}

QString PolicyText::summary(const PolicyCounts &counts)
{
    return tr("%L1 of %Ln table(s) visible", nullptr, counts.tables).arg(counts.visibleTables) + " · "
           + tr("%Ln column(s) masked", nullptr, counts.maskedColumns);
}

QString PolicyText::maskedNames(const SourceOverview &source)
{
    constexpr qsizetype mostNames = 8;
    QStringList names;
    for (const TableOverview &table : source.tables) {
        for (size_t column = 0; table.exposure.visible && column < table.policy.columns.size(); ++column) {
            if (effectiveMode(table, column) == ColumnMode::Clear)
                continue;
            if (names.size() == mostNames)
                return names.join(", ") + ", …";
            names << table.policy.schema.name + '.' + table.policy.schema.columns[column].name;
        }
    }
    return names.join(", ");
}

QString PolicyText::trouble(const Problem &problem)
{
    switch (problem.reason) {
    case Reason::SourceMissing:
        return tr("The file is missing. Put it back, or correct the source's path.");
    case Reason::SourceCorrupt:
        return tr("The file is not a SQLite database, or it is damaged or encrypted.");
    case Reason::SourceUnreadable:
        return tr("The file cannot be read (%1). Check its path and permissions.").arg(problem.details.value(1));
    default:
        return problem.message();
    }
}

QString PolicyText::obstacleLines(const std::vector<Obstacle> &obstacles)
{
    constexpr size_t mostLines = 6;
    QStringList lines;
    for (size_t index = 0; index < std::min(obstacles.size(), mostLines); ++index) {
        const Obstacle &obstacle = obstacles[index];
        const QString name = obstacle.column.isEmpty() ? obstacle.table : obstacle.table + '.' + obstacle.column;
        lines << unusualBecause(name, true, false, obstacle.causes);
    }
    if (obstacles.size() > mostLines)
        lines << tr("And %n more.", nullptr, static_cast<int>(obstacles.size() - mostLines));
    return lines.join('\n');
}

Pill PolicyText::unusual(bool awaitsReview, bool heldBack, bool overridden)
{
    if (awaitsReview)
        return {tr("Review"), Token::Accent};
    if (heldBack)
        return {tr("Withheld"), Token::Muted, Glyph::Shield};
    return overridden ? Pill{tr("Overridden"), Token::Failed} : Pill{};
}

QString PolicyText::unusualBecause(const QString &name, bool heldBack, bool overridden,
                                   const std::vector<Cause> &causes)
{
    if (heldBack)
        return tr("%1 is withheld because it %2.").arg(name, listOf(causes));
    return overridden ? tr("You chose to show %1 although it %2.").arg(name, listOf(causes)) : QString();
}

QString PolicyText::listOf(const std::vector<Cause> &causes)
{
    QStringList messages;
    for (const Cause &cause : causes)
        messages << cause.message();
    return messages.join(tr(", and ", "between causes"));
}

} // namespace bridge

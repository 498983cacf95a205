#include "mcpserver/cli/policy_report.h"

#include "mcpserver/cli/terminal.h"

#include <QDir>

namespace bridge::cli {
namespace {

// A table or a column, in the words that the reports use for both.
struct Standing {
    QString table;
    std::optional<QString> column;
    QString state; // "visible" or "hidden" for a table, the mode of a column.
    bool withheld = false;
    bool inVisibleTable = false;
    bool awaitsReview = false;
    QStringList causes;     // Those in force.
    QStringList overridden; // Those that the owner set aside.

    QString name() const { return column ? table + '.' + *column : table; }
    QString stateAndWhy() const
    {
        return withheld && !causes.isEmpty() ? state + ": it " + causes.join("; it ") : state;
    }
    QString despite() const { return "although it " + overridden.join(", and it "); }
    bool overrides() const { return inVisibleTable && !overridden.isEmpty(); }
};

Standing withCauses(Standing standing, const std::vector<Cause> &causes, const QStringList &acknowledged)
{
    for (const Cause &cause : causes)
        (acknowledged.contains(cause.key()) ? standing.overridden : standing.causes) << cause.message();
    return standing;
}

// Each table, followed by its columns.
std::vector<Standing> standings(const SourceOverview &source)
{
    std::vector<Standing> all;
    for (const auto &[policy, exposure] : source.tables) {
        all.push_back(withCauses({.table = policy.schema.name,
                                  .state = exposure.visible ? "visible" : "hidden",
                                  .withheld = !exposure.visible,
                                  .inVisibleTable = exposure.visible,
                                  .awaitsReview = policy.awaitsReview},
                                 exposure.causes, policy.acknowledged));
        for (size_t index = 0; index < policy.columns.size(); ++index) {
            const ColumnExposure &column = exposure.columns[index];
            all.push_back(withCauses({.table = policy.schema.name,
                                      .column = policy.schema.columns[index].name,
                                      .state = nameOf(column.mode),
                                      .withheld = column.mode != ColumnMode::Clear,
                                      .inVisibleTable = exposure.visible,
                                      .awaitsReview = policy.columns[index].awaitsReview && !policy.awaitsReview},
                                     column.causes, policy.columns[index].acknowledged));
        }
    }
    return all;
}

QStringList section(const QString &title, const std::vector<QStringList> &rows)
{
    if (rows.empty())
        return {};
    return QStringList{"", QString("%1 (%2):").arg(title).arg(rows.size())} + aligned(rows, "  ");
}

QStringList configLines(const SourceOverview &source)
{
    const SourceConfig &config = source.config;
    std::vector<QStringList> rows{
        {"Source:", config.name}, {"Kind:", nameOf(config.kind)}, {"Path:", QDir::toNativeSeparators(config.path)}};
    if (!config.description.isEmpty())
        rows.push_back({"Description:", config.description});
    if (config.allowRecursive)
        rows.push_back({"Recursion:", "allowed"});
    if (!config.allowedFunctions.isEmpty())
        rows.push_back({"Also allows:", config.allowedFunctions.join(", ")});
    if (config.maxRows)
        rows.push_back({"Row cap:", QString::number(*config.maxRows)});
    if (config.timeoutMs)
        rows.push_back({"Time limit:", QString("%1 ms").arg(*config.timeoutMs)});
    if (source.unavailable)
        rows.push_back({"Unavailable:", source.unavailable->message()});
    return aligned(rows);
}

bool isNamedBy(const Standing &standing, const std::vector<TableChange> &changes)
{
    const auto same = [](const QString &one, const QString &other) {
        return one.compare(other, Qt::CaseInsensitive) == 0;
    };
    return std::any_of(changes.begin(), changes.end(), [&](const TableChange &change) {
        if (!same(change.table, standing.table))
            return false;
        if (!standing.column)
            return change.visible.has_value();
        return std::any_of(change.columns.begin(), change.columns.end(),
                           [&](const ColumnChange &column) { return same(column.column, *standing.column); });
    });
}

QString outcome(const Standing &standing)
{
    const QString line = standing.name() + " is " + standing.stateAndWhy();
    if (standing.overrides())
        return line + ", " + standing.despite() + ". Your choice overrides that.";
    if (standing.column && !standing.inVisibleTable)
        return line + ", but its table is hidden.";
    return line + '.';
}

} // namespace

QStringList policyReport(const SourceOverview &source, ModesSetBy modesSetBy)
{
    std::vector<QStringList> visible;
    std::vector<QStringList> masked;
    std::vector<QStringList> hidden;
    std::vector<QStringList> overriding;
    std::vector<QStringList> toReview;
    for (const Standing &standing : standings(source)) {
        QString why = standing.column ? "set for this column" : "set for this table";
        if (!standing.causes.isEmpty())
            why = standing.causes.join("; ");
        else if (standing.column && modesSetBy == ModesSetBy::Detection)
            why = "its name or its values look sensitive";

        if (standing.overrides())
            overriding.push_back({standing.name(), standing.state + ", " + standing.despite()});
        if (standing.awaitsReview)
            toReview.push_back({standing.name(), standing.column ? "new or changed column" : "new or changed table"});
        else if (!standing.column && standing.withheld)
            hidden.push_back({standing.name(), why});
        else if (!standing.column)
            visible.push_back({standing.name()});
        else if (standing.withheld && standing.inVisibleTable)
            masked.push_back({standing.name(), standing.state, why});
    }

    QStringList lines = configLines(source) + section("Visible tables", visible);
    if (visible.empty())
        lines << ""
              << "No table is visible. \"table show\" shows one.";
    lines << section("Masked and hidden columns", masked) << section("Hidden tables", hidden)
          << section("Shown deliberately", overriding) << section("Hidden until you review them", toReview);
    if (!toReview.empty())
        lines << "Decide with \"table show\", \"table hide\" or \"column set\".";
    return lines;
}

QStringList changeReport(const std::vector<TableChange> &changes, const SourceOverview &before,
                         const SourceOverview &after)
{
    // The columns of a table that has just come into view count as having been clear, so its masks are listed.
    std::map<std::pair<QString, std::optional<QString>>, QString> earlier;
    for (const Standing &standing : standings(before)) {
        const bool unseen = standing.column && !standing.inVisibleTable;
        earlier[{standing.table, standing.column}] = unseen ? nameOf(ColumnMode::Clear) : standing.state;
    }

    QStringList lines;
    std::vector<QStringList> consequences;
    for (const Standing &standing : standings(after)) {
        const auto was = earlier.find({standing.table, standing.column});
        if (isNamedBy(standing, changes))
            lines << outcome(standing);
        else if (was != earlier.end() && was->second != standing.state && (!standing.column || standing.inVisibleTable))
            consequences.push_back({standing.name(), standing.stateAndWhy()});
    }
    return lines + section("With that", consequences);
}

qsizetype reviewCount(const SourceOverview &source)
{
    const std::vector<Standing> all = standings(source);
    return std::count_if(all.begin(), all.end(), [](const Standing &standing) { return standing.awaitsReview; });
}

} // namespace bridge::cli

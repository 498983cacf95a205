#include "mcpserver/cli/commands.h"
#include "mcpserver/cli/policy_report.h"
#include "mcpserver/cli/terminal.h"

namespace bridge::cli {
namespace {

int applyChanges(Invocation &invocation, const std::vector<TableChange> &changes)
{
    const QString &source = invocation.operands()[0];
    const SourceOverview before = invocation.owner().source(source).value();
    const SourceOverview after = invocation.owner().changePolicy(source, changes).value();
    printLines(changeReport(changes, before, after));
    return exitSuccess;
}

int setVisible(Invocation &invocation, bool visible)
{
    std::vector<TableChange> changes;
    for (const QString &table : invocation.operands().sliced(1))
        changes.push_back({.table = table, .visible = visible, .deliberate = true});
    return applyChanges(invocation, changes);
}

int runColumnSet(Invocation &invocation)
{
    const QStringList &operands = invocation.operands();
    const ColumnChange column{operands[2], choice<ColumnMode>("MODE", operands[3])};
    return applyChanges(invocation, {{.table = operands[1], .columns = {column}, .deliberate = true}});
}

} // namespace

Command tableShowCommand()
{
    return {.name = "table show",
            .operands = {"SOURCE", "TABLE..."},
            .summary = "Let the AI read tables or views.",
            .details = "This also shows a view that reads hidden data, which is how to publish only a view. The output "
                       "says when your choice overrides such a cause.",
            .run = [](Invocation &invocation) { return setVisible(invocation, true); }};
}

Command tableHideCommand()
{
    return {.name = "table hide",
            .operands = {"SOURCE", "TABLE..."},
            .summary = "Hide tables or views from the AI.",
            .details = "To the AI, a hidden table does not exist. The views that read it are hidden with it.",
            .run = [](Invocation &invocation) { return setVisible(invocation, false); }};
}

Command columnSetCommand()
{
    return {.name = "column set",
            .operands = {"SOURCE", "TABLE", "COLUMN", "MODE"},
            .summary = "Choose how much of a column the AI sees.",
            .details = "MODE is one of:\n"
                       "  clear    the value\n"
                       "  partial  176****8944, or a***@example.com\n"
                       "  redact   ****\n"
                       "  hidden   nothing: the column does not exist\n\n"
                       "View columns and generated columns that derive from it follow.",
            .run = runColumnSet};
}

} // namespace bridge::cli

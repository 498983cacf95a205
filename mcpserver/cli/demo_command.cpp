#include "guard/gateway/demo.h"
#include "mcpserver/cli/commands.h"
#include "mcpserver/cli/policy_report.h"
#include "mcpserver/cli/terminal.h"

namespace bridge::cli {
namespace {

int runDemo(Invocation &invocation)
{
    const SourceOverview demo = createDemo(invocation.workspace(), Origin::Cli).value();
    printLines({"The demo shop is ready.", ""});
    printLines(policyReport(demo));
    printLines({"", "\"connect claude-desktop\" gives it to Claude, and \"audit list\" shows the calls so far."});
    return exitSuccess;
}

} // namespace

Command demoCommand()
{
    return {.name = "demo",
            .summary = "Create a fictional shop, as the source \"demo\".",
            .details = "Its phone numbers and email addresses are masked, and its salaries hidden. Running this again "
                       "adds orders up to today, and keeps your choices.",
            .run = runDemo};
}

} // namespace bridge::cli

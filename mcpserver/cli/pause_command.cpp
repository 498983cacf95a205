#include "mcpserver/cli/commands.h"
#include "mcpserver/cli/terminal.h"

namespace bridge::cli {
namespace {

int setPaused(Invocation &invocation, bool paused)
{
    invocation.owner().setPaused(paused).value();
    printLine(paused ? "Paused. Every call is refused until \"resume\"." : "Resumed. Calls are answered again.");
    return exitSuccess;
}

} // namespace

Command pauseCommand()
{
    return {.name = "pause",
            .summary = "Stop all AI access.",
            .details = "Every server on this data folder refuses calls, and audits them, until \"resume\".",
            .run = [](Invocation &invocation) { return setPaused(invocation, true); }};
}

Command resumeCommand()
{
    return {.name = "resume", .summary = "End a pause.", .run = [](Invocation &invocation) {
                return setPaused(invocation, false);
            }};
}

} // namespace bridge::cli

#include "mcpserver/cli/commands.h"
#include "mcpserver/cli/terminal.h"
#include "mcpserver/mcp/stdio_server.h"

namespace bridge::cli {
namespace {

int runStdio(Invocation &invocation)
{
    if (inputIsTerminal())
        printError("Waiting for an MCP client on standard input. For the commands, press Ctrl+C and use --help.");
    return serveStdio(invocation.workspace());
}

} // namespace

Command stdioCommand()
{
    return {.summary = "Speak MCP on standard input and output.", .run = runStdio};
}

} // namespace bridge::cli

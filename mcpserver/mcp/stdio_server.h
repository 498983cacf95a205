#pragma once

namespace bridge {

class Workspace;

// Serves MCP on stdin and stdout until stdin ends or the process is asked to stop. Returns the exit code.
int serveStdio(Workspace &workspace);

} // namespace bridge

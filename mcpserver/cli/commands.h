#pragma once

#include "mcpserver/cli/command.h"

namespace bridge::cli {

Command stdioCommand(); // It has no name: it runs when no command is given.
Command demoCommand();
Command sourceAddCommand();
Command sourceListCommand();
Command sourceShowCommand();
Command sourceSetCommand();
Command sourceRefreshCommand();
Command sourceRemoveCommand();
Command tableShowCommand();
Command tableHideCommand();
Command columnSetCommand();
Command connectCommand();
Command callCommand();
Command auditListCommand();
Command auditVerifyCommand();
Command settingsListCommand();
Command settingsSetCommand();
Command pauseCommand();
Command resumeCommand();
Command serveCommand();

} // namespace bridge::cli

#pragma once

#include "mcpserver/cli/command.h"

namespace bridge::cli {

inline const QString programName = QStringLiteral("bridgemcp-server");

// Every command takes these, before or after its name.
std::vector<Option> globalOptions();

QStringList commandHelp(const Command &command);

// Lists the commands whose first word is `group`, or all of them if that is empty.
QStringList groupHelp(const QString &group, const std::vector<Command> &commands);

} // namespace bridge::cli

#pragma once

#include <QStringList>

namespace bridge::cli {

// Runs the command that `arguments` name, prints whatever goes wrong, and gives the exit code.
int runCommandLine(const QStringList &arguments);

} // namespace bridge::cli

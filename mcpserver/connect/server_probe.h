#pragma once

#include "guard/core/cancellation.h"
#include "mcpserver/connect/client.h"
#include "mcpserver/connect/config_text.h"

namespace bridge {

// Starts the entry's command as a desktop client would, and asks it for the names of its tools. Throws Failure.
QStringList probeServer(const ServerEntry &entry, const Machine &machine, const Cancellation &cancellation);

} // namespace bridge

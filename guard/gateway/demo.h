#pragma once

#include "guard/gateway/owner.h"

namespace bridge {

// Generates a small shop in the data folder, registers it as `demo` and makes a few real calls.
// If the demo is registered already, it keeps the owner's choices.
Result<SourceOverview> createDemo(Workspace &workspace, Origin origin);

} // namespace bridge

#pragma once

#include "mcpserver/connect/client.h"

namespace bridge {

struct ConfigLocation {
    QStringList paths; // At least one. They need not exist.
    bool installed = false;
};

ConfigLocation locateConfig(Client client, const Machine &machine);

} // namespace bridge

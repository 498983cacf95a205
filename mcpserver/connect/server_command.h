#pragma once

#include <QStringList>

namespace bridge {

struct WorkspaceOptions;

// What a client runs to start BridgeMCP on stdio.
struct ServerCommand {
    QString program;
    QStringList arguments;

    // The bridgemcp-server beside the running program, on the workspace that has these options().
    static ServerCommand forWorkspace(const WorkspaceOptions &options);

    bool operator==(const ServerCommand &) const = default;
};

} // namespace bridge

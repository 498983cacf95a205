#pragma once

#include "guard/core/cancellation.h"
#include "mcpserver/connect/client.h"
#include "mcpserver/connect/server_command.h"

namespace bridge {

enum class ConnectionState {
    NotInstalled,
    NotConnected,
    Connected,
    Stale,      // It starts another program, or another data folder. Connecting again mends that.
    Unreadable, // Its config is left alone until the owner mends it.
};

struct ClientStatus {
    Client client = Client::ClaudeDesktop;
    ConnectionState state = ConnectionState::NotInstalled;
    QStringList configPaths;        // The files that connecting writes. At least one.
    std::optional<Problem> problem; // Why it is unreadable.
};

struct ConfigChange {
    QString path;
    QString backupPath; // Empty if the file is new.
};

// Puts BridgeMCP into clients' configs and takes it out again. These block, and are safe in any thread.
class Connector {
public:
    explicit Connector(ServerCommand command, Machine machine = Machine::current());

    ClientStatus status(Client client) const;

    // Both give the files that they changed, which are none if there was nothing to do.
    // A client that is not installed yet can be connected too.
    Result<std::vector<ConfigChange>> connect(Client client) const;
    Result<std::vector<ConfigChange>> disconnect(Client client) const;

    // Starts the command in the client's config as the client would, and gives the names of its tools.
    Result<QStringList> verify(Client client, const Cancellation &cancellation = {}) const;

    // A whole config with only BridgeMCP in it, to copy or export: JSON, or TOML for Codex.
    QString snippet(Client client) const;

private:
    ServerCommand m_command;
    Machine m_machine;
};

} // namespace bridge

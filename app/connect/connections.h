#pragma once

#include "app/core/app_state.h"
#include "mcpserver/connect/connector.h"

namespace bridge {

// One AI client on this machine, and how the owner's last action on it went.
struct ClientEntry {
    enum class Activity { None, Working, Verified, Removed, Failed };

    ClientStatus status;
    Activity activity = Activity::None;
    int toolCount = 0;              // If verified.
    std::optional<Problem> failure; // If failed.
};

// The AI clients' state, read and changed off the UI thread.
class Connections : public QObject {
    Q_OBJECT

public:
    explicit Connections(AppState &state);

    bool isKnown() const { return m_isKnown; }
    const ClientEntry &entry(Client client) const { return m_entries.at(static_cast<size_t>(client)); }
    bool isAnyConnected() const;
    // Those of Claude's apps that are installed, or else Claude Desktop.
    std::vector<Client> claudeClients() const;
    QString snippet(Client client) const { return m_connector.snippet(client); }

    void reload();
    // Also starts the command that it wrote, to prove that it works.
    void connectClient(Client client);
    void connectClaude();
    void disconnectClient(Client client);

signals:
    void changed();

private:
    void verify(Client client);
    void settle(Client client, ClientEntry::Activity activity, const std::optional<Problem> &failure = {});

    AppState &m_state;
    Connector m_connector;
    bool m_isKnown = false;
    std::array<ClientEntry, allClients.size()> m_entries;
    std::array<Job, allClients.size()> m_verifications;
    Job m_reload;
};

} // namespace bridge

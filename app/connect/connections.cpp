#include "app/connect/connections.h"

#include "guard/gateway/workspace.h"

namespace bridge {

using Activity = ClientEntry::Activity;

Connections::Connections(AppState &state)
    : m_state(state), m_connector(ServerCommand::forWorkspace(state.workspace().options()))
{
    reload();
}

bool Connections::isAnyConnected() const
{
    return std::ranges::any_of(
        m_entries, [](const ClientEntry &entry) { return entry.status.state == ConnectionState::Connected; });
}

std::vector<Client> Connections::claudeClients() const
{
    std::vector<Client> clients{Client::ClaudeDesktop, Client::ClaudeCode};
    std::erase_if(clients,
                  [this](Client client) { return entry(client).status.state == ConnectionState::NotInstalled; });
    return clients.empty() ? std::vector{Client::ClaudeDesktop} : clients;
}

void Connections::reload()
{
    const auto read = [connector = m_connector] {
        std::vector<ClientStatus> statuses;
        statuses.reserve(allClients.size());
        for (const Client client : allClients)
            statuses.push_back(connector.status(client));
        return statuses;
    };
    m_reload.run(read, [this](const std::vector<ClientStatus> &statuses) {
        for (const ClientStatus &status : statuses) {
            ClientEntry &entry = m_entries.at(static_cast<size_t>(status.client));
            entry.status = status;
            // Another program may have undone what we reported.
            const bool isConnected = status.state == ConnectionState::Connected;
            if (entry.activity == (isConnected ? Activity::Removed : Activity::Verified))
                entry.activity = Activity::None;
        }
        m_isKnown = true;
        emit changed();
    });
}

void Connections::connectClient(Client client)
{
    settle(client, Activity::Working);
    m_state.write(
        this, [connector = m_connector, client](Owner &) { return connector.connect(client); },
        [this, client](const Result<std::vector<ConfigChange>> &written) {
            if (written)
                verify(client);
            else
                settle(client, Activity::Failed, written.problem());
        });
}

void Connections::connectClaude()
{
    for (const Client client : claudeClients())
        connectClient(client);
}

void Connections::disconnectClient(Client client)
{
    settle(client, Activity::Working);
    m_state.write(
        this, [connector = m_connector, client](Owner &) { return connector.disconnect(client); },
        [this, client](const Result<std::vector<ConfigChange>> &written) {
            if (written)
                settle(client, Activity::Removed);
            else
                settle(client, Activity::Failed, written.problem());
        });
}

void Connections::verify(Client client)
{
    const auto position = static_cast<size_t>(client);
    m_verifications.at(position).run(
        [connector = m_connector, client](const Cancellation &cancellation) {
            return connector.verify(client, cancellation);
        },
        [this, client, position](const Result<QStringList> &tools) {
            if (!tools) {
                settle(client, Activity::Failed, tools.problem());
                return;
            }
            m_entries.at(position).toolCount = static_cast<int>(tools->size());
            settle(client, Activity::Verified);
        });
}

void Connections::settle(Client client, Activity activity, const std::optional<Problem> &failure)
{
    ClientEntry &entry = m_entries.at(static_cast<size_t>(client));
    entry.activity = activity;
    entry.failure = failure;
    if (activity == Activity::Working)
        emit changed();
    else
        reload(); // Announces the outcome together with the new state.
}

} // namespace bridge

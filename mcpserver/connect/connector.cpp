#include "mcpserver/connect/connector.h"

#include "mcpserver/connect/config_file.h"
#include "mcpserver/connect/config_location.h"
#include "mcpserver/connect/config_text.h"
#include "mcpserver/connect/server_probe.h"

#include <QDir>

namespace bridge {
namespace {

std::unique_ptr<ConfigText> parseConfig(Client client, const QString &path, const QByteArray &text)
{
    if (client == Client::Codex)
        return parseTomlConfig(QDir::toNativeSeparators(path), text);
    return parseJsonConfig(QDir::toNativeSeparators(path), text,
                           client == Client::ClaudeDesktop ? TypeKey::Omitted : TypeKey::Written);
}

std::optional<ServerEntry> readEntry(Client client, const QString &path)
{
    return parseConfig(client, path, ConfigFile(path).text())->entry();
}

// Makes each config start `wanted`, or have no entry of ours. One that cannot be edited stops all from being written.
std::vector<ConfigChange> editConfigs(Client client, const Machine &machine, const std::optional<ServerCommand> &wanted)
{
    std::vector<std::pair<ConfigFile, QByteArray>> edits;
    for (const QString &path : locateConfig(client, machine).paths) {
        const ConfigFile file(path);
        const auto config = parseConfig(client, path, file.text());
        const std::optional<ServerEntry> entry = config->entry();
        if (entry ? entry->command == wanted : !wanted)
            continue;
        file.checkWritable();
        edits.emplace_back(file, wanted ? config->withEntry(*wanted) : config->withoutEntry());
    }
    std::vector<ConfigChange> changes;
    changes.reserve(edits.size());
    for (const auto &[file, text] : edits)
        changes.push_back({file.path(), file.replace(text)});
    return changes;
}

} // namespace

Connector::Connector(ServerCommand command, Machine machine)
    : m_command(std::move(command)), m_machine(std::move(machine))
{
}

ClientStatus Connector::status(Client client) const
{
    const ConfigLocation location = locateConfig(client, m_machine);
    if (!location.installed)
        return {client, ConnectionState::NotInstalled, location.paths};

    ConnectionState state = ConnectionState::Connected;
    for (const QString &path : location.paths) {
        const auto entry = attempt([&] { return readEntry(client, path); });
        if (!entry)
            return {client, ConnectionState::Unreadable, location.paths, entry.problem()};
        if (entry->has_value() && entry->value().command != m_command)
            state = ConnectionState::Stale;
        else if (!entry->has_value() && state != ConnectionState::Stale)
            state = ConnectionState::NotConnected;
    }
    return {client, state, location.paths};
}

Result<std::vector<ConfigChange>> Connector::connect(Client client) const
{
    return attempt([&] { return editConfigs(client, m_machine, m_command); });
}

Result<std::vector<ConfigChange>> Connector::disconnect(Client client) const
{
    return attempt([&] { return editConfigs(client, m_machine, std::nullopt); });
}

Result<QStringList> Connector::verify(Client client, const Cancellation &cancellation) const
{
    return attempt([&] {
        QStringList tools;
        for (const QString &path : locateConfig(client, m_machine).paths) {
            const std::optional<ServerEntry> entry = readEntry(client, path);
            if (!entry || entry->command.program.isEmpty())
                fail(Reason::ClientNotConnected, {displayName(client)});
            tools = probeServer(*entry, m_machine, cancellation);
        }
        return tools;
    });
}

QString Connector::snippet(Client client) const
{
    return QString::fromUtf8(parseConfig(client, {}, {})->withEntry(m_command));
}

} // namespace bridge

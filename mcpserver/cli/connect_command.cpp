#include "mcpserver/cli/commands.h"
#include "mcpserver/cli/terminal.h"
#include "mcpserver/connect/connector.h"

namespace bridge::cli {
namespace {

QString stateText(const ClientStatus &status)
{
    switch (status.state) {
    case ConnectionState::NotInstalled:
        return "not installed";
    case ConnectionState::NotConnected:
        return "not connected";
    case ConnectionState::Connected:
        return "connected";
    case ConnectionState::Stale:
        return "starts another command";
    case ConnectionState::Unreadable:
        return "unreadable config";
    }
    return {};
}

void listClients(const Connector &connector)
{
    std::vector<QStringList> rows{{"CLIENT", "STATE", "CONFIG"}};
    for (const Client client : allClients) {
        const ClientStatus status = connector.status(client);
        rows.push_back(
            {nameOf(client), stateText(status),
             status.problem ? status.problem->message() : QDir::toNativeSeparators(status.configPaths.join(", "))});
    }
    printLines(aligned(rows));
}

void printChanges(const QString &action, const std::vector<ConfigChange> &changes)
{
    for (const ConfigChange &change : changes) {
        printLine(action + ' ' + QDir::toNativeSeparators(change.path));
        if (!change.backupPath.isEmpty())
            printLine("The file as it was is in " + QDir::toNativeSeparators(change.backupPath));
    }
}

void warnOfLocalOverrides(const Settings &settings)
{
    for (const auto &[setting, value] : settings.values) {
        if (value.origin == SettingOrigin::Environment)
            printError(QString("Note: BRIDGEMCP_%1 is set here, but is not passed on to the client. Store it with "
                               "\"settings set\", or use --env-file.")
                           .arg(nameOf(setting)));
    }
}

void connectClient(const Connector &connector, Client client, const Owner &owner)
{
    const bool wasInstalled = connector.status(client).state != ConnectionState::NotInstalled;
    const std::vector<ConfigChange> changes = connector.connect(client).value();
    printChanges("Added BridgeMCP to", changes);
    if (changes.empty())
        printLine(displayName(client) + " is connected already.");
    printLine("The server starts, and offers: " + connector.verify(client).value().join(", "));
    if (!wasInstalled)
        printLine(displayName(client) + " does not seem to be installed yet. It will find this config when it is.");
    else if (!changes.empty())
        printLine(restartHint(client));
    if (owner.sourceConfigs().value().empty())
        printLine("There is no source yet. \"source add\" registers one, and \"demo\" makes one up.");
    warnOfLocalOverrides(owner.settings().value());
}

void disconnectClient(const Connector &connector, Client client)
{
    const std::vector<ConfigChange> changes = connector.disconnect(client).value();
    printChanges("Removed BridgeMCP from", changes);
    printLine(changes.empty() ? displayName(client) + " is not connected." : restartHint(client));
}

int runConnect(Invocation &invocation)
{
    const bool print = invocation.has("print");
    const bool remove = invocation.has("remove");
    if (print && remove)
        throw UsageError{"Give --print or --remove, not both."};
    std::optional<Client> client;
    if (!invocation.operands().isEmpty())
        client = choice<Client>("CLIENT", invocation.operands()[0]);
    else if (print || remove)
        throw UsageError{"CLIENT is missing."};

    // Taking BridgeMCP out has to work even when its data folder does not.
    const Connector connector(remove ? ServerCommand() : ServerCommand::forWorkspace(invocation.workspace().options()));
    if (!client)
        listClients(connector);
    else if (print)
        printLines(connector.snippet(*client).trimmed().split('\n'));
    else if (remove)
        disconnectClient(connector, *client);
    else
        connectClient(connector, *client, invocation.owner());
    return exitSuccess;
}

} // namespace

Command connectCommand()
{
    return {.name = "connect",
            .operands = {"[CLIENT]"},
            .summary = "Add BridgeMCP to an MCP client's config.",
            .details = QString("CLIENT is one of: %1. Without it, this lists the state of each.\n\n"
                               "The config is backed up, and the rest of it stays as it is. The command that was "
                               "written is then started, to prove that it works. Quit Claude Desktop first: it can "
                               "overwrite changes made while it runs.")
                           .arg(allNames<Client>().join(", ")),
            .options = {{"print", "", "Print the config to add by hand, and change nothing."},
                        {"remove", "", "Take BridgeMCP out of the config."}},
            .run = runConnect};
}

} // namespace bridge::cli

#include "mcpserver/connect/client.h"

#include <QCoreApplication>
#include <QDir>

namespace bridge {

QString displayName(Client client)
{
    constexpr std::array names{"Claude Desktop", "Claude Code", "Cursor", "VS Code", "Codex"};
    return names.at(size_t(client));
}

QString restartHint(Client client)
{
    if (client == Client::ClaudeDesktop)
        return QCoreApplication::translate("Connect",
                                           "Quit Claude Desktop and open it again. Closing its window is not enough.");
    if (client == Client::ClaudeCode || client == Client::Codex)
        return QCoreApplication::translate("Connect", "This holds from the next %1 session.").arg(displayName(client));
    return QCoreApplication::translate("Connect", "Restart %1 for this to take effect.").arg(displayName(client));
}

QString snippetFileName(Client client)
{
    constexpr std::array names{"claude_desktop_config.json", ".mcp.json", "mcp.json", "mcp-config.json", "config.toml"};
    return names.at(size_t(client));
}

Machine Machine::current()
{
#if defined(Q_OS_WIN)
    const Platform platform = Platform::Windows;
#elif defined(Q_OS_MACOS)
    const Platform platform = Platform::MacOs;
#else
    const Platform platform = Platform::Linux;
#endif
    return {platform, QDir::homePath(), QProcessEnvironment::systemEnvironment()};
}

} // namespace bridge

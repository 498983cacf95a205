#pragma once

#include "guard/core/names.h"

#include <QProcessEnvironment>

#include <array>
#include <vector>

namespace bridge {

// The MCP clients whose configuration BridgeMCP can edit.
enum class Client { ClaudeDesktop, ClaudeCode, Cursor, VsCode, Codex };

template <>
struct Names<Client> {
    static constexpr std::array all{"claude-desktop", "claude-code", "cursor", "vscode", "codex"};
};

inline constexpr std::array allClients{Client::ClaudeDesktop, Client::ClaudeCode, Client::Cursor, Client::VsCode,
                                       Client::Codex};

QString displayName(Client client);     // "Claude Desktop"
QString restartHint(Client client);     // Translated: what makes the client notice a change.
QString snippetFileName(Client client); // A name to suggest for an exported snippet.

enum class Platform { Linux, MacOs, Windows };

// Where to look for clients. Nothing outside `home` is touched unless `environment` points there.
struct Machine {
    Platform platform = Platform::Linux;
    QString home;
    QProcessEnvironment environment;

    static Machine current();
};

} // namespace bridge

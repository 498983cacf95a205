#include "mcpserver/connect/config_location.h"

#include <QDir>

namespace bridge {
namespace {

// The folder in `variable`, or else `usual` in the home folder.
QString folderFrom(const Machine &machine, const QString &variable, const QString &usual)
{
    const QString value = QDir::fromNativeSeparators(machine.environment.value(variable));
    return QDir::cleanPath(QDir::isAbsolutePath(value) ? value : machine.home + '/' + usual);
}

QString applicationSettings(const Machine &machine)
{
    if (machine.platform == Platform::Windows)
        return folderFrom(machine, "APPDATA", "AppData/Roaming");
    if (machine.platform == Platform::MacOs)
        return machine.home + "/Library/Application Support";
    return folderFrom(machine, "XDG_CONFIG_HOME", ".config");
}

// A client leaves `traces` once it has run.
ConfigLocation singleFile(const QString &path, const QStringList &traces)
{
    const auto exists = [](const QString &trace) { return QFileInfo::exists(trace); };
    return {{path}, exists(path) || std::any_of(traces.begin(), traces.end(), exists)};
}

ConfigLocation claudeDesktopLocation(const Machine &machine)
{
    const QString fileName = "/claude_desktop_config.json";
    const QString folder = applicationSettings(machine) + "/Claude";
    ConfigLocation plain = singleFile(folder + fileName, {folder});
    if (machine.platform != Platform::Windows)
        return plain;

    // An MSIX package's own file shadows the plain one. Creating it beside a plain one would drop the servers there.
    QStringList paths;
    const QDir packages(folderFrom(machine, "LOCALAPPDATA", "AppData/Local") + "/Packages");
    for (const QString &package : packages.entryList({"Claude_*"}, QDir::Dirs, QDir::Name)) {
        const QString path = packages.filePath(package) + "/LocalCache/Roaming/Claude" + fileName;
        if (QFileInfo::exists(path) || !QFileInfo::exists(plain.paths.first()))
            paths << path;
    }
    if (paths.isEmpty())
        return plain;
    return {plain.installed ? paths + plain.paths : paths, true};
}

} // namespace

ConfigLocation locateConfig(Client client, const Machine &machine)
{
    switch (client) {
    case Client::ClaudeDesktop:
        return claudeDesktopLocation(machine);
    case Client::ClaudeCode:
        return singleFile(folderFrom(machine, "CLAUDE_CONFIG_DIR", ".") + "/.claude.json",
                          {folderFrom(machine, "CLAUDE_CONFIG_DIR", ".claude")});
    case Client::Cursor:
        return singleFile(machine.home + "/.cursor/mcp.json", {machine.home + "/.cursor"});
    case Client::VsCode:
        return singleFile(folderFrom(machine, "COPILOT_HOME", ".copilot") + "/mcp-config.json",
                          {applicationSettings(machine) + "/Code", machine.home + "/.vscode"});
    case Client::Codex: {
        const QString folder = folderFrom(machine, "CODEX_HOME", ".codex");
        return singleFile(folder + "/config.toml", {folder});
    }
    }
    Q_UNREACHABLE();
}

} // namespace bridge

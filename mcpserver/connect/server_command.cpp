#include "mcpserver/connect/server_command.h"

#include "guard/gateway/workspace.h"

#include <QCoreApplication>

namespace bridge {

ServerCommand ServerCommand::forWorkspace(const WorkspaceOptions &options)
{
#ifdef Q_OS_WIN
    const QString fileName = "bridgemcp-server.exe";
#else
    const QString fileName = "bridgemcp-server";
#endif
    const QString program = QDir(QCoreApplication::applicationDirPath()).filePath(fileName);
    // Even the default folder is named: it depends on variables that clients drop or replace.
    QStringList arguments{"--data-dir", QDir::toNativeSeparators(options.dataDir)};
    if (!options.envFile.isEmpty())
        arguments << "--env-file" << QDir::toNativeSeparators(options.envFile);
    return {QDir::toNativeSeparators(program), arguments};
}

} // namespace bridge

#pragma once

#include "app/supervision/server_supervisor.h"

#include <QTcpServer>
#include <QTcpSocket>

namespace bridge::test {

inline int freePort()
{
    QTcpServer probe;
    probe.listen(QHostAddress::LocalHost);
    return probe.serverPort();
}

inline bool isListening(int port)
{
    QTcpSocket socket;
    socket.connectToHost(QHostAddress::LocalHost, quint16(port));
    return socket.waitForConnected(5000);
}

// Runs a command of the server program to its end, and returns its exit code.
inline int runServerCommand(const QString &dataDir, const QStringList &arguments)
{
    QProcess process;
    process.start(ServerSupervisor::bundledProgram(), QStringList{"--data-dir", dataDir} + arguments);
    return process.waitForFinished(60'000) ? process.exitCode() : -1;
}

} // namespace bridge::test

#include "mcpserver/cli/command_line.h"

#include <QCoreApplication>

#ifdef Q_OS_WIN
#include <QScopeGuard>
#include <qt_windows.h>

#include <cstdio>
#include <fcntl.h>
#include <io.h>
#endif

int main(int argc, char **argv)
{
    const QCoreApplication application(argc, argv);
#ifdef Q_OS_WIN
    // UTF-8 passes unchanged. The console is the shell's, and gets its code pages back.
    const auto restoreConsole = qScopeGuard([input = GetConsoleCP(), output = GetConsoleOutputCP()] {
        std::fflush(stdout);
        SetConsoleCP(input);
        SetConsoleOutputCP(output);
    });
    SetConsoleCP(CP_UTF8);
    SetConsoleOutputCP(CP_UTF8);
    _setmode(_fileno(stdin), _O_BINARY);
    _setmode(_fileno(stdout), _O_BINARY);
#endif
    return bridge::cli::runCommandLine(QCoreApplication::arguments().mid(1));
}

#include "mcpserver/cli/command_line.h"
#include "mcpserver/cli/terminal.h"

#include <QCoreApplication>

int main(int argc, char **argv)
{
    const QCoreApplication application(argc, argv);
    const bridge::cli::Utf8Streams streams;
    return bridge::cli::runCommandLine(QCoreApplication::arguments().mid(1));
}

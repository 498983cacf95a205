#include "guard/gateway/gateway.h"
#include "mcpserver/cli/commands.h"
#include "mcpserver/cli/terminal.h"

#include <QJsonArray>
#include <QJsonDocument>

#include <csignal>
#include <cstdio>

namespace bridge::cli {
namespace {

Cancellation interruption;

QByteArray readArguments()
{
    constexpr qint64 largestMiB = 4;
    // fread waits for a slow writer, where QFile gives only what has arrived.
    QByteArray text((largestMiB << 20) + 1, Qt::Uninitialized);
    text.truncate(qsizetype(std::fread(text.data(), 1, size_t(text.size()), stdin)));
    if (std::ferror(stdin))
        fail(Reason::FileFailed, {"standard input", qt_error_string()});
    if (text.size() > largestMiB << 20)
        fail(Reason::FileFailed, {"standard input", QString("it holds more than %1 MiB.").arg(largestMiB)});
    return text;
}

// What is not JSON goes on as text, so that the gateway refuses and audits it like any other bad arguments.
QJsonValue parseArguments(const QByteArray &text)
{
    QJsonParseError error;
    const QJsonDocument document = QJsonDocument::fromJson(text, &error);
    if (error.error == QJsonParseError::NoError)
        return document.isObject() ? QJsonValue(document.object()) : QJsonValue(document.array());
    printError(
        QString("The arguments are not a JSON object: %1 at byte %2.").arg(error.errorString()).arg(error.offset));
    return QString::fromUtf8(text);
}

int runCall(Invocation &invocation)
{
    const QString json = invocation.operands().value(1, "{}");
    const ToolCall call{.tool = invocation.operands()[0],
                        .arguments = parseArguments(json == "-" ? readArguments() : json.toUtf8()),
                        .origin = Origin::Cli};
    Gateway gateway(invocation.workspace());
    // An interrupted call is audited too.
    for (const int signal : {SIGINT, SIGTERM})
        std::signal(signal, [](int) { interruption.cancel(); });
    const ToolReply reply = gateway.call(call, interruption);
    for (const int signal : {SIGINT, SIGTERM})
        std::signal(signal, SIG_DFL);
    printJson(reply.text);
    return reply.code ? exitFailure : exitSuccess;
}

} // namespace

Command callCommand()
{
    return {.name = "call",
            .operands = {"TOOL", "[JSON]"},
            .summary = "Call a tool as the AI would, and print its reply.",
            .details = "JSON holds the arguments; with - it is read from standard input. The call is guarded and "
                       "audited. The exit code is 1 if it is refused or fails.\n\n"
                       "The tools and their arguments:\n"
                       "  list_tables     [source] [pattern] [offset]\n"
                       "  describe_table  table [source]\n"
                       "  query           sql [params] [limit] [source]\n"
                       "  search          table keyword [columns] [limit] [source]\n"
                       "  list_sources\n\n"
                       "  bridgemcp-server call query '{\"sql\": \"SELECT count(*) FROM orders\"}'",
            .run = runCall};
}

} // namespace bridge::cli

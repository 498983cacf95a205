#include "mcpserver/cli/commands.h"
#include "mcpserver/cli/terminal.h"
#include "mcpserver/http/http_server.h"
#include "mcpserver/http/http_service.h"
#include "mcpserver/mcp/standard_streams.h"
#include "mcpserver/mcp/stop_signal.h"

namespace bridge::cli {
namespace {

constexpr int exitPortTaken = 3;

// Ties the server's life to its parent's: the pipe closes however the parent ends.
class StdinWatch {
public:
    explicit StdinWatch(HttpServer &server)
        : m_thread([this, &server] {
              std::array<char, 256> ignored{};
              while (m_input.read(ignored) > 0) {
              }
              server.stop();
          })
    {
    }

    ~StdinWatch()
    {
        m_input.interrupt();
        m_thread.join();
    }

    Q_DISABLE_COPY_MOVE(StdinWatch)

private:
    StandardInput m_input;
    std::thread m_thread;
};

int reportListenFailure(const ListenFailure &failure, const QString &address, int port)
{
    if (failure.kind == ListenFailure::Kind::NotAnAddress)
        throw UsageError{QString("--host must be an IP address, such as 127.0.0.1, not \"%1\".").arg(address)};
    if (failure.kind == ListenFailure::Kind::PortTaken) {
        printError(QString("Port %1 is already in use, perhaps by another BridgeMCP. Stop that program, or choose "
                           "another port with --port or the setting PORT.")
                       .arg(port));
        return exitPortTaken;
    }
    printError(QString("Cannot listen on port %1 of %2: %3.").arg(QString::number(port), address, failure.detail));
    return exitFailure;
}

void announceServer(const HttpServer &server, const QDir &dataDir)
{
    printError(QString("MCP is at %1/mcp, and the reference at %1/docs").arg(server.url()));
    printError("Clients' token: " + QDir::toNativeSeparators(Tokens::path(dataDir, Role::Client)));
    printError("Owner's token: " + QDir::toNativeSeparators(Tokens::path(dataDir, Role::Admin)));
    if (!server.isLoopback())
        printError("Other machines can reach this address, and HTTP is not encrypted. Put a TLS proxy before it.");
    printLine("Listening on " + server.url());
    flushOutput();
}

int runServe(Invocation &invocation)
{
    const auto givenPort = invocation.number("port", {0, std::numeric_limits<quint16>::max()});
    const int port = givenPort ? *givenPort : invocation.owner().settings().value().port;
    const QString address = invocation.has("host") ? invocation.value("host") : "127.0.0.1";

    HttpServer server;
    if (const auto failure = server.listen(address, quint16(port)))
        return reportListenFailure(*failure, address, port);
    Workspace &workspace = invocation.workspace();
    HttpService service(workspace, {.anyAddress = !server.isLoopback(), .names = invocation.values("allow-host")});

    const StopSignal stopSignal([&server] { server.stop(); });
    std::optional<StdinWatch> stdinWatch;
    if (invocation.has("until-stdin-closes"))
        stdinWatch.emplace(server);
    announceServer(server, workspace.dataDir());
    server.run(service);
    return exitSuccess;
}

} // namespace

Command serveCommand()
{
    return {
        .name = "serve",
        .summary = "Serve MCP and the owner's API over HTTP.",
        .details = "MCP is at /mcp, and /docs is an interactive reference. Requests need a bearer token from the data "
                   "folder: client.token opens the tools, and admin.token opens everything.\n"
                   "It prints one line when it is ready, and exits with 3 if the port is taken.",
        .options = {{"port", "N", "Listen on this port instead of the setting PORT; 0 picks a free one."},
                    {"host", "ADDRESS", "Listen on this IP address instead of 127.0.0.1."},
                    {"allow-host", "NAME", "Also answer requests that use this host name.", Option::Count::Repeatable},
                    {"until-stdin-closes", {}, "Exit when stdin closes, so as never to outlive a parent program."}},
        .run = runServe,
    };
}

} // namespace bridge::cli

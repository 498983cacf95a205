#include "mcpserver/mcp/stdio_server.h"

#include "mcpserver/mcp/line_splitter.h"
#include "mcpserver/mcp/mcp_session.h"
#include "mcpserver/mcp/reader_relay.h"
#include "mcpserver/mcp/standard_streams.h"
#include "mcpserver/mcp/stop_signal.h"

namespace bridge {
namespace {

class StdioServer {
public:
    explicit StdioServer(Workspace &workspace) : m_gateway(workspace) {}

    void run()
    {
        const StopSignal stopSignal([this] { stop(); });
        ReaderRelay([this] { return readUntilCall(); }).run();
        m_session->endSubscriptions();
    }

private:
    // Answers what is quick on the way.
    std::optional<ReaderRelay::Job> readUntilCall()
    {
        while (const auto line = m_lines.next()) {
            if (m_input.isInterrupted())
                break;
            if (!line->tooLong && QByteArrayView(line->text).trimmed().isEmpty())
                continue;
            const RpcMessage message = line->tooLong ? faultyRpcMessage(RpcCode::InvalidRequest, tooLargeMessage())
                                                     : parseRpcMessage(line->text);
            if (auto work = m_session->receive(message, m_channel))
                return ReaderRelay::Job{std::move(work), line->text.size()};
        }
        return std::nullopt;
    }

    void send(const QByteArray &json)
    {
        if (json.isEmpty())
            return;
        const QByteArray line = json + '\n';
        const std::lock_guard lock(m_outputMutex);
        if (!writeStandardOutput(line))
            stop();
    }

    void stop()
    {
        m_session->cancelCalls();
        m_input.interrupt();
    }

    Gateway m_gateway;
    ToolList m_tools{m_gateway};
    StandardInput m_input;
    LineSplitter m_lines{[this](std::span<char> buffer) { return m_input.read(buffer); }, maxMessageBytes};
    std::mutex m_outputMutex;
    const McpChannel m_channel{[this](const McpAnswer &answer) { send(answer.json); },
                               [this](const QByteArray &notification) { send(notification); }};
    std::shared_ptr<McpSession> m_session = std::make_shared<McpSession>(m_gateway, m_tools);
};

} // namespace

int serveStdio(Workspace &workspace)
{
    StdioServer(workspace).run();
    return 0;
}

} // namespace bridge

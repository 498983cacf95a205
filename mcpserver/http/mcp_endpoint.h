#pragma once

#include "mcpserver/http/http_message.h"
#include "mcpserver/mcp/mcp_session.h"

namespace bridge {

class Workers;

// MCP's Streamable HTTP transport, for both eras. Used on the server's thread alone.
class McpEndpoint {
public:
    using Exchange = std::shared_ptr<HttpExchange>;

    McpEndpoint(Gateway &gateway, ToolList &tools, Workers &workers)
        : m_gateway(gateway), m_tools(tools), m_workers(workers)
    {
    }

    void post(const HttpRequest &request, const Exchange &exchange);

    // For legacy sessions: GET and DELETE.
    void openStream(const HttpRequest &request, const Exchange &exchange);
    void endSession(const HttpRequest &request, const Exchange &exchange);

private:
    struct LegacySession {
        std::shared_ptr<McpSession> session;
        std::weak_ptr<HttpExchange> stream;
        quint64 lastUse = 0;
    };

    void postModern(const HttpRequest &request, const RpcMessage &message, const Exchange &exchange);
    void postLegacy(const HttpRequest &request, const RpcMessage &message, const Exchange &exchange);
    void initialize(const RpcMessage &message, const Exchange &exchange);
    void deliver(const std::shared_ptr<McpSession> &session, const RpcMessage &message, const McpChannel &channel);

    // Answers the request itself if it names no live session.
    LegacySession *findSession(const HttpRequest &request, const Exchange &exchange);
    void forget(const QByteArray &sessionId);

    Gateway &m_gateway;
    ToolList &m_tools;
    Workers &m_workers;
    std::map<QByteArray, LegacySession> m_sessions;
    quint64 m_uses = 0;
};

} // namespace bridge

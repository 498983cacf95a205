#pragma once

#include "mcpserver/http/access.h"
#include "mcpserver/http/mcp_endpoint.h"
#include "mcpserver/http/owner_api.h"
#include "mcpserver/http/workers.h"

namespace bridge {

// All of BridgeMCP's routes, and who may use them. Destroy it before its server.
class HttpService : public HttpHandler {
public:
    // Throws Failure if the tokens cannot be read or made.
    HttpService(Workspace &workspace, HostRules hostRules);

    std::optional<HttpResponse> screen(const HttpRequest &request) override;
    void handle(const HttpRequest &request, const std::shared_ptr<HttpExchange> &exchange) override;

private:
    using Exchange = std::shared_ptr<HttpExchange>;
    using Action = std::function<void(const HttpRequest &, const QString &subject, const Exchange &)>;

    struct Route {
        QByteArray method;
        QByteArray path; // A * stands for one segment, the subject.
        Role role;
        Action action;
    };

    std::vector<Route> makeRoutes();
    Action onWorkers(Workers &workers, std::function<HttpResponse(const ApiCall &)> answer);
    HttpResponse callTool(const ApiCall &call);

    Workspace &m_workspace;
    const HostRules m_hostRules;
    const Tokens m_tokens;
    Gateway m_gateway{m_workspace};
    ToolList m_tools{m_gateway};
    // Apart, so that the owner is answered however busy the tools are.
    Workers m_toolWorkers;
    Workers m_ownerWorkers;
    McpEndpoint m_mcp{m_gateway, m_tools, m_toolWorkers};
    const std::vector<Route> m_routes = makeRoutes();
};

} // namespace bridge

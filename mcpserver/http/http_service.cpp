#include "mcpserver/http/http_service.h"

#include "guard/gateway/workspace.h"
#include "mcpserver/http/docs_page.h"
#include "mcpserver/http/request_fields.h"

namespace bridge {
namespace {

constexpr int toolThreads = 16;
constexpr int ownerThreads = 4;

// The segment that the * stands for, which is empty if the pattern has none.
std::optional<QString> matchPath(const QByteArray &pattern, const QByteArray &path)
{
    const qsizetype star = pattern.indexOf('*');
    if (star < 0)
        return pattern == path ? std::optional(QString()) : std::nullopt;
    const qsizetype length = path.size() - (pattern.size() - 1);
    if (length <= 0 || !path.startsWith(pattern.first(star)) || !path.endsWith(pattern.sliced(star + 1)))
        return std::nullopt;
    const QByteArray segment = path.sliced(star, length);
    if (segment.contains('/'))
        return std::nullopt;
    return QString::fromUtf8(QByteArray::fromPercentEncoding(segment));
}

HttpStatus statusOfProblem(Code code)
{
    switch (code) {
    case Code::NotFound:
        return HttpStatus::NotFound;
    case Code::AlreadyExists:
        return HttpStatus::Conflict;
    case Code::SourceUnavailable:
    case Code::Timeout:
        return HttpStatus::UnprocessableContent;
    case Code::AuditUnavailable:
        return HttpStatus::Unavailable;
    default:
        return HttpStatus::BadRequest;
    }
}

HttpResponse answerOrExplain(const std::function<HttpResponse(const ApiCall &)> &answer, const ApiCall &call)
{
    try {
        return answer(call);
    } catch (const BadRequest &error) {
        return errorResponse(HttpStatus::BadRequest, nameOf(Code::InvalidArguments), error.message);
    } catch (const Failure &failure) {
        const Problem &problem = failure.problem();
        return errorResponse(statusOfProblem(problem.code()), nameOf(problem.code()), problem.message());
    }
}

HttpResponse refuseRole(Role role)
{
    if (role == Role::Client) {
        return errorResponse(HttpStatus::Forbidden, "forbidden",
                             "The client token opens only /mcp and /api/tools. This route needs the admin token.");
    }
    HttpResponse response = errorResponse(HttpStatus::Unauthorized, "unauthorized",
                                          "Send the header Authorization: Bearer TOKEN, with the token in the data "
                                          "folder's client.token or admin.token.");
    response.headers.emplace_back("WWW-Authenticate", "Bearer");
    return response;
}

} // namespace

HttpService::HttpService(Workspace &workspace, HostRules hostRules)
    : m_workspace(workspace),
      m_hostRules(std::move(hostRules)),
      m_tokens(workspace.dataDir()),
      m_toolWorkers(toolThreads),
      m_ownerWorkers(ownerThreads)
{
}

std::vector<HttpService::Route> HttpService::makeRoutes()
{
    const auto fixed = [](const HttpResponse &response) -> Action {
        return
            [response](const HttpRequest &, const QString &, const Exchange &exchange) { exchange->respond(response); };
    };
    const auto mcp = [this](void (McpEndpoint::*method)(const HttpRequest &, const Exchange &)) -> Action {
        return [this, method](const HttpRequest &request, const QString &, const Exchange &exchange) {
            (m_mcp.*method)(request, exchange);
        };
    };
    const auto owner = [this](HttpResponse (*answer)(const ApiCall &)) { return onWorkers(m_ownerWorkers, answer); };
    return {
        {"POST", "/mcp", Role::Client, mcp(&McpEndpoint::post)},
        {"GET", "/mcp", Role::Client, mcp(&McpEndpoint::openStream)},
        {"DELETE", "/mcp", Role::Client, mcp(&McpEndpoint::endSession)},
        {"POST", "/api/tools/*", Role::Client, onWorkers(m_toolWorkers, std::bind_front(&HttpService::callTool, this))},
        {"GET", "/api/stats", Role::Admin, owner(owner_api::stats)},
        {"GET", "/api/limits", Role::Admin, owner(owner_api::limits)},
        {"GET", "/api/sources", Role::Admin, owner(owner_api::listSources)},
        {"POST", "/api/sources", Role::Admin, owner(owner_api::addSource)},
        {"POST", "/api/sources/*/refresh", Role::Admin, owner(owner_api::refreshSource)},
        {"DELETE", "/api/sources/*", Role::Admin, owner(owner_api::removeSource)},
        {"PATCH", "/api/tables/*", Role::Admin, owner(owner_api::changeTable)},
        {"GET", "/api/calls", Role::Admin, owner(owner_api::listCalls)},
        {"GET", "/api/mcp-config", Role::Admin, owner(owner_api::mcpConfig)},
        {"GET", "/", Role::Anyone, fixed({.status = HttpStatus::Found, .headers = {{"Location", "/docs"}}})},
        {"GET", "/docs", Role::Anyone, fixed(docsFile("docs.html", "text/html; charset=utf-8"))},
        {"GET", "/docs.css", Role::Anyone, fixed(docsFile("docs.css", "text/css; charset=utf-8"))},
        {"GET", "/docs.js", Role::Anyone, fixed(docsFile("docs.js", "text/javascript; charset=utf-8"))},
        {"GET", "/openapi.json", Role::Anyone, fixed(docsFile("openapi.json", "application/json"))},
    };
}

std::optional<HttpResponse> HttpService::screen(const HttpRequest &request)
{
    if (auto refusal = m_hostRules.check(request))
        return refusal;
    const Role role = m_tokens.roleOf(request);
    QByteArrayList allowedMethods;
    for (const Route &route : m_routes) {
        if (!matchPath(route.path, request.path))
            continue;
        if (role < route.role)
            return refuseRole(role);
        if (route.method == request.method)
            return std::nullopt;
        allowedMethods << route.method;
    }
    if (allowedMethods.isEmpty())
        return errorResponse(HttpStatus::NotFound, nameOf(Code::NotFound), "There is no such route. /docs lists them.");
    const QByteArray allow = allowedMethods.join(", ");
    HttpResponse response =
        errorResponse(HttpStatus::MethodNotAllowed, "method_not_allowed", "This route takes only " + allow + ".");
    response.headers.emplace_back("Allow", allow);
    return response;
}

void HttpService::handle(const HttpRequest &request, const Exchange &exchange)
{
    for (const Route &route : m_routes) {
        if (const auto subject = route.method == request.method ? matchPath(route.path, request.path) : std::nullopt)
            return route.action(request, *subject, exchange);
    }
}

HttpService::Action HttpService::onWorkers(Workers &workers, std::function<HttpResponse(const ApiCall &)> answer)
{
    return [&workspace = m_workspace, &workers,
            answer = std::move(answer)](const HttpRequest &request, const QString &subject, const Exchange &exchange) {
        const auto cancellation = std::make_shared<Cancellation>();
        const auto cancel = [cancellation] { cancellation->cancel(); };
        exchange->onAbandoned(cancel);
        const auto work = [&workspace, answer, request, subject, exchange, cancellation] {
            exchange->respond(answerOrExplain(answer, {workspace, request, subject, *cancellation}));
        };
        workers.run(work, cancel);
    };
}

HttpResponse HttpService::callTool(const ApiCall &call)
{
    // A client must not pass its calls off as the owner's own.
    const bool fromConsole =
        call.request.headers["x-bridgemcp-origin"] == "console" && m_tokens.roleOf(call.request) == Role::Admin;
    const ToolCall toolCall{call.subject, parseJsonBody(call.request.body),
                            fromConsole ? Origin::Console : Origin::Http,
                            QString::fromUtf8(call.request.headers["user-agent"])};
    return {.body = m_gateway.call(toolCall, call.cancellation).text};
}

} // namespace bridge

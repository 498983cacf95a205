#include "mcpserver/http/mcp_endpoint.h"

#include "mcpserver/http/workers.h"

#include <QUuid>

namespace bridge {
namespace {

// Few clients end their sessions, so the one that was used longest ago makes room.
constexpr size_t maxSessions = 1024;

constexpr auto versionHeader = "mcp-protocol-version";
constexpr auto sessionHeader = "mcp-session-id";

HttpStatus statusOf(RpcCode refusal, Era era)
{
    if (refusal == RpcCode::ParseError || refusal == RpcCode::InvalidRequest)
        return HttpStatus::BadRequest;
    if (era == Era::Legacy)
        return HttpStatus::Ok; // Its clients take a 404 for the end of their session.
    if (refusal == RpcCode::InternalError)
        return HttpStatus::InternalError;
    return refusal == RpcCode::MethodNotFound ? HttpStatus::NotFound : HttpStatus::BadRequest;
}

HttpResponse toResponse(const McpAnswer &answer, Era era)
{
    if (answer.json.isEmpty())
        return {HttpStatus::Accepted};
    return {answer.refusal ? statusOf(*answer.refusal, era) : HttpStatus::Ok, answer.json};
}

// Legacy clients send no header before 2025-06-18.
std::optional<Revision> headerRevision(const HttpRequest &request)
{
    if (!request.headers.contains(versionHeader))
        return Revision::March2025;
    return fromName<Revision>(QString::fromUtf8(request.headers[versionHeader]));
}

std::optional<QString> decodeHeaderValue(const QByteArray &value)
{
    const QByteArray opening = "=?base64?";
    const QByteArray closing = "?=";
    if (!value.startsWith(opening) || !value.sliced(opening.size()).endsWith(closing))
        return QString::fromUtf8(value);
    const auto decoded = QByteArray::fromBase64Encoding(value.sliced(opening.size()).chopped(closing.size()),
                                                        QByteArray::AbortOnBase64DecodingErrors);
    return decoded ? std::optional(QString::fromUtf8(*decoded)) : std::nullopt;
}

// Proxies act on the headers, so they must not tell another story than the body.
std::optional<RpcError> checkModernHeaders(const HttpRequest &request, const RpcRequest &rpc)
{
    const auto mismatch = [](const QString &header, const QString &member) {
        return RpcError{RpcCode::HeaderMismatch,
                        QString("The header %1 must be there and match %2.").arg(header, member)};
    };
    const QString version = QString::fromUtf8(request.headers.value(versionHeader));
    if (!protocol::claimedVersion(rpc).isString())
        return headerRevision(request) ? protocol::checkMeta(rpc) : protocol::unsupportedVersion(version);
    if (version != protocol::claimedVersion(rpc).toString())
        return mismatch("MCP-Protocol-Version", "the version in params._meta");
    if (QString::fromUtf8(request.headers.value("mcp-method")) != rpc.method)
        return mismatch("Mcp-Method", "the method");
    if (rpc.method == "tools/call"
        && decodeHeaderValue(request.headers.value("mcp-name")) != rpc.params["name"].toString())
        return mismatch("Mcp-Name", "params.name");
    return std::nullopt;
}

McpSession::Notify eventsTo(const std::weak_ptr<HttpExchange> &stream)
{
    return [stream](const QByteArray &json) {
        if (const auto exchange = stream.lock())
            exchange->sendEvent(json);
    };
}

void endStream(const std::weak_ptr<HttpExchange> &stream)
{
    if (const auto exchange = stream.lock())
        exchange->endStream();
}

} // namespace

void McpEndpoint::post(const HttpRequest &request, const Exchange &exchange)
{
    const RpcMessage message = parseRpcMessage(request.body);
    const auto revision = headerRevision(request);
    const bool legacyHeader = revision && eraOf(*revision) == Era::Legacy;
    if (!legacyHeader || (!message.isBatch && protocol::eraOf(message.requests.front()) == Era::Modern))
        postModern(request, message, exchange);
    else if (!message.isBatch && message.requests.front().method == "initialize")
        initialize(message, exchange);
    else
        postLegacy(request, message, exchange);
}

void McpEndpoint::postModern(const HttpRequest &request, const RpcMessage &message, const Exchange &exchange)
{
    const RpcRequest &rpc = message.requests.front();
    const bool isRequest = !message.isBatch && !rpc.fault && !rpc.id.isEmpty();
    if (const auto error = isRequest ? checkModernHeaders(request, rpc) : std::nullopt)
        return exchange->respond({HttpStatus::BadRequest, encodeRpcError(rpc.id, *error)});

    // The exchange owns the session, and with it any subscription.
    const auto session = std::make_shared<McpSession>(m_gateway, m_tools, Revision::July2026);
    exchange->onAbandoned([session] { session->cancelCalls(); });
    const bool subscribes = isRequest && rpc.method == "subscriptions/listen";
    const auto answer = [exchange, subscribes](const McpAnswer &given) {
        if (!subscribes || given.refusal)
            exchange->respond(toResponse(given, Era::Modern));
    };
    deliver(session, message, {answer, eventsTo(exchange)});
}

void McpEndpoint::postLegacy(const HttpRequest &request, const RpcMessage &message, const Exchange &exchange)
{
    const McpChannel channel{
        [exchange](const McpAnswer &answer) { exchange->respond(toResponse(answer, Era::Legacy)); }};
    // A session only adds the client's name and cancellation, so a request may do without.
    if (!request.headers.contains(sessionHeader))
        deliver(std::make_shared<McpSession>(m_gateway, m_tools, *headerRevision(request)), message, channel);
    else if (const LegacySession *legacy = findSession(request, exchange))
        deliver(legacy->session, message, channel);
}

void McpEndpoint::initialize(const RpcMessage &message, const Exchange &exchange)
{
    const auto session = std::make_shared<McpSession>(m_gateway, m_tools);
    HttpResponse response;
    bool accepted = false;
    deliver(session, message, {[&](const McpAnswer &answer) {
                response = toResponse(answer, Era::Legacy);
                accepted = !answer.refusal && !answer.json.isEmpty();
            }});
    if (accepted) {
        if (m_sessions.size() >= maxSessions) {
            forget(std::min_element(m_sessions.begin(), m_sessions.end(), [](const auto &first, const auto &second) {
                       return first.second.lastUse < second.second.lastUse;
                   })->first);
        }
        const QByteArray id = QUuid::createUuid().toByteArray(QUuid::WithoutBraces);
        m_sessions[id] = {.session = session, .lastUse = ++m_uses};
        response.headers.emplace_back("Mcp-Session-Id", id);
    }
    exchange->respond(response);
}

void McpEndpoint::deliver(const std::shared_ptr<McpSession> &session, const RpcMessage &message,
                          const McpChannel &channel)
{
    if (auto work = session->receive(message, channel))
        m_workers.run(std::move(work), [session] { session->cancelCalls(); });
}

void McpEndpoint::openStream(const HttpRequest &request, const Exchange &exchange)
{
    LegacySession *legacy = findSession(request, exchange);
    if (!legacy)
        return;
    endStream(std::exchange(legacy->stream, exchange));
    legacy->session->announceToolChanges(eventsTo(exchange));
    exchange->openStream();
}

void McpEndpoint::endSession(const HttpRequest &request, const Exchange &exchange)
{
    const LegacySession *legacy = findSession(request, exchange);
    if (!legacy)
        return;
    legacy->session->cancelCalls();
    forget(request.headers[sessionHeader]);
    exchange->respond({HttpStatus::NoContent});
}

McpEndpoint::LegacySession *McpEndpoint::findSession(const HttpRequest &request, const Exchange &exchange)
{
    const auto found = m_sessions.find(request.headers.value(sessionHeader));
    if (found != m_sessions.end()) {
        found->second.lastUse = ++m_uses;
        return &found->second;
    }
    if (request.headers.contains(sessionHeader)) {
        const RpcError error{RpcCode::InvalidRequest, "This session has ended. Send initialize to begin another."};
        exchange->respond({HttpStatus::NotFound, encodeRpcError({}, error)});
    } else {
        const RpcError error{RpcCode::InvalidRequest, "Without an Mcp-Session-Id, only POST is allowed."};
        exchange->respond({.status = HttpStatus::MethodNotAllowed,
                           .body = encodeRpcError({}, error),
                           .headers = {{"Allow", "POST"}}});
    }
    return nullptr;
}

void McpEndpoint::forget(const QByteArray &sessionId)
{
    const auto legacy = m_sessions.extract(sessionId);
    legacy.mapped().session->endSubscriptions();
    endStream(legacy.mapped().stream);
}

} // namespace bridge

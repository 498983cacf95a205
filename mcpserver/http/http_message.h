#pragma once

#include <QHash>
#include <QString>

#include <functional>
#include <memory>
#include <optional>
#include <vector>

namespace bridge {

enum class HttpStatus {
    Ok = 200,
    Created = 201,
    Accepted = 202,
    NoContent = 204,
    Found = 302,
    BadRequest = 400,
    Unauthorized = 401,
    Forbidden = 403,
    NotFound = 404,
    MethodNotAllowed = 405,
    Conflict = 409,
    ContentTooLarge = 413,
    UnprocessableContent = 422,
    HeadersTooLarge = 431,
    InternalError = 500,
    Unavailable = 503,
};

struct HttpRequest {
    QByteArray method;
    QByteArray path; // This and the query are still percent-encoded.
    QByteArray query;
    QHash<QByteArray, QByteArray> headers; // By lower-case name. Repeated ones are joined with commas.
    QByteArray body;
};

struct HttpResponse {
    HttpStatus status = HttpStatus::Ok;
    QByteArray body;
    QByteArray contentType = "application/json";
    std::vector<std::pair<QByteArray, QByteArray>> headers;
};

// {"code": …, "error": …}
HttpResponse errorResponse(HttpStatus status, const QString &code, const QString &message);

// The way to answer one request: with one response, or with a stream of server-sent events.
class HttpExchange {
public:
    virtual ~HttpExchange() = default;

    // From any thread. They do nothing once the connection has closed.
    virtual void respond(HttpResponse response) = 0;
    virtual void openStream() = 0;
    virtual void sendEvent(const QByteArray &json) = 0; // Opens the stream if need be.
    virtual void endStream() = 0;

    // Only inside HttpHandler::handle. `action` runs if the client leaves, or the server stops, before the answer ends.
    virtual void onAbandoned(std::function<void()> action) = 0;
};

// Both are called on the server's one thread, so they must not block.
class HttpHandler {
public:
    virtual ~HttpHandler() = default;

    // Before the body is read: a response turns the request away.
    virtual std::optional<HttpResponse> screen(const HttpRequest &request) = 0;
    virtual void handle(const HttpRequest &request, const std::shared_ptr<HttpExchange> &exchange) = 0;
};

} // namespace bridge

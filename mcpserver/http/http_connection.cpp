#include "mcpserver/http/http_connection.h"

#include "mcpserver/mcp/json_rpc.h"

#include <boost/asio/post.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/asio/write.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http/parser.hpp>
#include <boost/beast/http/read.hpp>
#include <boost/beast/http/string_body.hpp>
#include <boost/beast/http/write.hpp>

#include <deque>
#include <sstream>

namespace bridge {
namespace {

namespace asio = boost::asio;
namespace http = boost::beast::http;
using asio::ip::tcp;
using boost::system::error_code;

constexpr std::uint32_t maxHeaderBytes = 16 * 1024;
constexpr size_t readBufferBytes = 64 * 1024;
constexpr size_t readAheadBytes = 4 * 1024;
constexpr std::chrono::seconds lingerTime{2};

QByteArray toBytes(boost::beast::string_view text)
{
    return {text.data(), qsizetype(text.size())};
}

HttpRequest withoutBody(const http::request_header<> &header)
{
    const QByteArray target = toBytes(header.target());
    const qsizetype mark = target.indexOf('?');
    HttpRequest request{toBytes(header.method_string()), mark < 0 ? target : target.first(mark),
                        mark < 0 ? QByteArray() : target.sliced(mark + 1)};
    for (const auto &field : header) {
        QByteArray &value = request.headers[toBytes(field.name_string()).toLower()];
        value += (value.isEmpty() ? "" : ", ") + toBytes(field.value());
    }
    return request;
}

QByteArray encodeHeader(const HttpResponse &response, std::optional<qsizetype> contentLength)
{
    http::response_header<> header;
    header.result(unsigned(response.status));
    if (contentLength && response.status != HttpStatus::NoContent)
        header.set(http::field::content_length, std::to_string(*contentLength));
    if (contentLength != 0)
        header.set(http::field::content_type, response.contentType.toStdString());
    header.set(http::field::cache_control, "no-store");
    header.set("X-Content-Type-Options", "nosniff");
    for (const auto &[name, value] : response.headers)
        header.set(name.toStdString(), value.toStdString());
    std::ostringstream text;
    text << header;
    return QByteArray::fromStdString(text.str());
}

// Nothing if there is nobody left to tell.
std::optional<HttpResponse> explainReadError(error_code error)
{
    if (error == http::error::body_limit)
        return errorResponse(HttpStatus::ContentTooLarge, "too_large", tooLargeMessage());
    if (error == http::error::header_limit) {
        return errorResponse(HttpStatus::HeadersTooLarge, "too_large",
                             QString("The headers are larger than %1 KiB.").arg(maxHeaderBytes / 1024));
    }
    if (error == http::error::end_of_stream || error.category() != make_error_code(http::error::bad_method).category())
        return std::nullopt;
    return errorResponse(HttpStatus::BadRequest, "bad_request",
                         QString("This is not valid HTTP: %1.").arg(error.message().c_str()));
}

class BeastConnection final : public HttpConnection, public std::enable_shared_from_this<BeastConnection> {
public:
    BeastConnection(tcp::socket socket, HttpHandler &handler, std::chrono::milliseconds idleTime)
        : m_socket(std::move(socket)), m_handler(handler), m_idleTime(idleTime)
    {
        error_code ignored;
        m_socket.set_option(tcp::no_delay(true), ignored);
    }

    void awaitRequest()
    {
        m_phase = Phase::Reading;
        m_request = {};
        closeAfter(m_idleTime);
        if (!m_isReadingAhead)
            readHeader();
    }

    void respond(HttpResponse response) override
    {
        whileAnswering([this, response = std::move(response)] { sendResponse(response); });
    }

    void openStream() override
    {
        whileAnswering([this] { beginStream(); });
    }

    void sendEvent(const QByteArray &json) override
    {
        whileAnswering([this, json] {
            beginStream();
            write("event: message\ndata: " + json + "\n\n");
        });
    }

    void endStream() override
    {
        whileAnswering([this] { close(); });
    }

    void onAbandoned(std::function<void()> action) override { m_onAbandoned = std::move(action); }

    void close() override
    {
        m_phase = Phase::Closed;
        error_code ignored;
        m_socket.close(ignored);
        m_timer.cancel();
        abandon();
    }

private:
    enum class Phase { Reading, Handling, Streaming, Responding, Lingering, Closed };

    // A completion handler that keeps the connection alive, and is dropped if it has closed meanwhile.
    auto then(void (BeastConnection::*next)(error_code, size_t))
    {
        return [self = shared_from_this(), next](error_code error, size_t count) {
            if (self->m_phase != Phase::Closed)
                (*self.*next)(error, count);
        };
    }

    void whileAnswering(std::function<void()> action)
    {
        asio::post(m_executor, [self = shared_from_this(), action = std::move(action)] {
            if (self->m_phase == Phase::Handling || self->m_phase == Phase::Streaming)
                action();
        });
    }

    void after(std::chrono::milliseconds delay, void (BeastConnection::*action)())
    {
        m_timer.expires_after(delay);
        m_timer.async_wait([self = shared_from_this(), action, turn = ++m_timerTurn](error_code error) {
            if (!error && turn == self->m_timerTurn && self->m_phase != Phase::Closed)
                (*self.*action)();
        });
    }

    void closeAfter(std::chrono::milliseconds delay) { after(delay, &BeastConnection::close); }

    void readHeader()
    {
        m_parser.emplace();
        m_parser->header_limit(maxHeaderBytes);
        m_parser->body_limit(std::uint64_t(maxMessageBytes));
        http::async_read_header(m_socket, m_buffer, *m_parser, then(&BeastConnection::onHeader));
    }

    void onHeader(error_code error, size_t /*count*/)
    {
        if (error)
            return turnAway(explainReadError(error));
        m_request = withoutBody(m_parser->get());
        if (const auto refusal = m_handler.screen(m_request))
            return turnAway(refusal);
        if (m_request.headers.value("expect").toLower() == "100-continue")
            write("HTTP/1.1 100 Continue\r\n\r\n");
        http::async_read(m_socket, m_buffer, *m_parser, then(&BeastConnection::onRequest));
    }

    void onRequest(error_code error, size_t /*count*/)
    {
        if (error)
            return turnAway(explainReadError(error));
        m_keepAlive = m_parser->keep_alive();
        m_request.body = QByteArray::fromStdString(m_parser->get().body());
        m_parser.reset();
        m_phase = Phase::Handling;
        ++m_timerTurn; // The work has time limits of its own.
        m_handler.handle(m_request, shared_from_this());
        // Only a read shows that the client has left. One that pipelines has its next request waiting already.
        if (m_buffer.size() == 0)
            readAhead();
    }

    void turnAway(const std::optional<HttpResponse> &response)
    {
        if (!response)
            return close();
        m_keepAlive = false;
        sendResponse(*response);
    }

    void readAhead()
    {
        m_isReadingAhead = true;
        m_socket.async_read_some(m_buffer.prepare(readAheadBytes), then(&BeastConnection::onReadAhead));
    }

    void onReadAhead(error_code error, size_t count)
    {
        m_isReadingAhead = false;
        if (error && (m_phase == Phase::Handling || m_phase == Phase::Responding)) {
            // It may have shut only its sending side, so it still gets the response.
            m_inputHasEnded = true;
            abandon();
        } else if (error) {
            close();
        } else if (m_phase == Phase::Streaming || m_phase == Phase::Lingering) {
            readAhead();
        } else {
            m_buffer.commit(count);
            if (m_phase == Phase::Reading)
                readHeader();
        }
    }

    void abandon()
    {
        if (const auto action = std::exchange(m_onAbandoned, {}))
            action();
    }

    void sendResponse(HttpResponse response)
    {
        m_phase = Phase::Responding;
        m_onAbandoned = {};
        response.headers.emplace_back("Connection", m_keepAlive ? "keep-alive" : "close");
        if (m_keepAlive)
            response.headers.emplace_back("Keep-Alive", "timeout=" + QByteArray::number(m_idleTime.count() / 1000));
        closeAfter(m_idleTime);
        write(encodeHeader(response, response.body.size()) + (m_request.method == "HEAD" ? "" : response.body));
    }

    // The stream ends with its connection, so it needs no chunks.
    void beginStream()
    {
        if (std::exchange(m_phase, Phase::Streaming) == Phase::Streaming)
            return;
        write(encodeHeader({.contentType = "text/event-stream", .headers = {{"Connection", "close"}}}, std::nullopt));
        after(m_idleTime / 2, &BeastConnection::heartbeat);
    }

    void heartbeat()
    {
        if (m_output.size() > 1) // The client has stopped reading.
            return close();
        write(":\n\n");
        after(m_idleTime / 2, &BeastConnection::heartbeat);
    }

    void write(const QByteArray &bytes)
    {
        m_output.push_back(bytes);
        if (m_output.size() == 1)
            writeNext();
    }

    void writeNext()
    {
        const QByteArray &bytes = m_output.front();
        asio::async_write(m_socket, asio::buffer(bytes.constData(), size_t(bytes.size())),
                          then(&BeastConnection::onWritten));
    }

    void onWritten(error_code error, size_t /*count*/)
    {
        m_output.pop_front();
        if (error || (m_inputHasEnded && m_output.empty()))
            close();
        else if (!m_output.empty())
            writeNext();
        else if (m_phase == Phase::Responding)
            m_keepAlive ? awaitRequest() : linger();
    }

    // Closing with input unread would reset the connection, and the client could lose the response.
    void linger()
    {
        m_phase = Phase::Lingering;
        error_code ignored;
        m_socket.shutdown(tcp::socket::shutdown_send, ignored);
        closeAfter(lingerTime);
        if (!m_isReadingAhead) {
            m_buffer.clear();
            readAhead();
        }
    }

    tcp::socket m_socket;
    const tcp::socket::executor_type m_executor = m_socket.get_executor();
    HttpHandler &m_handler;
    std::chrono::milliseconds m_idleTime;
    asio::steady_timer m_timer{m_executor};
    quint64 m_timerTurn = 0;

    Phase m_phase = Phase::Reading;
    boost::beast::flat_buffer m_buffer{readBufferBytes};
    std::optional<http::request_parser<http::string_body>> m_parser;
    HttpRequest m_request;
    bool m_keepAlive = false;
    bool m_isReadingAhead = false;
    bool m_inputHasEnded = false; // Asio reports that once: another read would wait for ever.
    std::deque<QByteArray> m_output;
    std::function<void()> m_onAbandoned;
};

} // namespace

std::shared_ptr<HttpConnection> HttpConnection::start(tcp::socket socket, HttpHandler &handler,
                                                      std::chrono::milliseconds idleTime)
{
    auto connection = std::make_shared<BeastConnection>(std::move(socket), handler, idleTime);
    connection->awaitRequest();
    return connection;
}

} // namespace bridge

#include "mcpserver/http/http_server.h"

#include "mcpserver/http/http_connection.h"

#include <boost/asio/io_context.hpp>
#include <boost/asio/post.hpp>
#include <boost/asio/steady_timer.hpp>

namespace bridge {
namespace {

namespace asio = boost::asio;
using asio::ip::tcp;
using boost::system::error_code;

// Connections past the limit are told so, but only this many at a time.
constexpr size_t maxRefusedConnections = 32;
constexpr std::chrono::milliseconds acceptRetryDelay{100};

#ifdef Q_OS_WIN
// SO_REUSEADDR would let another program take over the port there.
using AddressPolicy = asio::detail::socket_option::boolean<SOL_SOCKET, SO_EXCLUSIVEADDRUSE>;
#else
using AddressPolicy = tcp::acceptor::reuse_address;
#endif

class BusyHandler : public HttpHandler {
public:
    std::optional<HttpResponse> screen(const HttpRequest & /*request*/) override { return busy(); }
    void handle(const HttpRequest & /*request*/, const std::shared_ptr<HttpExchange> &exchange) override
    {
        exchange->respond(busy());
    }

private:
    static HttpResponse busy()
    {
        HttpResponse response =
            errorResponse(HttpStatus::Unavailable, "busy", "The server has too many connections. Try again shortly.");
        response.headers.emplace_back("Retry-After", "1");
        return response;
    }
};

} // namespace

class HttpServer::Listener {
public:
    explicit Listener(HttpLimits limits) : m_limits(limits) {}

    error_code listen(const tcp::endpoint &endpoint)
    {
        try {
            m_acceptor.open(endpoint.protocol());
            m_acceptor.set_option(AddressPolicy(true));
            m_acceptor.bind(endpoint);
            m_acceptor.listen();
            m_endpoint = m_acceptor.local_endpoint();
            return {};
        } catch (const boost::system::system_error &error) {
            return error.code();
        }
    }

    const tcp::endpoint &endpoint() const { return m_endpoint; }

    void run(HttpHandler &handler)
    {
        m_handler = &handler;
        accept();
        m_io.run();
    }

    void stop()
    {
        asio::post(m_io, [this] {
            error_code ignored;
            m_acceptor.close(ignored);
            for (const auto &entry : m_connections) {
                if (const auto connection = entry.lock())
                    connection->close();
            }
        });
    }

private:
    void accept()
    {
        m_acceptor.async_accept([this](error_code error, tcp::socket socket) {
            if (!m_acceptor.is_open())
                return;
            if (error) { // Out of file descriptors, most likely.
                m_retry.expires_after(acceptRetryDelay);
                m_retry.async_wait([this](error_code) { accept(); });
                return;
            }
            admit(std::move(socket));
            accept();
        });
    }

    // A connection counts for as long as work that it asked for is pending, which bounds that work too.
    void admit(tcp::socket socket)
    {
        std::erase_if(m_connections, [](const auto &entry) { return entry.expired(); });
        if (m_connections.size() >= m_limits.connections + maxRefusedConnections)
            return;
        static BusyHandler busyHandler;
        HttpHandler &handler = m_connections.size() < m_limits.connections ? *m_handler : busyHandler;
        m_connections.push_back(HttpConnection::start(std::move(socket), handler, m_limits.idleTime));
    }

    HttpLimits m_limits;
    HttpHandler *m_handler = nullptr;
    asio::io_context m_io;
    tcp::acceptor m_acceptor{m_io};
    tcp::endpoint m_endpoint;
    asio::steady_timer m_retry{m_io};
    std::vector<std::weak_ptr<HttpConnection>> m_connections;
};

HttpServer::HttpServer(HttpLimits limits) : m_listener(std::make_unique<Listener>(limits)) {}

HttpServer::~HttpServer() = default;

std::optional<ListenFailure> HttpServer::listen(const QString &address, quint16 port)
{
    error_code error;
    const auto parsed = asio::ip::make_address(address == "localhost" ? "127.0.0.1" : address.toStdString(), error);
    if (error)
        return ListenFailure{ListenFailure::Kind::NotAnAddress};
    error = m_listener->listen({parsed, port});
    if (!error)
        return std::nullopt;
    const bool taken = error == asio::error::address_in_use;
    return ListenFailure{taken ? ListenFailure::Kind::PortTaken : ListenFailure::Kind::Other,
                         QString::fromLocal8Bit(error.message().c_str())};
}

QString HttpServer::url() const
{
    const tcp::endpoint &endpoint = m_listener->endpoint();
    return QString(endpoint.address().is_v6() ? "http://[%2]:%1" : "http://%2:%1")
        .arg(endpoint.port())
        .arg(QString::fromStdString(endpoint.address().to_string()));
}

bool HttpServer::isLoopback() const
{
    return m_listener->endpoint().address().is_loopback();
}

void HttpServer::run(HttpHandler &handler)
{
    m_listener->run(handler);
}

void HttpServer::stop()
{
    m_listener->stop();
}

HostKind classifyHost(const QByteArray &host)
{
    if (host == "localhost")
        return HostKind::Loopback;
    const bool bracketed = host.startsWith('[') && host.endsWith(']');
    error_code error;
    const auto address = asio::ip::make_address((bracketed ? host.sliced(1).chopped(1) : host).toStdString(), error);
    if (error)
        return HostKind::Name;
    return address.is_loopback() ? HostKind::Loopback : HostKind::OtherAddress;
}

} // namespace bridge

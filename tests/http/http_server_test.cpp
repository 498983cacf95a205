#include "mcpserver/http/http_server.h"
#include "mcpserver/mcp/json_rpc.h"
#include "tests/support/test_registry.h"

#include <QSemaphore>
#include <QTcpSocket>
#include <QTest>
#include <QUrl>

#include <thread>

using namespace bridge;
using namespace std::chrono_literals;

namespace {

constexpr int patienceMs = 30'000;

// Answers with the size of the body, except on /refused, /stream and /never.
class EchoServer : public HttpHandler {
public:
    explicit EchoServer(HttpLimits limits = {}) : m_server(limits)
    {
        if (m_server.listen("127.0.0.1", 0))
            qFatal("Cannot listen.");
        m_thread = std::thread([this] { m_server.run(*this); });
    }

    ~EchoServer() override
    {
        m_server.stop();
        m_thread.join();
    }

    quint16 port() const { return quint16(QUrl(m_server.url()).port()); }

    std::optional<HttpResponse> screen(const HttpRequest &request) override
    {
        return request.path == "/refused" ? std::optional(HttpResponse{HttpStatus::Forbidden}) : std::nullopt;
    }

    void handle(const HttpRequest &request, const std::shared_ptr<HttpExchange> &exchange) override
    {
        exchange->onAbandoned([this] { abandoned.release(); });
        handled.release();
        if (request.path == "/stream")
            exchange->sendEvent("{}");
        else if (request.path != "/never")
            exchange->respond({.body = "<" + QByteArray::number(request.body.size()) + ">"});
    }

    QSemaphore handled;
    QSemaphore abandoned;

private:
    HttpServer m_server;
    std::thread m_thread;
};

class RawClient {
public:
    RawClient(const EchoServer &server, const QByteArray &bytes)
    {
        m_socket.connectToHost(QHostAddress::LocalHost, server.port());
        m_socket.waitForConnected();
        send(bytes);
    }

    void send(const QByteArray &bytes)
    {
        m_socket.write(bytes);
        while (m_socket.bytesToWrite() > 0 && m_socket.waitForBytesWritten()) {
        }
    }

    // Consumes up to the end of `text`.
    bool receives(const QByteArray &text)
    {
        do {
            m_received += m_socket.readAll();
        } while (!m_received.contains(text) && m_socket.waitForReadyRead());
        const qsizetype at = m_received.indexOf(text);
        if (at < 0)
            qWarning() << "Received instead:" << m_received.left(300);
        m_received.remove(0, at + text.size());
        return at >= 0;
    }

    bool isDropped() { return m_socket.state() == QTcpSocket::UnconnectedState || m_socket.waitForDisconnected(); }

private:
    QTcpSocket m_socket;
    QByteArray m_received;
};

QByteArray postHeader(const QByteArray &path, qsizetype length, const QByteArray &more = {})
{
    return "POST " + path + " HTTP/1.1\r\n" + more + "Content-Length: " + QByteArray::number(length) + "\r\n\r\n";
}

QByteArray postOf(qsizetype length, const QByteArray &path = "/")
{
    return postHeader(path, length) + QByteArray(length, 'x');
}

QByteArray chunkedPost(int megabytes)
{
    const QByteArray chunk = "100000\r\n" + QByteArray(0x100000, 'x') + "\r\n";
    return "POST / HTTP/1.1\r\nTransfer-Encoding: chunked\r\n\r\n" + chunk.repeated(megabytes) + "0\r\n\r\n";
}

} // namespace

class HttpServerTest : public QObject {
    Q_OBJECT

private slots:
    void answers_data()
    {
        QTest::addColumn<QByteArray>("request");
        QTest::addColumn<QByteArray>("expected");
        const auto row = [](const char *name, const QByteArray &request, const QByteArray &expected) {
            QTest::newRow(name) << request << expected;
        };
        row("at the limit", postOf(maxMessageBytes), "<4194304>");
        row("chunked at the limit", chunkedPost(4), "<4194304>");
        row("over the limit", postOf(maxMessageBytes + 1), "HTTP/1.1 413");
        row("over the limit, before the body", postHeader("/", maxMessageBytes + 1), "HTTP/1.1 413");
        row("absurd length", postHeader("/", Q_INT64_C(1) << 60) + "x", "HTTP/1.1 413");
        row("chunked over the limit", chunkedPost(5), "HTTP/1.1 413");
        row("huge header", postHeader("/", 0, "X: " + QByteArray(20'000, 'x') + "\r\n"), "HTTP/1.1 431");
        row("refused before the body", postHeader("/refused", 10), "HTTP/1.1 403");
        row("refused during the body", postOf(1'000'000, "/refused"), "HTTP/1.1 403");
        row("not HTTP", "\x16\x03\x01 hello\r\n\r\n", "HTTP/1.1 400");
        row("two lengths", postHeader("/", 1, "Content-Length: 2\r\n") + "xx", "HTTP/1.1 400");
    }

    void answers()
    {
        QFETCH(QByteArray, request);
        QFETCH(QByteArray, expected);
        const EchoServer server;
        QVERIFY(RawClient(server, request).receives(expected));
        QVERIFY(RawClient(server, postOf(1)).receives("<1>"));
    }

    void keepsAConnectionForMoreRequests()
    {
        EchoServer server;
        RawClient client(server, postOf(1) + postOf(2) + postOf(3).chopped(2));
        QVERIFY(client.receives("<1>") && client.receives("<2>"));
        client.send("xx");
        QVERIFY(client.receives("<3>"));
        client.send(postHeader("/", 4, "Expect: 100-continue\r\n"));
        QVERIFY(client.receives("100 Continue"));
        client.send("xxxx" + postHeader("/", 0, "Connection: close\r\n"));
        QVERIFY(client.receives("<4>") && client.receives("<0>") && client.isDropped());
        QCOMPARE(server.abandoned.available(), 0);
    }

    void dropsIdleAndStalledConnections()
    {
        const EchoServer server({.idleTime = 100ms});
        for (const QByteArray &sent : QByteArrayList{"", "POST / HT", postOf(9).chopped(1), postOf(1)})
            QVERIFY(RawClient(server, sent).isDropped());
    }

    void keepsStreamsAndSlowCallsPastTheIdleTime()
    {
        EchoServer server({.idleTime = 1s});
        const RawClient waiting(server, postOf(0, "/never"));
        RawClient listening(server, postOf(0, "/stream"));
        QVERIFY(listening.receives("text/event-stream") && listening.receives("data: {}\n\n"));
        for (int beat = 0; beat < 3; ++beat)
            QVERIFY(listening.receives(":\n\n"));
        QCOMPARE(server.abandoned.available(), 0);
    }

    void noticesAClientLeaving()
    {
        EchoServer server;
        for (const char *path : {"/never", "/stream"}) {
            {
                const RawClient client(server, postOf(0, path));
                QVERIFY(server.handled.tryAcquire(1, patienceMs));
            }
            QVERIFY(server.abandoned.tryAcquire(1, patienceMs));
        }
    }

    void turnsAwayConnectionsPastTheLimit()
    {
        const EchoServer server({.connections = 2});
        RawClient first(server, postOf(1));
        RawClient second(server, postOf(2));
        QVERIFY(first.receives("<1>") && second.receives("<2>"));
        QVERIFY(RawClient(server, postOf(3)).receives("HTTP/1.1 503"));
        first.send(postOf(4));
        QVERIFY(first.receives("<4>"));
    }

    void givesBackThePlacesOfClosedConnections()
    {
        const EchoServer server({.connections = 20});
        for (int round = 0; round < 100; ++round)
            QVERIFY(RawClient(server, postOf(1)).receives("<1>"));
    }

    void tellsWhyItCannotListen()
    {
        const EchoServer server;
        QCOMPARE(HttpServer().listen("localhost", server.port()).value().kind, ListenFailure::Kind::PortTaken);
        QCOMPARE(HttpServer().listen("not an address", 0).value().kind, ListenFailure::Kind::NotAnAddress);
    }
};

BRIDGE_TEST(HttpServerTest)
#include "http_server_test.moc"

#pragma once

#include "mcpserver/http/http_message.h"

#include <chrono>

namespace bridge {

struct HttpLimits {
    size_t connections = 256;
    // To send a whole request, and to take a whole response. Event streams get a heartbeat at half of it.
    std::chrono::milliseconds idleTime{30'000};
};

struct ListenFailure {
    enum class Kind { NotAnAddress, PortTaken, Other };

    Kind kind;
    QString detail;
};

// HTTP/1.1 on one thread. Whatever holds one of its exchanges has to let go before it is destroyed.
class HttpServer {
public:
    explicit HttpServer(HttpLimits limits = {});
    ~HttpServer();
    Q_DISABLE_COPY_MOVE(HttpServer)

    // Port 0 picks a free one.
    std::optional<ListenFailure> listen(const QString &address, quint16 port);
    QString url() const;
    bool isLoopback() const;

    // Serves on this thread until it is stopped, and has closed every connection when it returns.
    void run(HttpHandler &handler);
    void stop(); // From any thread.

private:
    class Listener;
    std::unique_ptr<Listener> m_listener;
};

enum class HostKind { Loopback, OtherAddress, Name };

// `host` as in a URL, without its port.
HostKind classifyHost(const QByteArray &host);

} // namespace bridge

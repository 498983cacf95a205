#pragma once

#include "mcpserver/http/http_message.h"

#include <utility> // Boost 1.74 forgets it.

#include <boost/asio/ip/tcp.hpp>

#include <chrono>

namespace bridge {

// One client's connection. It takes a request at a time, and keeps itself alive until it closes.
class HttpConnection : public HttpExchange {
public:
    static std::shared_ptr<HttpConnection> start(boost::asio::ip::tcp::socket socket, HttpHandler &handler,
                                                 std::chrono::milliseconds idleTime);

    // On the server's thread.
    virtual void close() = 0;
};

} // namespace bridge

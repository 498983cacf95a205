#pragma once

#include "mcpserver/http/http_message.h"

#include <QDir>

namespace bridge {

// From the weakest to the strongest.
enum class Role { Anyone, Client, Admin };

// The two bearer tokens of a data folder.
class Tokens {
public:
    static QString path(const QDir &dataDir, Role role);

    // Creates those that are missing. Throws Failure.
    explicit Tokens(const QDir &dataDir);

    Role roleOf(const HttpRequest &request) const;

private:
    QByteArray m_clientDigest;
    QByteArray m_adminDigest;
};

// Keeps web pages out: those of other origins, and those whose own name has been made to point here.
struct HostRules {
    bool anyAddress = false; // Beside loopback ones. An address, unlike a name, cannot be pointed elsewhere.
    QStringList names;

    std::optional<HttpResponse> check(const HttpRequest &request) const;
};

} // namespace bridge

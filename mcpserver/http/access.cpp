#include "mcpserver/http/access.h"

#include "guard/core/result.h"
#include "mcpserver/http/http_server.h"

#include <QCryptographicHash>
#include <QRandomGenerator>
#include <QTemporaryFile>

namespace bridge {
namespace {

constexpr qsizetype shortestToken = 32;
constexpr qsizetype longestToken = 1024;
constexpr QFile::Permissions othersPermissions =
    QFile::ReadGroup | QFile::WriteGroup | QFile::ReadOther | QFile::WriteOther;

QByteArray randomToken()
{
    std::array<quint32, 8> words{};
    QRandomGenerator::system()->fillRange(words.data(), words.size());
    return QByteArray(reinterpret_cast<const char *>(words.data()), sizeof words).toHex();
}

// The file is owner-only from the start and appears whole. Of two servers that start together, the first wins.
void createTokenFile(const QString &path)
{
    QTemporaryFile file(path);
    if (file.open() && file.write(randomToken()) > 0 && file.flush() && file.rename(path))
        file.setAutoRemove(false);
    else if (!QFile::exists(path))
        fail(Reason::FileFailed, {path, file.errorString()});
}

QByteArray readToken(const QString &path)
{
    if (!QFile::exists(path))
        createTokenFile(path);
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        fail(Reason::FileFailed, {path, file.errorString()});
    if (file.permissions() & othersPermissions)
        file.setPermissions(QFile::ReadOwner | QFile::WriteOwner); // A mounted secret may not allow it.
    const QByteArray token = file.read(longestToken + 2).trimmed();
    const bool printable = std::all_of(token.begin(), token.end(), [](char byte) { return byte > ' ' && byte <= '~'; });
    if (!printable || token.size() < shortestToken || token.size() > longestToken) {
        fail(Reason::FileFailed, {path, QString("a token is %1 to %2 ASCII characters without spaces. Delete the "
                                                "file to get a new one.")
                                            .arg(shortestToken)
                                            .arg(longestToken)});
    }
    return token;
}

// Comparing digests, and all of each, takes the same time however much of a guess is right.
QByteArray digestOf(const QByteArray &token)
{
    return QCryptographicHash::hash(token, QCryptographicHash::Sha256);
}

bool digestsMatch(const QByteArray &first, const QByteArray &second)
{
    int difference = 0;
    for (qsizetype index = 0; index < first.size(); ++index)
        difference |= first[index] ^ second[index];
    return difference == 0;
}

QByteArray withoutPort(const QByteArray &authority)
{
    const qsizetype colon = authority.lastIndexOf(':');
    bool hasPort = false;
    authority.mid(colon + 1).toUShort(&hasPort);
    return colon >= 0 && hasPort ? authority.first(colon) : authority;
}

} // namespace

QString Tokens::path(const QDir &dataDir, Role role)
{
    return dataDir.filePath(role == Role::Admin ? "admin.token" : "client.token");
}

Tokens::Tokens(const QDir &dataDir)
    : m_clientDigest(digestOf(readToken(path(dataDir, Role::Client)))),
      m_adminDigest(digestOf(readToken(path(dataDir, Role::Admin))))
{
    if (m_clientDigest == m_adminDigest) {
        fail(Reason::FileFailed,
             {path(dataDir, Role::Admin), "it holds the client's token. Delete the file to get a new one."});
    }
}

Role Tokens::roleOf(const HttpRequest &request) const
{
    const QByteArray scheme = "bearer ";
    const QByteArray authorization = request.headers.value("authorization");
    if (authorization.left(scheme.size()).toLower() != scheme)
        return Role::Anyone;
    const QByteArray digest = digestOf(authorization.sliced(scheme.size()).trimmed());
    if (digestsMatch(digest, m_adminDigest))
        return Role::Admin;
    return digestsMatch(digest, m_clientDigest) ? Role::Client : Role::Anyone;
}

std::optional<HttpResponse> HostRules::check(const HttpRequest &request) const
{
    const QByteArray authority = request.headers.value("host").toLower();
    const QByteArray host = withoutPort(authority);
    const HostKind kind = classifyHost(host);
    if (kind != HostKind::Loopback && !(kind == HostKind::OtherAddress && anyAddress)
        && !names.contains(QString::fromLatin1(host), Qt::CaseInsensitive)) {
        return errorResponse(HttpStatus::Forbidden, "forbidden_host",
                             "The Host header does not name this server. Use its address, or start it with "
                             "--allow-host and this name.");
    }
    const QByteArray origin = request.headers.value("origin").toLower();
    if (request.headers.contains("origin") && origin != "http://" + authority && origin != "https://" + authority)
        return errorResponse(HttpStatus::Forbidden, "forbidden_origin",
                             "Pages of other origins cannot use this server.");
    return std::nullopt;
}

} // namespace bridge

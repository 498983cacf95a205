#include "app/supervision/server_client.h"

#include <QDir>
#include <QFile>
#include <QNetworkAccessManager>
#include <QNetworkProxy>
#include <QNetworkRequest>

namespace bridge {

ServerClient::ServerClient(const QString &dataDir) : m_tokenPath(QDir(dataDir).filePath("admin.token")) {}

ServerClient::~ServerClient() = default;

QNetworkReply *ServerClient::checkHealth(std::chrono::milliseconds patience)
{
    QNetworkRequest check = request("/api/limits");
    check.setTransferTimeout(int(patience.count()));
    return network().get(check);
}

QNetworkReply *ServerClient::callTool(const QString &tool, const QByteArray &jsonArguments)
{
    QNetworkRequest call = request("/api/tools/" + tool);
    call.setHeader(QNetworkRequest::ContentTypeHeader, "application/json");
    call.setRawHeader("X-BridgeMCP-Origin", "console");
    return network().post(call, jsonArguments);
}

// Made on first use, which keeps its plug-ins out of the app's start-up.
QNetworkAccessManager &ServerClient::network()
{
    if (!m_network) {
        m_network = std::make_unique<QNetworkAccessManager>();
        m_network->setProxy(QNetworkProxy::NoProxy);
        m_network->setRedirectPolicy(QNetworkRequest::ManualRedirectPolicy);
    }
    return *m_network;
}

QNetworkRequest ServerClient::request(const QString &path) const
{
    QUrl address = m_url;
    address.setPath(path);
    QNetworkRequest request(address);
    request.setAttribute(QNetworkRequest::Http2AllowedAttribute, false);
    request.setHeader(QNetworkRequest::UserAgentHeader, "BridgeMCP/" BRIDGEMCP_VERSION);
    if (QFile token(m_tokenPath); token.open(QIODevice::ReadOnly))
        request.setRawHeader("Authorization", "Bearer " + token.readLine().trimmed());
    return request;
}

} // namespace bridge

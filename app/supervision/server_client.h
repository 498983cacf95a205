#pragma once

#include <QUrl>

#include <chrono>
#include <memory>

class QNetworkAccessManager;
class QNetworkReply;
class QNetworkRequest;

namespace bridge {

// The owner's requests to the app's own server. The caller deletes each reply.
class ServerClient {
public:
    explicit ServerClient(const QString &dataDir);
    ~ServerClient();
    Q_DISABLE_COPY_MOVE(ServerClient)

    // Empty while no server of ours listens, so that the token goes to no other program.
    const QUrl &url() const { return m_url; }
    void setUrl(const QUrl &url) { m_url = url; }

    QNetworkReply *checkHealth(std::chrono::milliseconds patience);
    QNetworkReply *callTool(const QString &tool, const QByteArray &jsonArguments);

private:
    QNetworkAccessManager &network();
    QNetworkRequest request(const QString &path) const;

    QString m_tokenPath;
    QUrl m_url;
    std::unique_ptr<QNetworkAccessManager> m_network;
};

} // namespace bridge

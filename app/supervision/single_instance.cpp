#include "app/supervision/single_instance.h"

#include <QCryptographicHash>
#include <QDeadlineTimer>
#include <QDir>
#include <QLocalSocket>

#ifdef Q_OS_WIN
#include <qt_windows.h>
#endif

namespace bridge {

SingleInstance::SingleInstance(const QString &existingDataDir, QObject *parent)
    : QObject(parent), m_lock(QDir(existingDataDir).filePath("app.lock"))
{
    // A socket's path is limited to about 100 bytes, so it cannot live in the data folder.
    const QByteArray folder = QDir(existingDataDir).canonicalPath().toUtf8();
    m_socketName = "bridgemcp-" + QCryptographicHash::hash(folder, QCryptographicHash::Sha256).toHex().left(16);

    m_lock.setStaleLockTime(0); // It is stale only once its process is gone.
    m_server.setSocketOptions(QLocalServer::UserAccessOption);
    connect(&m_server, &QLocalServer::newConnection, this, [this] {
        while (QLocalSocket *caller = m_server.nextPendingConnection())
            caller->deleteLater();
        emit activationRequested();
    });
}

bool SingleInstance::claim()
{
    // The other app may be just starting, and not listen yet, or just quitting.
    const QDeadlineTimer patience(std::chrono::seconds(5));
    while (!m_lock.tryLock(50) && m_lock.error() == QLockFile::LockFailedError) {
        if (raiseOther() || patience.hasExpired())
            return false;
    }
    QLocalServer::removeServer(m_socketName); // An app that was killed leaves its socket behind.
    m_server.listen(m_socketName);
    return true;
}

bool SingleInstance::raiseOther() const
{
#ifdef Q_OS_WIN
    AllowSetForegroundWindow(ASFW_ANY);
#endif
    QLocalSocket socket;
    socket.connectToServer(m_socketName);
    return socket.waitForConnected(500);
}

} // namespace bridge

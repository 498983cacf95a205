#pragma once

#include <QLocalServer>
#include <QLockFile>

namespace bridge {

// Keeps to one app for each data folder.
class SingleInstance : public QObject {
    Q_OBJECT

public:
    explicit SingleInstance(const QString &existingDataDir, QObject *parent = nullptr);

    // False if another app has the folder, which has then been asked to come forward.
    bool claim();

signals:
    void activationRequested();

private:
    bool raiseOther() const;

    QString m_socketName;
    QLockFile m_lock;
    QLocalServer m_server;
};

} // namespace bridge

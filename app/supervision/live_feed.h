#pragma once

#include "guard/gateway/owner.h"

#include <QObject>
#include <QSemaphore>

#include <memory>

class QThread;

namespace bridge {

// Watches the metadata database from a thread of its own, and tells of what any process does to it.
// Nothing that happens after its construction is missed.
class LiveFeed : public QObject {
    Q_OBJECT

public:
    explicit LiveFeed(Workspace &workspace, QObject *parent = nullptr);
    ~LiveFeed() override;

signals:
    void recordsAdded();
    void revisionChanged();
    // Also once at the start.
    void settingsChanged(const bridge::Settings &settings);
    // Leaves out what the owner tried in the console.
    void refused(int count, const bridge::Problem &latest);

private:
    void watch();
    void pollRevision();
    void pollRecords();
    void reportRefusals(qint64 afterId, qint64 lastId);

    // For the watching thread alone.
    Owner m_owner;
    std::optional<qint64> m_revision;
    std::optional<qint64> m_newestId;

    QSemaphore m_started;
    QSemaphore m_stopRequested;
    std::unique_ptr<QThread> m_thread;
};

} // namespace bridge

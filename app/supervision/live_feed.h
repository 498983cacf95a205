#pragma once

#include "guard/gateway/audit_reader.h"
#include "guard/gateway/owner.h"

#include <QObject>
#include <QSemaphore>

#include <memory>

class QThread;

namespace bridge {

// Watches the metadata database from a thread of its own, and tells of what any process does to it.
// It also keeps the audit log's index up to date. Nothing that happens after its construction is missed.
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
    void refused(int count, bridge::Code latest);

private:
    void watch();
    void pollRevision();
    void pollRecords();
    bool extendIndex();
    void reportRefusals(qint64 afterId, qint64 lastId);

    // For the watching thread alone.
    Owner m_owner;
    AuditReader m_reader;
    std::optional<qint64> m_revision;
    std::optional<qint64> m_newestId;
    qint64 m_indexedUpTo = 0;

    QSemaphore m_started;
    QSemaphore m_stopRequested;
    std::unique_ptr<QThread> m_thread;
};

} // namespace bridge

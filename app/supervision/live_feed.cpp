#include "app/supervision/live_feed.h"

#include <QThread>

namespace bridge {
namespace {

// Polling costs two reads of a cached page. File notifications would come before the commit is visible.
constexpr int feedIntervalMs = 75;

} // namespace

LiveFeed::LiveFeed(Workspace &workspace, QObject *parent)
    : QObject(parent), m_owner(workspace, Origin::Console), m_thread(QThread::create([this] { watch(); }))
{
    m_thread->start();
    m_started.acquire();
}

LiveFeed::~LiveFeed()
{
    m_stopRequested.release();
    m_thread->wait();
}

void LiveFeed::watch()
{
    // A read that fails is tried again at the next turn. The pages report the failures of their own reads.
    const auto poll = [this] {
        std::ignore = attempt([this] { pollRevision(); });
        std::ignore = attempt([this] { pollRecords(); });
    };
    poll();
    m_started.release();
    while (!m_stopRequested.tryAcquire(1, feedIntervalMs))
        poll();
}

void LiveFeed::pollRevision()
{
    const qint64 revision = m_owner.revision().value();
    if (revision == m_revision)
        return;
    const Settings settings = m_owner.settings().value();
    const bool isChange = std::exchange(m_revision, revision).has_value();
    QMetaObject::invokeMethod(this, [this, settings, isChange] {
        emit settingsChanged(settings);
        if (isChange)
            emit revisionChanged();
    });
}

void LiveFeed::pollRecords()
{
    const auto newest = m_owner.auditRecords({.afterId = m_newestId, .limit = 1}).value();
    const auto previousId = std::exchange(m_newestId, newest.empty() ? m_newestId.value_or(0) : newest.front().id);
    if (!previousId || previousId == m_newestId)
        return;
    QMetaObject::invokeMethod(this, &LiveFeed::recordsAdded);
    reportRefusals(*previousId, *m_newestId);
}

void LiveFeed::reportRefusals(qint64 afterId, qint64 lastId)
{
    auto refusals =
        m_owner.auditRecords({.status = Status::Rejected, .beforeId = lastId + 1, .afterId = afterId, .limit = 1000})
            .value();
    std::erase_if(refusals, [](const AuditRecord &record) { return record.origin == Origin::Console; });
    if (refusals.empty())
        return;
    QMetaObject::invokeMethod(this, [this, count = int(refusals.size()), latest = *refusals.front().problem] {
        emit refused(count, latest);
    });
}

} // namespace bridge

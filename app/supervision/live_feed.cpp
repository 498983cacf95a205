#include "app/supervision/live_feed.h"

#include <QThread>

namespace bridge {
namespace {

// Polling costs two reads of a cached page. File notifications would come before the commit is visible.
constexpr int feedIntervalMs = 75;

// The index grows by thousands of records at a time, so there is no need to look after each.
constexpr qint64 recordsBetweenIndexing = 512;

} // namespace

LiveFeed::LiveFeed(Workspace &workspace, QObject *parent)
    : QObject(parent),
      m_owner(workspace, Origin::Console),
      m_reader(workspace),
      m_thread(QThread::create([this] { watch(); }))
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
    while (!m_stopRequested.tryAcquire(1, extendIndex() ? 0 : feedIntervalMs))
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
    const auto previousId = std::exchange(m_newestId, m_reader.newestId().value());
    if (!previousId || previousId == m_newestId)
        return;
    QMetaObject::invokeMethod(this, &LiveFeed::recordsAdded);
    reportRefusals(*previousId, *m_newestId);
}

// Returns whether there may be more to do. Without the index, searching is only slower.
bool LiveFeed::extendIndex()
{
    if (m_newestId < m_indexedUpTo + recordsBetweenIndexing)
        return false;
    if (const Result<bool> extended = m_reader.extendIndex(); extended && *extended)
        return true;
    m_indexedUpTo = *m_newestId;
    return false;
}

void LiveFeed::reportRefusals(qint64 afterId, qint64 lastId)
{
    int count = 0;
    Code latest{};
    const auto tally = [&](const AuditRecord &record) {
        if (record.problem && record.origin != Origin::Console && count++ == 0)
            latest = record.problem->code();
    };
    m_reader.visit({.status = Status::Rejected, .beforeId = lastId + 1, .afterId = afterId, .limit = 10'000}, tally)
        .value();
    if (count > 0)
        QMetaObject::invokeMethod(this, [this, count, latest] { emit refused(count, latest); });
}

} // namespace bridge

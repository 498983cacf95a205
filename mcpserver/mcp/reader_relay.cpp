#include "mcpserver/mcp/reader_relay.h"

namespace bridge {
namespace {

constexpr int maxRunningJobs = 8;
constexpr std::chrono::milliseconds takeOverAfter{2};
// While jobs keep coming, the standby looks in by itself, which spares each job the cost of waking it.
constexpr std::chrono::milliseconds parkAfter{50};
// Past this, reading waits, and so the client's writing does.
constexpr qsizetype maxBacklogBytes = 64 * 1024 * 1024;
constexpr qsizetype jobOverheadBytes = 1024;

} // namespace

void ReaderRelay::run()
{
    Lock lock(m_mutex);
    readAndRun(lock);
    ++m_idleThreads;
    takeTurns(lock);
    lock.unlock();
    for (std::thread &thread : m_threads)
        thread.join();
}

void ReaderRelay::takeTurns(Lock &lock)
{
    while (standBy(lock)) {
        --m_idleThreads;
        readAndRun(lock);
        ++m_idleThreads;
    }
}

// Returns true once this thread is the reader, and false at the end of the input.
bool ReaderRelay::standBy(Lock &lock)
{
    m_wakeSpare.wait(lock, [this] { return m_ended || !m_hasStandby; });
    m_hasStandby = true;
    while (!m_ended) {
        const auto now = Clock::now();
        if (!m_hasReader && now >= m_readerLeftAt + takeOverAfter) {
            m_hasReader = true;
            m_hasStandby = false;
            m_wakeSpare.notify_one();
            return true;
        }
        if (now < m_readerLeftAt + parkAfter) {
            m_wakeStandby.wait_until(lock, (m_hasReader ? now : m_readerLeftAt) + takeOverAfter);
        } else {
            m_standbyIsParked = true;
            m_wakeStandby.wait(lock);
            m_standbyIsParked = false;
        }
    }
    return false;
}

// Returns when another thread has taken over, or at the end of the input.
void ReaderRelay::readAndRun(Lock &lock)
{
    while (true) {
        lock.unlock();
        std::optional<Job> job = m_readJob();
        lock.lock();
        if (!job) {
            m_ended = true;
            m_wakeStandby.notify_all();
            m_wakeSpare.notify_all();
            return;
        }
        if (m_running == maxRunningJobs) {
            m_backlogBytes += job->bytes + jobOverheadBytes;
            m_backlog.push_back(std::move(*job));
            m_backlogShrank.wait(lock, [this] { return m_backlogBytes < maxBacklogBytes; });
            continue;
        }
        stepAwayFromReading();
        runWithBacklog(lock, std::move(*job));
        if (std::exchange(m_hasReader, true))
            return;
    }
}

void ReaderRelay::stepAwayFromReading()
{
    m_hasReader = false;
    m_readerLeftAt = Clock::now();
    if (m_idleThreads == 0) {
        ++m_idleThreads;
        m_threads.emplace_back([this] {
            Lock lock(m_mutex);
            takeTurns(lock);
        });
    } else if (m_standbyIsParked) {
        m_wakeStandby.notify_one();
    }
}

void ReaderRelay::runWithBacklog(Lock &lock, Job job)
{
    ++m_running;
    while (true) {
        lock.unlock();
        std::exchange(job.run, {})();
        lock.lock();
        if (m_backlog.empty())
            break;
        job = std::move(m_backlog.front());
        m_backlog.pop_front();
        m_backlogBytes -= job.bytes + jobOverheadBytes;
        m_backlogShrank.notify_one();
    }
    --m_running;
}

} // namespace bridge

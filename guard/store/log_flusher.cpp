#include "guard/store/log_flusher.h"

#include <QFile>

#include <utility>

#ifdef Q_OS_WIN
#include <io.h>
#else
#include <unistd.h>
#endif

namespace bridge {

LogFlusher::~LogFlusher()
{
    {
        const std::scoped_lock lock(m_mutex);
        m_stopping = true;
    }
    m_changed.notify_one();
    if (m_thread.joinable())
        m_thread.join();
}

void LogFlusher::noteCommit()
{
    const std::scoped_lock lock(m_mutex);
    if (std::exchange(m_pending, true))
        return;
    if (m_thread.joinable())
        m_changed.notify_one();
    else
        m_thread = std::thread(&LogFlusher::work, this);
}

void LogFlusher::work()
{
    constexpr std::chrono::milliseconds gathering(50);
    std::unique_lock lock(m_mutex);
    for (;;) {
        m_changed.wait(lock, [this] { return m_pending || m_stopping; });
        if (!m_pending)
            return;
        m_changed.wait_for(lock, gathering, [this] { return m_stopping; });
        m_pending = false;
        lock.unlock();
        flush();
        lock.lock();
    }
}

// SQLite keeps no locks on the log itself, so opening and closing it here breaks none. If the log is gone, its
// contents were flushed into the database.
void LogFlusher::flush() const
{
    QFile log(m_logPath);
    if (!log.open(QIODevice::ReadWrite | QIODevice::ExistingOnly))
        return;
#ifdef Q_OS_WIN
    const int status = _commit(log.handle());
#else
    const int status = ::fsync(log.handle());
#endif
    if (status != 0)
        qWarning("The audit log could not be flushed to the disk: %s", qPrintable(qt_error_string()));
}

} // namespace bridge

#pragma once

#include <QString>

#include <condition_variable>
#include <mutex>
#include <thread>

namespace bridge {

// Brings commits to the disk within 100 ms, beside the replies rather than before them: a flush takes a hundred
// times as long as a commit.
class LogFlusher {
public:
    explicit LogFlusher(const QString &databasePath) : m_logPath(databasePath + "-wal") {}
    ~LogFlusher();
    Q_DISABLE_COPY_MOVE(LogFlusher)

    void noteCommit();

private:
    void work();
    void flush() const;

    QString m_logPath;
    std::mutex m_mutex;
    std::condition_variable m_changed;
    bool m_pending = false;
    bool m_stopping = false;
    std::thread m_thread;
};

} // namespace bridge

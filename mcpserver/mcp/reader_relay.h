#pragma once

#include <QtGlobal>

#include <chrono>
#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>
#include <optional>
#include <thread>
#include <vector>

namespace bridge {

// Runs each job on the thread that read it, because handing it to another would take as long as a typical query.
// When a job turns out to be slow, a standby thread takes over the reading.
class ReaderRelay {
public:
    struct Job {
        std::function<void()> run;
        qsizetype bytes = 0; // What it holds while it waits.
    };

    // Blocks until there is a job, or the input has ended. Called by one thread at a time.
    using ReadJob = std::function<std::optional<Job>()>;

    explicit ReaderRelay(ReadJob readJob) : m_readJob(std::move(readJob)) {}

    // Returns when the input has ended and every job has run.
    void run();

private:
    using Clock = std::chrono::steady_clock;
    using Lock = std::unique_lock<std::mutex>;

    void takeTurns(Lock &lock);
    bool standBy(Lock &lock);
    void readAndRun(Lock &lock);
    void stepAwayFromReading();
    void runWithBacklog(Lock &lock, Job job);

    ReadJob m_readJob;

    std::mutex m_mutex;
    std::condition_variable m_wakeStandby;
    std::condition_variable m_wakeSpare;
    std::condition_variable m_backlogShrank;
    std::vector<std::thread> m_threads;
    std::deque<Job> m_backlog;
    qsizetype m_backlogBytes = 0;
    int m_running = 0;
    int m_idleThreads = 0; // The standby and the spare ones.
    bool m_hasReader = true;
    bool m_hasStandby = false;
    bool m_standbyIsParked = false;
    bool m_ended = false;
    Clock::time_point m_readerLeftAt;
};

} // namespace bridge

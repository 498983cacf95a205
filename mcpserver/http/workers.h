#pragma once

#include <QThreadPool>

#include <functional>
#include <list>
#include <mutex>

namespace bridge {

// Runs blocking work on a bounded number of threads, and queues the rest.
class Workers {
public:
    explicit Workers(int threads) { m_pool.setMaxThreadCount(threads); }

    // Cancels all the work and waits for it. What was still queued runs too, so that it is audited.
    ~Workers();
    Q_DISABLE_COPY_MOVE(Workers)

    void run(std::function<void()> work, std::function<void()> cancel);

private:
    std::mutex m_mutex;
    std::list<std::function<void()>> m_cancellers;
    QThreadPool m_pool;
};

} // namespace bridge

#pragma once

#include "guard/core/result.h"

#include <atomic>
#include <chrono>

namespace bridge {

// Set from any thread to stop one piece of work.
class Cancellation {
public:
    void cancel() { m_cancelled.store(true, std::memory_order_relaxed); }
    bool isCancelled() const { return m_cancelled.load(std::memory_order_relaxed); }

private:
    std::atomic<bool> m_cancelled = false;
};

// When work on a source has to stop: at its time limit, or on cancellation.
class Deadline {
public:
    using Clock = std::chrono::steady_clock;

    Deadline(std::chrono::milliseconds limit, const Cancellation &cancellation)
        : m_limit(limit), m_end(Clock::now() + limit), m_cancellation(&cancellation)
    {
    }

    bool isCancelled() const { return m_cancellation->isCancelled(); }
    bool hasPassed() const { return isCancelled() || Clock::now() >= m_end; }

    // This deadline, or one `limit` from now if that comes sooner.
    Deadline within(std::chrono::milliseconds limit) const
    {
        Deadline sooner = *this;
        sooner.m_end = std::min(m_end, Clock::now() + limit);
        return sooner;
    }

    Problem problem() const
    {
        return isCancelled() ? Problem{Reason::Cancelled}
                             : Problem{Reason::Timeout, {QString::number(m_limit.count())}};
    }

private:
    std::chrono::milliseconds m_limit;
    Clock::time_point m_end;
    const Cancellation *m_cancellation;
};

} // namespace bridge

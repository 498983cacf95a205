#pragma once

#include <chrono>
#include <deque>
#include <mutex>
#include <optional>

namespace bridge {

// Admits so many calls in any one minute. Safe in any thread.
class RateLimiter {
public:
    using Clock = std::chrono::steady_clock;

    // Nothing if the call is admitted, or else how long to wait. A limit of 0 admits all.
    std::optional<std::chrono::seconds> admit(int callsPerMinute, Clock::time_point now);

private:
    std::mutex m_mutex;
    std::deque<Clock::time_point> m_admitted;
};

} // namespace bridge

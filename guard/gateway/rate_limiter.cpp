#include "guard/gateway/rate_limiter.h"

namespace bridge {

std::optional<std::chrono::seconds> RateLimiter::admit(int callsPerMinute, Clock::time_point now)
{
    constexpr std::chrono::minutes window(1);
    if (callsPerMinute == 0)
        return std::nullopt;

    const std::scoped_lock lock(m_mutex);
    while (!m_admitted.empty() && m_admitted.front() + window <= now)
        m_admitted.pop_front();
    if (std::ssize(m_admitted) >= callsPerMinute)
        return std::chrono::ceil<std::chrono::seconds>(m_admitted.end()[-callsPerMinute] + window - now);
    m_admitted.push_back(now);
    return std::nullopt;
}

} // namespace bridge

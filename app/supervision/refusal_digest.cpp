#include "app/supervision/refusal_digest.h"

namespace bridge {

RefusalDigest::RefusalDigest(std::chrono::milliseconds gathering, std::chrono::milliseconds quiet)
    : m_gathering(gathering)
{
    m_timer.setSingleShot(true);
    connect(&m_timer, &QTimer::timeout, this, [this, quiet] {
        if (m_count == 0)
            return;
        m_timer.start(quiet);
        emit due(std::exchange(m_count, 0), m_latest);
    });
}

void RefusalDigest::add(int count, Code latest)
{
    m_count += count;
    m_latest = latest;
    if (!m_timer.isActive())
        m_timer.start(m_gathering);
}

} // namespace bridge

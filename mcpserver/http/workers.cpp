#include "mcpserver/http/workers.h"

namespace bridge {

Workers::~Workers()
{
    std::unique_lock lock(m_mutex);
    for (const auto &cancel : m_cancellers)
        cancel();
    lock.unlock();
    m_pool.waitForDone();
}

void Workers::run(std::function<void()> work, std::function<void()> cancel)
{
    std::unique_lock lock(m_mutex);
    const auto entry = m_cancellers.insert(m_cancellers.end(), std::move(cancel));
    lock.unlock();
    m_pool.start([this, entry, work = std::move(work)] {
        work();
        const std::lock_guard finished(m_mutex);
        m_cancellers.erase(entry);
    });
}

} // namespace bridge

#pragma once

#include "guard/gateway/gateway.h"

#include <condition_variable>
#include <functional>
#include <mutex>
#include <thread>

namespace bridge {

// The gateway's tools as MCP lists them, and word of their changes. Safe in any thread.
class ToolList {
public:
    // Reports changes for as long as it lives.
    class Watch {
    public:
        // `greet` runs at once and before any `changed`, and no change after it is missed.
        Watch(ToolList &list, const std::function<void()> &greet, std::function<void()> changed);
        ~Watch();
        Q_DISABLE_COPY_MOVE(Watch)

    private:
        friend class ToolList;

        ToolList &m_list;
        std::function<void()> m_changed;
        QByteArray m_seen;
    };

    explicit ToolList(Gateway &gateway) : m_gateway(gateway) {}
    ~ToolList();
    Q_DISABLE_COPY_MOVE(ToolList)

    // A JSON array.
    Result<QByteArray> encoded();

private:
    void pollForChanges();

    Gateway &m_gateway;

    std::mutex m_cacheMutex;
    std::vector<ToolDefinition> m_definitions;
    QByteArray m_encoded = "[]";

    std::mutex m_watchMutex;
    std::condition_variable m_wakePoller;
    std::vector<Watch *> m_watches;
    bool m_closing = false;
    std::thread m_poller;
};

} // namespace bridge

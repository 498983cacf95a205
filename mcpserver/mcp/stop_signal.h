#pragma once

#include <QtGlobal>

#include <functional>
#include <thread>

namespace bridge {

// While it lives, a request to end the process (SIGTERM, SIGINT, SIGHUP, or a console's Ctrl+C) calls `stop` on
// another thread instead, so that calls in flight are still audited. SIGPIPE is ignored. One at a time.
class StopSignal {
public:
    explicit StopSignal(std::function<void()> stop);
    ~StopSignal();
    Q_DISABLE_COPY_MOVE(StopSignal)

#ifndef Q_OS_WIN
private:
    std::thread m_listener;
#endif
};

} // namespace bridge

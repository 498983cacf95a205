#include "mcpserver/mcp/stop_signal.h"

#ifdef Q_OS_WIN
#include <mutex>
#include <windows.h>
#else
#include <array>
#include <cerrno>
#include <csignal>
#include <unistd.h>
#endif

namespace bridge {
namespace {

// If stopping hangs, as on a stdout that nobody drains, the process ends after this long all the same.
constexpr unsigned graceSeconds = 10;

} // namespace

#ifdef Q_OS_WIN

namespace {

std::mutex stopMutex;
std::function<void()> stopAction;

BOOL WINAPI onConsoleEvent(DWORD /*event*/)
{
    if (const std::lock_guard lock(stopMutex); stopAction)
        stopAction();
    Sleep(graceSeconds * 1000); // Windows ends the process when this returns.
    return FALSE;
}

} // namespace

StopSignal::StopSignal(std::function<void()> stop)
{
    stopAction = std::move(stop);
    SetConsoleCtrlHandler(onConsoleEvent, TRUE);
}

StopSignal::~StopSignal()
{
    const std::lock_guard lock(stopMutex);
    stopAction = {};
}

#else

namespace {

enum class Wake : char { Stop, Leave };

// Never closed, and the handlers stay: a second signal must not cut short the end that the first began.
std::array<int, 2> signalPipe{};

void wakeListener(Wake reason)
{
    [[maybe_unused]] const ssize_t written = write(signalPipe[1], &reason, 1);
}

void onStopSignal(int /*signal*/)
{
    const int interruptedErrno = errno;
    alarm(graceSeconds);
    wakeListener(Wake::Stop);
    errno = interruptedErrno;
}

} // namespace

StopSignal::StopSignal(std::function<void()> stop)
{
    if (pipe(signalPipe.data()) != 0)
        qFatal("Too many files are open.");
    m_listener = std::thread([stop = std::move(stop)] {
        Wake reason{};
        if (read(signalPipe[0], &reason, 1) == 1 && reason == Wake::Stop)
            stop();
    });

    struct sigaction action {};
    action.sa_handler = onStopSignal;
    action.sa_flags = SA_RESTART;
    for (const int number : {SIGTERM, SIGINT, SIGHUP}) {
        // What the parent chose to ignore, as nohup does, stays ignored.
        struct sigaction inherited {};
        sigaction(number, nullptr, &inherited);
        if (inherited.sa_handler != SIG_IGN)
            sigaction(number, &action, nullptr);
    }
    std::signal(SIGPIPE, SIG_IGN);
}

StopSignal::~StopSignal()
{
    wakeListener(Wake::Leave);
    m_listener.join();
}

#endif

} // namespace bridge

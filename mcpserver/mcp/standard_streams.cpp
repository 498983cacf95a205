#include "mcpserver/mcp/standard_streams.h"

#ifdef Q_OS_WIN
#include <windows.h>
#else
#include <cerrno>
#include <sys/select.h>
#include <unistd.h>
#endif

namespace bridge {

#ifdef Q_OS_WIN

// The handles are used directly, so the C runtime's text mode never sees the bytes.

StandardInput::StandardInput() = default;
StandardInput::~StandardInput() = default;

qsizetype StandardInput::read(std::span<char> buffer)
{
    m_reading = true;
    DWORD count = 0;
    if (!m_interrupted)
        ReadFile(GetStdHandle(STD_INPUT_HANDLE), buffer.data(), DWORD(buffer.size()), &count, nullptr);
    m_reading = false;
    return count;
}

void StandardInput::interrupt()
{
    m_interrupted = true;
    // A read that is only about to begin cannot be cancelled yet.
    while (m_reading) {
        CancelIoEx(GetStdHandle(STD_INPUT_HANDLE), nullptr);
        Sleep(1);
    }
}

bool writeStandardOutput(QByteArrayView bytes)
{
    while (!bytes.isEmpty()) {
        DWORD count = 0;
        if (!WriteFile(GetStdHandle(STD_OUTPUT_HANDLE), bytes.data(), DWORD(bytes.size()), &count, nullptr))
            return false;
        bytes = bytes.sliced(count);
    }
    return true;
}

#else

// select, because macOS cannot poll a terminal. A parent may have left either stream non-blocking.

StandardInput::StandardInput()
{
    if (pipe(m_wakePipe.data()) != 0 || m_wakePipe[0] >= FD_SETSIZE)
        qFatal("Too many files are open.");
}

StandardInput::~StandardInput()
{
    for (const int end : m_wakePipe)
        close(end);
}

qsizetype StandardInput::read(std::span<char> buffer)
{
    while (!m_interrupted) {
        fd_set readable;
        FD_ZERO(&readable);
        FD_SET(STDIN_FILENO, &readable);
        FD_SET(m_wakePipe[0], &readable);
        if (select(m_wakePipe[0] + 1, &readable, nullptr, nullptr, nullptr) > 0) {
            const ssize_t count = m_interrupted ? 0 : ::read(STDIN_FILENO, buffer.data(), buffer.size());
            if (count >= 0)
                return count;
        }
        if (errno != EINTR && errno != EAGAIN)
            break;
    }
    return 0;
}

void StandardInput::interrupt()
{
    if (!m_interrupted.exchange(true)) [[maybe_unused]]
        const ssize_t written = write(m_wakePipe[1], "", 1);
}

bool writeStandardOutput(QByteArrayView bytes)
{
    while (!bytes.isEmpty()) {
        const ssize_t count = write(STDOUT_FILENO, bytes.data(), size_t(bytes.size()));
        if (count >= 0) {
            bytes = bytes.sliced(count);
        } else if (errno == EAGAIN) {
            fd_set writable;
            FD_ZERO(&writable);
            FD_SET(STDOUT_FILENO, &writable);
            select(STDOUT_FILENO + 1, nullptr, &writable, nullptr, nullptr);
        } else if (errno != EINTR) {
            return false;
        }
    }
    return true;
}

#endif

} // namespace bridge

#pragma once

#include <QByteArrayView>

#include <array>
#include <atomic>
#include <span>

namespace bridge {

// The bytes of stdin, unbuffered and untranslated.
class StandardInput {
public:
    StandardInput();
    ~StandardInput();
    Q_DISABLE_COPY_MOVE(StandardInput)

    // Blocks until there is something to read. Returns 0 at the end, and once it is interrupted.
    qsizetype read(std::span<char> buffer);

    // From any thread.
    void interrupt();
    bool isInterrupted() const { return m_interrupted; }

private:
    std::atomic<bool> m_interrupted = false;
#ifdef Q_OS_WIN
    std::atomic<bool> m_reading = false;
#else
    std::array<int, 2> m_wakePipe{};
#endif
};

// Writes all of the bytes to stdout, unbuffered and untranslated. False if nobody reads it any more.
bool writeStandardOutput(QByteArrayView bytes);

} // namespace bridge

#include "mcpserver/mcp/reader_relay.h"
#include "tests/support/test_registry.h"

#include <QSemaphore>
#include <QTest>

#include <atomic>

using namespace bridge;
using namespace std::chrono_literals;

class ReaderRelayTest : public QObject {
    Q_OBJECT

    using MaybeJob = std::optional<ReaderRelay::Job>;

private slots:
    void runsEachJobOnceOnTheThreadThatReadIt()
    {
        constexpr int jobs = 2000;
        int read = 0;
        std::atomic<int> ran = 0;
        std::atomic<int> moved = 0;
        std::atomic<int> pending = 0;
        ReaderRelay([&]() -> MaybeJob {
            if (read == jobs)
                return std::nullopt;
            const bool slow = ++read % 100 == 0;
            while (pending > 2) // So that none has to queue.
                std::this_thread::yield();
            ++pending;
            return ReaderRelay::Job{[&, slow, reader = std::this_thread::get_id()] {
                std::this_thread::sleep_for(slow ? 5ms : 0ms);
                moved += reader == std::this_thread::get_id() ? 0 : 1;
                ++ran;
                --pending;
            }};
        }).run();
        QCOMPARE(ran, jobs);
        QCOMPARE(moved, 0);
    }

    void readsOnWhileTheMostJobsRun()
    {
        constexpr int jobs = 50;
        QSemaphore gate;
        int read = 0;
        int begunAtEnd = 0;
        std::atomic<int> begun = 0;
        ReaderRelay([&]() -> MaybeJob {
            if (read == 3)
                std::this_thread::sleep_for(100ms); // The standby parks.
            if (read++ < jobs) {
                return ReaderRelay::Job{[&] {
                    ++begun;
                    gate.acquire();
                }};
            }
            while (begun < 8)
                std::this_thread::yield();
            begunAtEnd = begun;
            gate.release(jobs);
            return std::nullopt;
        }).run();
        QCOMPARE(begunAtEnd, 8);
        QCOMPARE(begun, jobs);
    }

    void stopsReadingWhileTheBacklogIsFull()
    {
        constexpr int jobs = 100;
        constexpr int running = 8;
        constexpr int fitInBacklog = 16;
        QSemaphore gate;
        std::atomic<int> read = 0;
        std::thread relay([&] {
            ReaderRelay([&]() -> MaybeJob {
                if (read == jobs)
                    return std::nullopt;
                ++read;
                return ReaderRelay::Job{[&] { gate.acquire(); }, 4 * 1024 * 1024};
            }).run();
        });
        const bool filled = QTest::qWaitFor([&] { return read >= running + fitInBacklog; }, 30'000);
        std::this_thread::sleep_for(50ms);
        const int readWhileFull = read;
        gate.release(jobs);
        relay.join();
        QVERIFY(filled);
        QCOMPARE(readWhileFull, running + fitInBacklog);
        QCOMPARE(read, jobs);
    }
};

BRIDGE_TEST(ReaderRelayTest)
#include "reader_relay_test.moc"

#include "app/core/job.h"
#include "tests/support/test_registry.h"

#include <QSemaphore>
#include <QTest>
#include <QThread>

namespace bridge {

class JobTest : public QObject {
    Q_OBJECT

    static void settle()
    {
        Job::waitForAll();
        QCoreApplication::processEvents();
    }

private slots:
    void worksElsewhereAndAnswersHere()
    {
        Job job;
        QThread *worker = nullptr;
        QThread *receiver = nullptr;
        job.run([] { return QThread::currentThread(); },
                [&](QThread *ranOn) {
                    worker = ranOn;
                    receiver = QThread::currentThread();
                });
        QVERIFY(job.isRunning());
        settle();
        QVERIFY(worker && worker != thread());
        QCOMPARE(receiver, thread());
        QVERIFY(!job.isRunning());
    }

    void newerWorkCancelsOlderAndDropsItsAnswer()
    {
        Job job;
        QSemaphore started;
        QList<int> answers;
        const auto untilCancelled = [&](const Cancellation &cancellation) {
            started.release();
            while (!cancellation.isCancelled())
                QThread::msleep(1);
            return 1;
        };
        job.run(untilCancelled, [&](int answer) { answers << answer; });
        started.acquire();
        job.run([] { return 2; }, [&](int answer) { answers << answer; });
        settle();
        QCOMPARE(answers, QList{2});
    }

    void nothingArrivesAfterDestruction()
    {
        bool answered = false;
        {
            Job job;
            job.run([] { return true; }, [&](bool answer) { answered = answer; });
            Job::waitForAll();
        }
        settle();
        QVERIFY(!answered);
    }
};

BRIDGE_TEST(JobTest)

} // namespace bridge

#include "job_test.moc"

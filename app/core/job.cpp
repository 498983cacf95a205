#include "app/core/job.h"

#include <QCoreApplication>
#include <QThreadPool>

namespace bridge {
namespace {

// Jobs mostly wait for files and processes, so a slow one must not hold up the rest on a small machine.
class JobPool : public QThreadPool {
public:
    JobPool() { setMaxThreadCount(8); }
};

JobPool &jobPool()
{
    static JobPool pool;
    return pool;
}

} // namespace

void Job::start(std::function<Delivery(const Cancellation &)> work)
{
    cancel();
    m_current = std::make_shared<Cancellation>();
    jobPool().start([this, ticket = m_current, work = std::move(work)] {
        if (ticket->isCancelled())
            return;
        auto deliver = [this, ticket, delivery = work(*ticket)] {
            if (ticket->isCancelled()) // Then `this` may be gone.
                return;
            m_current.reset();
            delivery();
        };
        QMetaObject::invokeMethod(qApp, std::move(deliver), Qt::QueuedConnection);
    });
}

void Job::cancel()
{
    if (m_current)
        m_current->cancel();
    m_current.reset();
}

void Job::waitForAll()
{
    jobPool().waitForDone();
}

} // namespace bridge

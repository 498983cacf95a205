#pragma once

#include "guard/core/cancellation.h"

#include <functional>
#include <memory>

namespace bridge {

// Runs one kind of work off the UI thread, and delivers only the newest answer. Keep it as a member of the object
// that `done` touches: no answer arrives once it is destroyed. `work` may outlive that object, so it captures
// values, and the AppState, but never `this`.
class Job {
public:
    Job() = default;
    ~Job() { cancel(); }
    Q_DISABLE_COPY_MOVE(Job)

    // `work` takes nothing or a const Cancellation &. `done` takes what it returns, on the UI thread.
    template <typename Work, typename Receive>
    void run(Work work, Receive done)
    {
        start([work = std::move(work), done = std::move(done)](const Cancellation &cancellation) -> Delivery {
            if constexpr (std::is_invocable_v<Work, const Cancellation &>)
                return [done, answer = work(cancellation)]() mutable { done(std::move(answer)); };
            else
                return [done, answer = work()]() mutable { done(std::move(answer)); };
        });
    }

    // Asks the work to stop, and drops its answer.
    void cancel();
    bool isRunning() const { return m_current != nullptr; }

    // Blocks until the work of every job has ended.
    static void waitForAll();

private:
    using Delivery = std::function<void()>;

    void start(std::function<Delivery(const Cancellation &)> work);

    std::shared_ptr<Cancellation> m_current;
};

} // namespace bridge

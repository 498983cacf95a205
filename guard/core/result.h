#pragma once

#include "guard/core/problem.h"

#include <exception>
#include <type_traits>
#include <variant>

namespace bridge {

// Carries a Problem up through the guard's own code. Gateway, Owner and Workspace return it as a Result.
class Failure : public std::exception {
public:
    explicit Failure(Problem problem) : m_problem(std::move(problem)) {}

    const Problem &problem() const { return m_problem; }
    const char *what() const noexcept override { return "bridge::Failure"; }

private:
    Problem m_problem;
};

[[noreturn]] inline void fail(Reason reason, QStringList details = {})
{
    throw Failure({reason, std::move(details)});
}

struct Done {};

// A value, or the problem that stood in its way. Asking a failed one for its value throws Failure.
template <typename Value = Done>
class [[nodiscard]] Result {
public:
    Result(Value value) : m_state(std::move(value)) {}
    Result(Problem problem) : m_state(std::move(problem)) {}

    explicit operator bool() const { return std::holds_alternative<Value>(m_state); }
    const Problem &problem() const { return std::get<Problem>(m_state); }

    const Value &value() const &
    {
        throwIfFailed();
        return std::get<Value>(m_state);
    }
    Value value() &&
    {
        throwIfFailed();
        return std::get<Value>(std::move(m_state));
    }
    const Value &operator*() const & { return value(); }
    const Value *operator->() const { return &value(); }

private:
    void throwIfFailed() const
    {
        if (!*this)
            throw Failure(problem());
    }

    std::variant<Value, Problem> m_state;
};

// Runs `work`, and returns what it gives or the Failure that it throws.
template <typename Work, typename Value = std::invoke_result_t<Work>>
Result<std::conditional_t<std::is_void_v<Value>, Done, Value>> attempt(Work &&work)
{
    try {
        if constexpr (std::is_void_v<Value>) {
            work();
            return Done{};
        } else {
            return work();
        }
    } catch (const Failure &failure) {
        return failure.problem();
    }
}

} // namespace bridge

#pragma once

#include <mutex>

#include "harness/cases/case.hpp"
#include "harness/cases/rules.hpp"

namespace swanlake {

// The tests that `judge` runs, made no sooner than they are asked for, from any thread.
class BuiltInTests {
public:
    BuiltInTests(std::uint64_t seed, const Rules& rules, int jobs)
        : seed_(seed), rules_(rules), jobs_(jobs) {}

    // At full size, those with the answer 0 have their places even where they do not count.
    [[nodiscard]] std::size_t places() const { return count(every_lake); }
    [[nodiscard]] std::size_t counting() const { return count(rules_); }
    [[nodiscard]] Case at(std::size_t place) const;

private:
    [[nodiscard]] std::size_t count(const Rules& admitting) const;
    // Under a lower bound, which tests there are is known only once all are made.
    [[nodiscard]] const std::vector<Case>& bounded() const;

    std::uint64_t seed_;
    Rules rules_;
    int jobs_;
    mutable std::mutex mutex_;
    mutable std::vector<Case> bounded_;
};

}  // namespace swanlake

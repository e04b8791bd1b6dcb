#pragma once

#include <array>
#include <cstdint>
#include <mutex>
#include <optional>
#include <vector>

#include "cases/case.hpp"
#include "solvers/counted/counted.hpp"

namespace swanlake {

// Answers on which programs slip, and which any set of tests should have if they fit.
inline constexpr std::array edge_answers{1, 2, 127, 128, 255, 256};

// A lean set, for a subtask that is not the last, has only those large tests that faults need.
enum class Breadth : std::uint8_t { full, lean };

// The built-in tests, samples first, then by size. Each has a purpose and an answer. Under a lower
// bound they are scaled down, and then topped up to reject every fault that can still show.
[[nodiscard]] std::vector<Case> test_set(std::uint64_t seed, const Rules& rules, int jobs = 1,
                                         Breadth breadth = Breadth::full);

[[nodiscard]] bool is_sample(const Case& test);

// Of full size.
[[nodiscard]] std::size_t test_count(const Rules& rules = every_lake);

// Which faults can show within a bound, and on what.

// Such a fault is right but slow, so the bound at which it shows depends on the time limit.
[[nodiscard]] bool is_only_slow(const Fault& fault);

// A lake that counts and exposes the fault, with its answer; nothing if we know of none. A slow
// fault is run to find out, and shows only if it takes half as long again as the limit.
[[nodiscard]] std::optional<Case> killer_within(const Fault& fault, const Rules& rules,
                                                const Limits& limits = {});

// Whether it is of the same family as the fault's own killer.
[[nodiscard]] bool is_like_killer(const Case& test, const Fault& fault);

// By counted work, under the problem's own limits.
[[nodiscard]] bool exposes(const Case& test, const Fault& fault);
[[nodiscard]] bool any_exposes(const std::vector<Case>& tests, const Fault& fault);

// The recipe with sides of at most `bound`, and an answer in proportion. Nothing if its shape needs
// more room.
[[nodiscard]] std::optional<Recipe> fitted(Recipe recipe, int bound);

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

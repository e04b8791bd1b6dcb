#pragma once

#include <algorithm>

#include "solvers/wrong/fault.hpp"

namespace swanlake {

inline constexpr int least_bound = 2;  // of a side, under which there is no room for two swans

// Which lakes count as tests. Whatever depends on that asks here.
struct Rules {
    int largest_side = side_limit;
    bool allow_zero = false;

    // The side that the tests should reach: the problem's own limit, unless a setter has lowered
    // it.
    [[nodiscard]] int bound() const { return std::min(largest_side, judge_side_limit); }
    [[nodiscard]] bool is_full_size() const { return bound() == judge_side_limit; }

    [[nodiscard]] bool admits(Size size) const {
        return std::max(size.rows, size.cols) <= largest_side;
    }
    [[nodiscard]] bool admits_answer(Day answer) const { return answer > 0 || allow_zero; }
    // Whether a full-size lake that counts can show the fault. For less, see killer_within().
    [[nodiscard]] bool can_expose(const Fault& fault) const {
        return fault.trait != Trait::only_at_zero || admits_answer(0);
    }
};

inline constexpr Rules every_lake{.allow_zero = true};

// Points for passing all tests of a group, whose sides are at most `largest_side`.
struct Subtask {
    int largest_side = 0;
    int points = 0;

    [[nodiscard]] Rules within(Rules rules) const {
        rules.largest_side = largest_side;
        return rules;
    }
};

}  // namespace swanlake

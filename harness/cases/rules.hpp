#pragma once

#include <algorithm>

#include "solvers/wrong/fault.hpp"

namespace swanlake {

// Which lakes count as tests. Whatever depends on that asks here.
struct Rules {
    int largest_side = side_limit;
    bool allow_zero = false;

    [[nodiscard]] bool admits(Size size) const {
        return std::max(size.rows, size.cols) <= largest_side;
    }
    [[nodiscard]] bool admits_answer(Day answer) const { return answer > 0 || allow_zero; }
    // Whether a lake that counts can show the fault.
    [[nodiscard]] bool can_expose(const Fault& fault) const {
        return fault.trait != Trait::only_at_zero || admits_answer(0);
    }
};

inline constexpr Rules every_lake{.allow_zero = true};

}  // namespace swanlake

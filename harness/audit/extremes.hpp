#pragma once

#include <variant>
#include <vector>

#include "harness/cases/case.hpp"
#include "harness/cases/rules.hpp"

namespace swanlake {

// One side at the bound, and the other from 2 to a tenth of it.
enum class Lopsided : std::uint8_t { tall, wide };

// A size, a shape, a swan in a corner of a full-size lake, or an answer.
using Extreme = std::variant<Size, Lopsided, Cell, Day>;

// Those within the rules that none of these lakes reaches. Each lake has its answer.
[[nodiscard]] std::vector<Extreme> extremes_missing(const std::vector<Case>& tests,
                                                    const Rules& rules);

}  // namespace swanlake

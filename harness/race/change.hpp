#pragma once

#include <cstdint>
#include <span>

#include "harness/race/timing.hpp"

// Whether an entrant's time has changed between two races. docs/compare.md has the method.
namespace swanlake {

// All three are natural logarithms of ratios of time.
struct Estimate {
    double shift = 0;  // from before to after, with the machine's drift taken out
    double error = 0;  // its standard error, from the scatter of the samples
    double bias = 0;   // what the drift may have left in it, however many samples there are
};

// Neither may be empty.
[[nodiscard]] Estimate estimate_shift(const Samples& before, const Samples& after);

// Of one entrant, over at least one lake.
[[nodiscard]] Estimate mean_of(std::span<const Estimate> lakes);

enum class Trend : std::uint8_t { same, faster, slower };

struct Change {
    double ratio = 1;  // after over before
    double noise = 1;  // a ratio up to this, or down to its inverse, is no change
    Trend trend = Trend::same;
};

// The more estimates are judged together, the further one may stray by chance.
[[nodiscard]] Change judge_change(const Estimate& estimate, std::size_t judged_together);

}  // namespace swanlake

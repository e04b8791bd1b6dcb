#pragma once

#include "harness/explain/findings.hpp"
#include "harness/explain/inquiry.hpp"

// Where a program is while it runs. Both need its code.
namespace swanlake {

// The loop that it has entered once and is still going round after millions of steps, on the
// failing lake.
[[nodiscard]] std::optional<BadLine> endless_loop(const Inquiry& inquiry);

// From samples of a run of so many seconds.
[[nodiscard]] std::optional<HotSpot> hot_spot(const Inquiry& inquiry, const Lake& lake,
                                              double seconds);

}  // namespace swanlake

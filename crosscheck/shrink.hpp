#pragma once

#include <functional>

#include "lake/lake.hpp"

namespace swanlake {

// Drops rows and columns, freezes water and moves swans for as long as the lake `still_fails`,
// until no such step does or the time is up. Each step lowers the cells, or else the water, or
// else the swans' coordinates, so it ends.
[[nodiscard]] Lake shrink(Lake lake, const std::function<bool(const Lake&)>& still_fails,
                          double seconds);

}  // namespace swanlake

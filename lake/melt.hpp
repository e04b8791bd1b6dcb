#pragma once

#include "lake/grid.hpp"
#include "lake/lake.hpp"

namespace swanlake {

// The rule itself: all ice that shares an edge with water melts at once.
[[nodiscard]] Surface melt_one_day(const Surface& surface);
[[nodiscard]] Lake melt_one_day(const Lake& lake);

inline constexpr Day never = 1 << 28;

// The day from which each cell is water: its distance from the nearest water, or `never`.
[[nodiscard]] Grid<Day> melt_days(const Surface& surface);

[[nodiscard]] Day latest(const Grid<Day>& days);

// The first day on which a swan at `from` reaches each cell, if cells are water from `days` on.
[[nodiscard]] Grid<Day> reach_days(const Grid<Day>& days, Cell from);

}  // namespace swanlake

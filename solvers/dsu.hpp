#pragma once

#include "lake/lake.hpp"

namespace swanlake::dsu {

// Idea:    Keep the pools as disjoint sets. A cell that melts joins the water beside it.
// Why:     An edge opens on the day that the later of its two cells melts, and is joined then.
//          So after each day, the sets are exactly that day's pools.
// Time:    O(rows * cols), nearly: union by size with path compression.
// Memory:  O(rows * cols): a parent and a state for each cell, and the cells of two days.
[[nodiscard]] Day solve(const Lake& lake);

}  // namespace swanlake::dsu

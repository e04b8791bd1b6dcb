#pragma once

#include "lake/lake.hpp"

namespace swanlake::naive {

// Idea:    The statement, literally. Each day, search from the first swan from scratch, then
//          scan the whole lake for ice beside water.
// Why:     Melting reads today's lake and writes tomorrow's, so all ice melts at once.
// Time:    O(rows * cols * days).
// Memory:  O(rows * cols): two copies of the grid and the search's queue.
[[nodiscard]] Day solve(const Lake& lake);

}  // namespace swanlake::naive

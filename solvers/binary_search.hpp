#pragma once

#include "lake/lake.hpp"

namespace swanlake::binary_search {

// Idea:    A cell melts on the day of its distance from water, which sweeps give. Then
//          bisect on the day, with a flood over the cells that are water by then.
// Why:     Water never refreezes, so swans that can meet on one day can meet on every later one,
//          and they can when the last ice is gone.
// Time:    O(rows * cols * log(rows + cols)).
// Memory:  O(rows * cols): a day and a flag for each cell.
[[nodiscard]] Day solve(const Lake& lake);

}  // namespace swanlake::binary_search

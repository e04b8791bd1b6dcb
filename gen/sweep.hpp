#pragma once

#include "gen/recipe.hpp"

// Lakes whose answer depends on one chosen size, answer or place, for `stress` to go through them
// all. No `gen` command makes those that are no Recipe, so they may change between releases.
namespace swanlake {

// A thin lake with one route, one cell wide, that runs from the first column to the last and back.
// It is a chain of ponds, and the loss of one step of it makes the swans meet later.
[[nodiscard]] Generated there_and_back(int cols, Rng& rng);

inline constexpr Day latest_thin_answer = 754;  // in 1500 by 12 cells

// As thin as the answer allows, which is 1 to 1499.
[[nodiscard]] Recipe with_answer(Day answer, Rng& rng);

// A lake whose text has a line end as its `bytes`th byte; with `last`, the text ends there. It is
// solid ice, where a line end that is read as water shows, or has one route through all its rows,
// where a lost cell does. Nothing if no size does that.
[[nodiscard]] std::optional<Recipe> with_line_end_at(int bytes, bool last, Rng& rng);

}  // namespace swanlake

#pragma once

#include "gen/recipe.hpp"

// Lakes whose answer depends on one chosen size, answer or place, for `stress` to go through them
// all. No `gen` command makes those that are no Recipe, so they may change between releases.
namespace swanlake {

// A thin lake with one route, one cell wide, that runs from the first column to the last and back.
// It is a chain of ponds, and the loss of one step of it makes the swans meet later.
[[nodiscard]] Generated there_and_back(int cols, Rng& rng);

// Ice with no pond or a few, and swans where generators seldom put them: in one row, one column or
// one diagonal, on an edge, or in the middle. Programs take shortcuts on such lakes.
[[nodiscard]] Lake with_unusual_swans(Size size, Rng& rng);

// One swan in the middle, where a search has twice the front of one from a corner, and the other in
// a corner. Round the middle one is open water or solid ice, and the corner is frozen for so many
// steps.
[[nodiscard]] Lake with_central_swan(Size size, bool open_water, bool first_is_central,
                                     int frozen_steps);

// Exactly `count` cells of water, the swans' among them, or of ice; for counters that wrap. The
// water is one body, so the swans meet far sooner than they would through solid ice.
[[nodiscard]] Lake with_count_of(bool water, int count, Rng& rng);

// A thin lake with a swan at each end and one stretch of ice that decides. If the end of a row is
// joined to the start of another, the swans meet sooner.
[[nodiscard]] Recipe end_to_end(int cols, Rng& rng);

inline constexpr Day latest_thin_answer = 754;  // in 1500 by 12 cells

// As thin as the answer allows, which is 1 to 1499.
[[nodiscard]] Recipe with_answer(Day answer, Rng& rng);

// A lake whose text has a line end as its `bytes`th byte; with `last`, the text ends there. It is
// solid ice, where a line end that is read as water shows, or has one route through all its rows,
// where a lost cell does. Nothing if no size does that.
[[nodiscard]] std::optional<Recipe> with_line_end_at(int bytes, bool last, Rng& rng);

}  // namespace swanlake

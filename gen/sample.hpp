#pragma once

#include "gen/recipe.hpp"

namespace swanlake {

// A recipe that generate() accepts, with random flags. Its size is the one given, made one cell
// wide or a little larger where the family needs that.
[[nodiscard]] Recipe sample_recipe(const Family& family, Size size, Rng& rng);

// Mostly ice with a few ponds, of any density: the kind of small lake that shows most mistakes.
[[nodiscard]] Lake sample_lake(Size size, Rng& rng);

// The family with no flags but its size, as near to `side` by `side` as its layout allows.
[[nodiscard]] Recipe plain_recipe(const Family& family, int side = judge_side_limit);

}  // namespace swanlake

#pragma once

#include "gen/recipe.hpp"

// The source of variety for the properties, the fuzzers, `crosscheck` and `stress`. Unlike a
// recipe, what it draws from a seed may change between releases.
namespace swanlake {

// A recipe that generate() accepts, with random flags. Its size is the one given, made one cell
// wide or a little larger where the family needs that.
[[nodiscard]] Recipe sample_recipe(const Family& family, Size size, Rng& rng);

// The same for a collage, half of the time, or else for any family.
[[nodiscard]] Recipe sample_recipe(Size size, Rng& rng);

// A collage, or ice with ponds of any density: the kinds of small lake that show most mistakes.
[[nodiscard]] Lake sample_lake(Size size, Rng& rng);

// The family with no flags but its size, as near to `side` by `side` as its layout allows.
[[nodiscard]] Recipe plain_recipe(const Family& family, int side = judge_side_limit);

}  // namespace swanlake

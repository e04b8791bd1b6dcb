#pragma once

#include "gen/family.hpp"

namespace swanlake {

// Ponds that lead down and right from swan to swan, by hops that close by day `answer`. One hop
// closes on that day, and no water lies in the diagonal band that it crosses. There are at least
// `least_ponds` (0 or 1) on the way, and decoys elsewhere.
[[nodiscard]] Generated chain_of_ponds(Plan& plan, Day answer, int least_ponds);

}  // namespace swanlake

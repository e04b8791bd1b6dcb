#pragma once

#include <functional>

#include "gen/family.hpp"

namespace swanlake {

// Whether a cell that lies `clearance` steps outside the decisive band is water as well.
using Scenery = std::function<bool(Cell cell, int clearance)>;

// The answers of a chain with at least one pond on the way.
[[nodiscard]] inline DayRange chain_answers(const Plan& plan) { return {1, (plan.span() - 1) / 2}; }

// Ponds that lead down and right from swan to swan, by hops that close by day `answer`. One hop
// closes on that day, and no water lies in the diagonal band that it crosses. There are at least
// `least_ponds` (0 or 1) on the way, and decoys elsewhere. With scenery, the band keeps away from
// the swans.
[[nodiscard]] Generated chain_of_ponds(Plan& plan, Day answer, int least_ponds,
                                       const Scenery& scenery = {});

}  // namespace swanlake

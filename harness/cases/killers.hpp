#pragma once

#include <optional>
#include <vector>

#include "harness/cases/case.hpp"
#include "harness/cases/rules.hpp"

// Which faults can show within a bound, and on what.
namespace swanlake {

// Such a fault is right but slow, so the bound at which it shows depends on the time limit.
[[nodiscard]] bool is_only_slow(const Fault& fault);

// A lake that counts and exposes the fault, with its answer; nothing if we know of none. A slow
// fault is run to find out, and shows only if it takes half as long again as the limit.
[[nodiscard]] std::optional<Case> killer_within(const Fault& fault, const Rules& rules,
                                                const Limits& limits = {});

// Whether it is of the same family as the fault's own killer.
[[nodiscard]] bool is_like_killer(const Case& test, const Fault& fault);

// By counted work, under the problem's own limits.
[[nodiscard]] bool exposes(const Case& test, const Fault& fault);
[[nodiscard]] bool any_exposes(const std::vector<Case>& tests, const Fault& fault);

// The recipe with sides of at most `bound`, and an answer in proportion. Nothing if its shape needs
// more room.
[[nodiscard]] std::optional<Recipe> fitted(Recipe recipe, int bound);

}  // namespace swanlake

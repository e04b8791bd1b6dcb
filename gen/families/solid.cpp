#include "gen/family.hpp"
#include "gen/swans.hpp"

namespace swanlake::families {

// The ice retreats from both swans at once. With --answer, one swan leaves its corner.
extern constexpr Family solid{
    .name = "solid",
    .shape = "solid ice, a swan in each of two opposite corners",
    .defeats = "rescanning the lake every day, and any cap on the number of days",
    .answers = [](const Plan& plan) { return DayRange{0, plan.span() / 2}; },
    .build = [](Plan& plan) -> Generated {
        const int hop = plan.answer ? plan.hop_for(*plan.answer, plan.span()) : plan.span();
        return {Lake(Surface(plan.size), {0, 0}, on_antidiagonal(plan.size, hop, plan.rng)),
                hop / 2};
    },
};

}  // namespace swanlake::families

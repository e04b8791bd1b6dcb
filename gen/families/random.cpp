#include "gen/family.hpp"
#include "gen/swans.hpp"

namespace swanlake::families {

// At full size the answer is 1 with up to 70% ice, and under 10 even with 99%.
extern constexpr Family random{
    .name = "random",
    .shape = "each cell is ice by chance (--ice, 50% unless given)",
    .defeats = "assumptions about shape, on small lakes; little else",
    .knob = Knob::ice,
    .build = [](Plan& plan) -> Generated {
        const int ice = plan.ice_percent.value_or(50);
        const auto is_water = [&](Cell) { return plan.rng.below(100) >= ice; };
        return {with_random_swans(surface_where(plan.size, is_water), plan.rng), std::nullopt};
    },
};

}  // namespace swanlake::families

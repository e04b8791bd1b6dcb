#include "gen/family.hpp"
#include "gen/ground.hpp"
#include "gen/swans.hpp"

namespace swanlake::families {

extern constexpr Family caves{
    .name = "caves",
    .shape = "irregular pools with ragged shores, as on a real lake",
    .defeats = "taking the shortest route, or the one with least ice, for the first to open",
    .build = [](Plan& plan) -> Generated {
        Ground ground(plan.size, plan.rng);
        const auto is_water = [&](Cell cell) { return ground.height(cell) < 390; };
        return {with_random_swans(surface_where(plan.size, is_water), plan.rng), std::nullopt};
    },
};

}  // namespace swanlake::families

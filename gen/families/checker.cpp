#include "gen/family.hpp"
#include "gen/swans.hpp"

namespace swanlake::families {

extern constexpr Family checker{
    .name = "checker",
    .shape = "a checkerboard: no two cells of water share an edge",
    .defeats = "swimming across corners, and small queues: half the lake melts in a day",
    .answers = [](const Plan& plan) { return DayRange{1, plan.span() < 2 ? 0 : 1}; },
    .build = [](Plan& plan) -> Generated {
        const int colour = plan.span() > 2 ? plan.rng.below(2) : 0;
        const int diagonals = (plan.span() - colour) / 2;
        const int first = colour + 2 * plan.rng.between(0, diagonals / 4);
        const int last = colour + 2 * (diagonals - plan.rng.between(0, diagonals / 4));
        const auto is_water = [&](Cell cell) { return ((cell.row + cell.col) & 1) == colour; };
        return {
            Lake{surface_where(plan.size, is_water), on_antidiagonal(plan.size, first, plan.rng),
                 on_antidiagonal(plan.size, last, plan.rng)},
            1};
    },
};

}  // namespace swanlake::families

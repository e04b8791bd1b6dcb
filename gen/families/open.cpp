#include "gen/family.hpp"

namespace swanlake::families {

// Even rows and even columns are all water, and every cell is on or beside one.
extern constexpr Family open{
    .name = "open",
    .shape = "open water with a few floes; the answer is 0",
    .defeats = "melting before the first check, and marking cells only when they leave the queue",
    .answers = [](const Plan&) { return DayRange{0, 0}; },
    .build = [](Plan& plan) -> Generated {
        const auto [rows, cols] = plan.size;
        const auto is_water = [&](Cell cell) {
            return (cell.row & cell.col & 1) == 0 || !plan.rng.one_in(50);
        };
        Surface surface = surface_where(plan.size, is_water);
        const Cell first{0, plan.rng.between(0, cols / 4)};
        const Cell second{rows - 1 - plan.rng.between(0, rows / 4), cols - 1};
        return {Lake(std::move(surface), first, second), 0};
    },
};

}  // namespace swanlake::families

#include "gen/family.hpp"

namespace swanlake::families {

// A search that restarts daily does most work when the wall takes two thirds of the length.
extern constexpr Family wall{
    .name = "wall",
    .shape = "vast open water, a thick wall of ice, and a strip of water behind it",
    .defeats = "restarting the search every day, and queues that are too small",
    .layout = Layout::lengthwise,
    .answers = [](const Plan& plan) { return DayRange{1, (plan.size.cols - 1) / 2}; },
    .build = [](Plan& plan) -> Generated {
        const auto [rows, cols] = plan.size;
        const Day answer = plan.answer.value_or(cols / 3 - plan.rng.between(0, cols / 50));
        const int hop = plan.hop_for(answer, cols - 1);
        const int far_shore = cols - 1 - plan.rng.between(0, (cols - 1 - hop) / 8);
        const int near_shore = far_shore - hop;
        const auto is_water = [&](Cell cell) {
            return cell.col <= near_shore || cell.col >= far_shore;
        };
        // Unturned, the swan in the open water comes first in the file; most programs start there.
        const Cell near_swan = plan.rng.cell({(rows + 1) / 2, near_shore + 1});
        const Cell far_swan =
            Cell{rows / 2, far_shore} + plan.rng.cell({(rows + 1) / 2, cols - far_shore});
        return {Lake(surface_where(plan.size, is_water), near_swan, far_swan), answer};
    },
};

}  // namespace swanlake::families

#include <vector>

#include "gen/family.hpp"

namespace swanlake::families {

// Copies of one random walk down and right, side by side, cover the lake; cells that share an edge
// lie on the same or on neighbouring copies. Even copies are water. Odd ones are walls with a door
// at alternate ends, but one has no door.
extern constexpr Family staircase{
    .name = "staircase",
    .shape = "one corridor that runs to and fro along the diagonal, in steps of random length",
    .defeats = "floods on words or runs, and branch prediction",
    .answers =
        [](const Plan& plan) {
            return DayRange{1, std::min(plan.size.rows, plan.size.cols) < 3 ? 0 : 1};
        },
    .build = [](Plan& plan) -> Generated {
        const Size size = plan.size;
        std::vector<int> walk_row(plan.span() + 1);
        for (int i = 1; i <= plan.span(); ++i) walk_row[i] = walk_row[i - 1] + plan.rng.below(2);
        const auto copy_of = [&](Cell cell) {
            return cell.row - walk_row[cell.row + cell.col] + walk_row[size.cols - 1];
        };
        const Cell top_right{0, size.cols - 1};
        const Cell bottom_left{size.rows - 1, 0};
        const int walls = copy_of(bottom_left) / 2;
        const int shut = 2 * plan.rng.between(walls / 3, walls - 1 - walls / 3) + 1;
        const auto is_water = [&](Cell cell) {
            const int copy = copy_of(cell);
            const bool at_start = cell.row == 0 || cell.col == 0;
            const bool at_end = cell.row == size.rows - 1 || cell.col == size.cols - 1;
            return copy % 2 == 0 || (copy != shut && (copy % 4 == 1 ? at_start : at_end));
        };
        return {Lake(surface_where(size, is_water), top_right, bottom_left), 1};
    },
};

}  // namespace swanlake::families

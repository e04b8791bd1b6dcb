#include "gen/family.hpp"

namespace swanlake::families {

namespace {

// A rectangle of the lake: its middle, how far it reaches each way, and the direction in which a
// channel comes to that middle.
struct Block {
    Cell middle;
    Cell reach;
    Cell heading;
};

// The channel keeps its walls up to the middle, so that a search spreads from there to all sides.
// Returns a corner that it reaches last.
Cell dig_pool(Surface& surface, const Block& block, int gap) {
    const Cell reach = block.reach;
    const Cell heading = block.heading;
    for_each_cell({2 * reach.row + 1, 2 * reach.col + 1}, [&](Cell place) {
        const Cell offset = place + Cell{-reach.row, -reach.col};
        const int along = offset.row * heading.row + offset.col * heading.col;
        if (along >= 0 || distance(offset, {}) + along >= gap)
            surface.set(block.middle + offset, true);
    });
    const int sign = heading.row + heading.col;
    return block.middle + Cell{sign * reach.row, sign * reach.col};
}

// The channel forks to the middles of the block's two halves, which keep `gap` from its line.
// Returns the far corner of one pool.
Cell dig_tree(Surface& surface, Block block, int gap, Rng& rng) {
    int& halved = block.heading.row != 0 ? block.reach.col : block.reach.row;
    if (halved < 2 * gap) return dig_pool(surface, block, gap);
    const int arm = (halved + gap + 1) / 2;
    halved -= arm;
    const auto fork = [&](int sign) {
        Block half{block.middle, block.reach, {sign * block.heading.col, sign * block.heading.row}};
        for (int steps = 0; steps < arm; ++steps, half.middle = half.middle + half.heading)
            surface.set(half.middle, true);
        return dig_tree(surface, half, gap, rng);
    };
    const std::array corners{fork(1), fork(-1)};
    return corners.at(rng.below(2));
}

// One swan waits behind a plug at the root. The walls outlast the plug, so on the day of the answer
// its search runs down all the channels at once, and the other swan is among the last cells.
Generated build_fractal(Plan& plan) {
    const auto [rows, cols] = plan.size;
    const Day answer = plan.answer.value_or(1);
    const int hop = plan.hop_for(answer, rows - 1);
    const Cell room{(rows - 1 - hop) / 2, (cols - 1) / 2};
    const Cell middle{hop + room.row, room.col};
    Surface surface(plan.size);
    for (int row = hop; row < middle.row; ++row) surface.set({row, middle.col}, true);
    const Cell leaf = dig_tree(surface, {middle, room, {1, 0}}, 2 * answer + 2, plan.rng);
    return {Lake(std::move(surface), {0, middle.col}, leaf), answer};
}

}  // namespace

extern constexpr Family fractal{
    .name = "fractal",
    .shape = "a tree of channels whose pools are all equally far from the swan at its root",
    .defeats = "queues that are sized for the front of a smooth shore",
    .answers =
        [](const Plan& plan) {
            return DayRange{1, (std::min(plan.size.rows, plan.size.cols) - 1) / 2};
        },
    .build = build_fractal,
};

}  // namespace swanlake::families

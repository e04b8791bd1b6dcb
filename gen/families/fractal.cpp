#include <vector>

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

// Along one axis, the places of ponds whose gaps close on every second day from `first` to `last`,
// in the order of a ruler's marks.
std::vector<int> ruler(Day first, Day last) {
    std::vector<int> places{0};
    for (Day day = first; day <= last; day += 2) {
        const int shift = places.back() + 2 * day;
        for (const int place : std::vector<int>(places)) places.push_back(shift + place);
    }
    return places;
}

DayRange fractal_answers(const Plan& plan) {
    const auto [rows, cols] = plan.size;
    if (!plan.ice_corridors) return {1, (std::min(rows, cols) - 1) / 2};
    Day most = 0;
    while (ruler(1, most + 1).back() < cols && ruler(2, most + 1).back() < rows) ++most;
    return {1, most};
}

// Each day, all the waters join in pairs, so the tree of their unions is as deep as it can be.
Generated build_dust(Plan& plan) {
    const Day answer = plan.answer.value_or(fractal_answers(plan).most);
    const std::vector<int> rows = ruler(2, answer);
    const std::vector<int> cols = ruler(1, answer);
    Surface surface(plan.size);
    for (const int row : rows) {
        for (const int col : cols) surface.set({row, col}, true);
    }
    return {Lake(std::move(surface), {0, 0}, {rows.back(), cols.back()}), answer};
}

// One swan waits behind a plug at the root. The walls outlast the plug, so on the day of the answer
// its search runs down all the channels at once, and the other swan is among the last cells.
Generated build_fractal(Plan& plan) {
    if (plan.ice_corridors) return build_dust(plan);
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
    .knob = Knob::corridor,
    .answers = fractal_answers,
    .build = build_fractal,
};

}  // namespace swanlake::families

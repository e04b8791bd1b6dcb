#include "gen/family.hpp"

namespace swanlake::families {

namespace {

DayRange switchback_answers(const Plan& plan) {
    return {1, (std::min(plan.size.rows, plan.size.cols) - 1) / 4 - 1};
}

//   o o o o o o .      Ponds are 2D + 1 apart, so each neck opens on day D and no day is to spare.
//   o . . . . o .      Legs that do not meet are at least 2D + 2 apart, so there is no other route.
//   L o o o o o L      The ponds of the three long legs are staggered by D, so that the answer
//   needs . o . . . . o      the melt to cross each column both leftwards and rightwards, but for
//   those . o o o o o o      within three hops of the sides.
Generated build_switchback(Plan& plan) {
    const Day most = switchback_answers(plan).most;
    const Day answer = plan.answer.value_or(plan.rng.between(1, std::min(most, 8)));
    const int hop = 2 * answer + 1;
    const int bottom = plan.size.rows - 1;
    const int right = plan.size.cols - 1;
    const int apart = hop + 1;
    const int middle = plan.rng.between(apart, bottom - apart);
    const int stagger = plan.rng.below(hop);

    Surface surface(plan.size);
    // Ponds at both ends, and wherever the row or column is a whole number of hops from `phase`.
    const auto lay_leg = [&](Cell first, Cell last, int phase) {
        const bool level = first.row == last.row;
        for (Cell cell = first; cell != last; cell = cell + (level ? Cell{0, 1} : Cell{1, 0})) {
            if (cell == first || ((level ? cell.col : cell.row) - phase) % hop == 0)
                surface.set(cell, true);
        }
        surface.set(last, true);
    };
    lay_leg({0, 0}, {middle, 0}, middle);
    lay_leg({0, 0}, {0, right - apart}, stagger);
    lay_leg({0, right - apart}, {middle, right - apart}, middle + answer);
    lay_leg({middle, apart}, {middle, right - apart}, stagger + answer);
    lay_leg({middle, apart}, {bottom, apart}, middle + answer);
    lay_leg({bottom, apart}, {bottom, right}, stagger + 2 * answer);
    lay_leg({middle, right}, {bottom, right}, middle);
    return {Lake(std::move(surface), {middle, 0}, {middle, right}), answer};
}

}  // namespace

extern constexpr Family switchback{
    .name = "switchback",
    .shape = "a line of ponds that crosses the lake three times, from a swan on each side",
    .defeats = "slips at the edge of a word, a block or a row, and shortcuts for swans in one row",
    .answers = switchback_answers,
    .build = build_switchback,
};

}  // namespace swanlake::families

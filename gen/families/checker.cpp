#include "gen/family.hpp"
#include "gen/swans.hpp"

namespace swanlake::families {

namespace {

// Every second antidiagonal is water. For an answer over 1, some in a row are left out, and the
// swans take the first and the last, where the numbers of ponds are extreme.
Generated build_checker(Plan& plan) {
    const Day answer = plan.answer.value_or(1);
    const int colour = plan.span() > 2 * answer ? plan.rng.below(2) : 0;
    const int diagonals = (plan.span() - colour) / 2;
    const int leeway = answer == 1 ? diagonals / 4 : 0;
    const int first = colour + 2 * plan.rng.between(0, leeway);
    const int last = colour + 2 * (diagonals - plan.rng.between(0, leeway));
    const int belt = answer == 1 ? 0 : colour + 2 * plan.rng.between(0, diagonals - answer);
    const auto is_water = [&](Cell cell) {
        const int place = cell.row + cell.col;
        return (place & 1) == colour &&
               (answer == 1 || place <= belt || place >= belt + 2 * answer);
    };
    return {Lake{surface_where(plan.size, is_water), on_antidiagonal(plan.size, first, plan.rng),
                 on_antidiagonal(plan.size, last, plan.rng)},
            answer};
}

}  // namespace

extern constexpr Family checker{
    .name = "checker",
    .shape = "a checkerboard: no two cells of water share an edge",
    .defeats = "swimming across corners, and small queues: half the lake melts in a day",
    .answers = [](const Plan& plan) { return DayRange{1, plan.span() / 2}; },
    .build = build_checker,
};

}  // namespace swanlake::families

#include "gen/family.hpp"
#include "gen/swans.hpp"

namespace swanlake::families {

extern constexpr Family diagonal{
    .name = "diagonal",
    .shape = "evenly spaced diagonals of water, whose cells touch at corners only",
    .defeats = "melting or swimming across corners",
    .answers = [](const Plan& plan) { return DayRange{1, plan.span() / 2}; },
    .build = [](Plan& plan) -> Generated {
        const Day answer = plan.answer.value_or(std::min(plan.rng.between(2, 12), plan.span() / 2));
        const int hop = plan.hop_for(answer, plan.span());
        const int first = plan.rng.between(0, std::min(hop - 1, plan.span() - hop));
        const int last = plan.span() - (plan.span() - first) % hop;
        const auto is_water = [&](Cell cell) { return (cell.row + cell.col) % hop == first; };
        return {
            Lake{surface_where(plan.size, is_water), on_antidiagonal(plan.size, first, plan.rng),
                 on_antidiagonal(plan.size, last, plan.rng)},
            answer};
    },
};

}  // namespace swanlake::families

#include "gen/chain.hpp"

namespace swanlake::families {

// The holes are a knight's move apart, so each has four neighbours to itself, and four fifths of
// the lake melt on day 1. No lake has a larger share.
extern constexpr Family sieve{
    .name = "sieve",
    .shape = "a hole in every fifth cell, but for one belt of ice between the swans",
    .defeats = "numbering ponds in 16 bits, and a buffer too small for one day's melt",
    .answers = chain_answers,
    .build =
        [](Plan& plan) {
            const Day answer =
                plan.answer.value_or(std::min(plan.rng.between(2, 4), chain_answers(plan).most));
            const int phase = plan.rng.below(5);
            return chain_of_ponds(plan, answer, 1, [&](Cell cell, int) {
                return (cell.row + 2 * cell.col) % 5 == phase;
            });
        },
};

}  // namespace swanlake::families

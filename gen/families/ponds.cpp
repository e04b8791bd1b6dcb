#include "gen/chain.hpp"

namespace swanlake::families {

extern constexpr Family ponds{
    .name = "ponds",
    .shape = "thick ice with scattered ponds, some of which lead from swan to swan",
    .defeats = "melting only from the swans' own water, and counting the ice on a route",
    .answers = chain_answers,
    .build =
        [](Plan& plan) {
            const Day answer =
                plan.answer.value_or(plan.rng.between(1 + plan.span() / 60, 1 + plan.span() / 20));
            return chain_of_ponds(plan, answer, 1);
        },
};

}  // namespace swanlake::families

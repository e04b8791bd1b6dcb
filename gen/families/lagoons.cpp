#include "gen/chain.hpp"
#include "gen/ground.hpp"

namespace swanlake::families {

// The water level sinks towards the belt, so its shores are ragged and two small ponds decide.
extern constexpr Family lagoons{
    .name = "lagoons",
    .shape = "irregular pools on both sides of a broad belt of ice",
    .defeats = "guessing a large answer from the distance, the ice on a route or the last melt",
    .answers = chain_answers,
    .build =
        [](Plan& plan) {
            const Day answer =
                plan.answer.value_or(plan.rng.between(1 + plan.span() / 12, 1 + plan.span() / 5));
            Ground ground(plan.size, plan.rng);
            const int slope = 1 + 10'000 / plan.span();
            return chain_of_ponds(plan, answer, 1, [&](Cell cell, int clearance) {
                return ground.height(cell) < std::min(430, slope * clearance);
            });
        },
};

}  // namespace swanlake::families

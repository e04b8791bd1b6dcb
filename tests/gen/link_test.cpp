#include "gen/link.hpp"

#include <queue>

#include "gen/recipe.hpp"
#include "lake/melt.hpp"
#include "props/support.hpp"
#include "solvers/solver.hpp"

namespace swanlake::test {
namespace {

// Four ponds in a ring, whose links each have a spare, and one that hangs from it by one link.
TEST(Links, TheChosenOneHasNoSpare) {
    const Surface surface = lake_of("LX.X./XXXXX/.XLXX/XXXXX").surface();
    for (std::uint64_t seed = 0; seed < 20; ++seed) {
        Rng rng(seed);
        const Generated built = across_a_link(surface, Swans::link, rng).value();
        EXPECT_THAT(built.lake.swans(), testing::ElementsAre(Cell{0, 2}, Cell{0, 4}));
        EXPECT_EQ(built.answer, 1);
    }
}

TEST(Links, ThereIsNoneInOnePondOrOnAnotherDay) {
    Rng rng(1);
    EXPECT_FALSE(across_a_link(Surface({3, 3}), Swans::link, rng));
    EXPECT_FALSE(across_a_link(lake_of("L.L/XXX").surface(), Swans::link, rng));
    EXPECT_FALSE(across_a_link(lake_of("LXXXL").surface(), Swans::link, rng, 1));
}

TEST(Links, ADetourLeadsFarFromSwansThatAreClose) {
    for (std::uint64_t seed = 1; seed <= 5; ++seed) {
        Recipe recipe = parse_recipe("spiral --rows 200 --cols 200 --answer 2 --swans detour");
        recipe.seed = seed;
        const Lake lake = generate(recipe).lake;
        const auto [first, second] = lake.swans();
        EXPECT_LE(distance(first, second), 12);
        Grid<Day> days = melt_days(lake.surface());
        for_each_cell(lake.size(), [&](Cell cell) {
            if (distance(cell, first) > 150) days[cell] = 9;
        });
        EXPECT_GT(reach_days(days, first)[second], answer_of(lake));
    }
}

TEST(Fractals, HaveAFrontFiftyRowsWideBeforeTheSwansMeet) {
    const Lake lake = generate(parse_recipe("fractal --turn 0")).lake;
    Surface unseen = melt_one_day(lake.surface());
    std::size_t widest = 0;
    for (std::queue<Cell> front({lake.swans()[0]}); front.front() != lake.swans()[1]; front.pop()) {
        widest = std::max(widest, front.size());
        for (const Cell step : edge_steps) {
            const Cell next = front.front() + step;
            if (!lake.contains(next) || !unseen.is_water(next)) continue;
            unseen.set(next, false);
            front.push(next);
        }
    }
    EXPECT_GT(widest, 50U * judge_side_limit);
}

}  // namespace
}  // namespace swanlake::test

// What crosscheck on small lakes misses: other vector paths, long leaps, and water far from ice.
#include "solvers/bitplane/bitplane.hpp"

#include <cstdlib>

#include "gen/swans.hpp"
#include "lake/enumeration.hpp"
#include "lake/melt.hpp"
#include "props/support.hpp"
#include "solvers/bitplane/kernels.hpp"
#include "solvers/two_queue.hpp"

namespace swanlake::test {
namespace {

void paint_patch(Surface& surface, Cell corner, Size size, bool water) {
    for_each_cell(size, [&](Cell offset) {
        if (surface.size().contains(corner + offset)) surface.set(corner + offset, water);
    });
}

// Open water with atolls, and reefs along diagonals, many of them at the corners of tiles.
Lake archipelago(Rng& rng) {
    const Size size{rng.between(40, 110), rng.between(40, 110)};
    Surface surface = surface_where(size, [](Cell) { return true; });
    for (int left = rng.between(1, 5); left > 0; --left) {
        Cell place = rng.cell(size);
        if (rng.one_in(2)) place = {place.row / 8 * 8, place.col / 8 * 8 - rng.below(2)};
        const int thickness = rng.one_in(2) ? 1 : rng.between(2, 12);
        if (rng.one_in(2)) {
            const Cell step{1, rng.one_in(2) ? 1 : -1};
            for (int length = rng.below(100); length > 0; --length, place = place + step)
                paint_patch(surface, place, {thickness, thickness}, false);
        } else {
            const Size lagoon{rng.below(60), rng.below(60)};
            const Cell corner = place + Cell{-lagoon.rows / 2, -lagoon.cols / 2};
            paint_patch(surface, corner + Cell{-thickness, -thickness},
                        {lagoon.rows + 2 * thickness, lagoon.cols + 2 * thickness}, false);
            paint_patch(surface, corner, lagoon, true);
        }
    }
    return with_random_swans(std::move(surface), rng);
}

// crosscheck runs only the best path. SWANLAKE_CELLS makes this a longer check.
TEST(Bitplane, SolvesEverySmallLakeOnEveryPath) {
    const char* const asked = std::getenv("SWANLAKE_CELLS");
    const Enumeration lakes(asked != nullptr ? std::stoi(asked) : 9);
    for (std::uint64_t i = 0; i < lakes.count(); ++i) {
        const Lake lake = lakes[i];
        const Day day = two_queue::solve(lake);
        for (const VectorPath path : vector_paths())
            ASSERT_EQ(bitplane::solve_on(lake, path), day) << lake;
    }
}

TEST(Bitplane, LosesNoRouteInOpenWater) {
    for (std::uint64_t seed = 0; seed < 500; ++seed) {
        Rng rng(seed);
        const Lake lake = archipelago(rng);
        const Day day = two_queue::solve(lake);
        for (const VectorPath path : vector_paths())
            ASSERT_EQ(bitplane::solve_on(lake, path), day) << lake;
    }
}

// Each way out from between the islands crosses a tile that touches ice only at a corner.
TEST(Bitplane, RoundsAnIslandOfWholeTiles) {
    Surface surface = surface_where({80, 80}, [](Cell) { return true; });
    for (const int row : {16, 48}) paint_patch(surface, {row, 32}, {8, 8}, false);
    EXPECT_EQ(bitplane::solve(Lake(surface, {36, 36}, {79, 0})), 0);
}

TEST(Bitplane, EveryLeapGivesTheWaterOfItsDay) {
    for (std::uint64_t seed = 0; seed < 60; ++seed) {
        Rng rng(seed);
        // Whole tiles, since the spare cells of others melt too.
        Surface start({8 * rng.between(1, 9), 8 * rng.between(1, 9)});
        for (int ponds = rng.between(1, 3); ponds > 0; --ponds)
            start.set(rng.cell(start.size()), true);
        const Grid<Day> days = melt_days(start);
        const auto water_on = [&](Day day) {
            return surface_where(start.size(), [&](Cell cell) { return days[cell] <= day; });
        };
        for (const Day from : {0, 1, 3, 4, 7, 8, 16, 27}) {
            const Day length = bitplane::longest_leap(from, 100);
            const Surface before = water_on(from);
            const Surface expected = water_on(from + length);
            for (const VectorPath path : vector_paths()) {
                Surface after = before;
                bitplane::leap(path, Tiles::of(length <= 8 ? after : before), Tiles::of(after),
                               Tiles::count(after), Tiles::stride(after), length);
                ASSERT_TRUE(after == expected) << "seed " << seed << ", from day " << from;
            }
        }
    }
}

}  // namespace
}  // namespace swanlake::test

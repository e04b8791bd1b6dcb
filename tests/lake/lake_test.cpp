#include <set>

#include "lake/edit.hpp"
#include "lake/enumeration.hpp"
#include "lake/melt.hpp"
#include "lake/write.hpp"
#include "props/support.hpp"
#include "swanlake/swanlake.hpp"

namespace swanlake::test {
namespace {

TEST(LakeValue, RefusesImpossibleSizesAndSwans) {
    for (const Size size :
         {Size{0, 3}, {3, -1}, {side_limit + 1, 1}, {1, std::numeric_limits<int>::max()}})
        EXPECT_THROW(Surface{size}, Error);
    EXPECT_THROW(Lake(Surface({2, 2}), {0, 0}, {0, 0}), Error);
    EXPECT_THROW(Lake(Surface({2, 2}), {0, 0}, {2, 0}), Error);
}

TEST(LakeValue, KeepsSwansInReadingOrderOnWater) {
    EXPECT_EQ(to_text(Lake(Surface({2, 3}), {1, 0}, {0, 2})), "2 3\nXXL\nLXX\n");
    EXPECT_EQ(Lake(Surface({2, 3}), {1, 0}, {0, 2}).swans()[0], (Cell{0, 2}));
}

// The picture in the problem's statement, with swans on two cells of its water.
TEST(Melting, ReproducesTheStatementsThreeDays) {
    const Lake day0 = lake_of(
        "L..XXXXXX..XX.XXX/....XXXXXXXXX.XXX/...XXXXXXXXXXXX../..XXXXX..XXXXXX../.XXXXXX..XXXXXX../"
        "XXXXXXX...XXXX.../..XXXXX...XXX..../....XXXXX.XXX...L");
    const Lake day1 = lake_of(
        "L...XXXX.......XX/.....XXXX..X...../....XXX..XXXX..../...XXX....XXXX.../..XXXX....XXXX.../"
        "..XXXX.....XX..../....XX.....X...../.....XX....X....L");
    const Lake day2 = lake_of(
        "L....XX........../......X........../.....X.....X...../....X......XX..../...XX......XX..../"
        "....X............/................./................L");
    EXPECT_EQ(melt_one_day(day0), day1);
    EXPECT_EQ(melt_one_day(day1), day2);
}

TEST(Editing, TurnsAreTheEightSymmetries) {
    const Lake lake = lake_of("L.X/XXL");
    EXPECT_EQ(turned(lake, mirror_left_right), lake_of("X.L/LXX"));
    EXPECT_EQ(turned(lake, mirror_top_bottom), lake_of("XXL/L.X"));
    EXPECT_EQ(turned(lake, transpose), lake_of("LX/.X/XL"));
    EXPECT_EQ(turned(lake, transpose + mirror_left_right), lake_of("XL/X./LX"));
}

TEST(Editing, TurnsMoveEveryCellAcrossTiles) {
    const auto is_water = [](Cell cell) { return (cell.row * cell.row + 3 * cell.col) % 7 < 3; };
    for (const Size size : {Size{16, 24}, Size{17, 23}, Size{9, 1}}) {
        const auto lake_where = [&](auto from) {
            const auto at = [&](Cell cell) { return is_water(from(cell)); };
            return Lake(surface_where(size, at), from(Cell{0, 0}), from(Cell{1, 0}));
        };
        const Lake half_turned = lake_where(
            [&](Cell cell) { return Cell{size.rows - 1 - cell.row, size.cols - 1 - cell.col}; });
        EXPECT_EQ(turned(lake_where(std::identity()), mirror_left_right + mirror_top_bottom),
                  half_turned);
    }
}

TEST(Editing, SwansSurviveOrThereIsNoLake) {
    const Lake lake = lake_of("L.X/XXL");
    EXPECT_EQ(with_lines(lake, {0}, {0, 1, 1, 2}), lake_of("L..L"));
    EXPECT_EQ(with_lines(lake, {0}, {1}), std::nullopt);
    EXPECT_EQ(with_patch(lake, {0, 0}, {9, 9}, false), lake_of("LXX/XXL"));
    EXPECT_EQ(with_swan(lake, 0, {1, 1}), lake_of("X.X/XLL"));
    EXPECT_EQ(with_swan(lake, 0, {1, 2}), std::nullopt);
}

TEST(Enumerating, GivesEveryLakeOnce) {
    const Enumeration lakes(6);
    std::set<std::string> texts;
    for (std::uint64_t index = 0; index < lakes.count(); ++index)
        texts.insert(to_text(lakes[index]));
    // For 2 to 6 cells: shapes * pairs of swans * patterns of ice.
    EXPECT_EQ(texts.size(), 2 * 1 * 1 + 2 * 3 * 2 + 3 * 6 * 4 + 2 * 10 * 8 + 4 * 15 * 16U);
    EXPECT_EQ(texts.size(), lakes.count());
    EXPECT_GT(Enumeration(Enumeration::most_cells).count(),
              Enumeration(Enumeration::most_cells - 1).count());
}

TEST(Library, SolvesAndGeneratesByName) {
    for (const std::string_view solver : solver_names())
        EXPECT_EQ(solve(generate_lake("wall", {9, 40}, 5, 7), solver), 7);
    EXPECT_THAT(family_names(), testing::Contains("spiral"));
    EXPECT_THAT(error_of([] { return solve(lake_of("LXL"), "bfs"); }),
                HasSubstr("choose naive, two-queue"));
}

}  // namespace
}  // namespace swanlake::test

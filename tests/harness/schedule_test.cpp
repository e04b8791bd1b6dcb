#include "harness/search/schedule.hpp"

#include <set>

#include "gen/sweep.hpp"
#include "lake/edit.hpp"
#include "lake/melt.hpp"
#include "lake/write.hpp"
#include "props/support.hpp"
#include "solvers/wrong/fault.hpp"

namespace swanlake::test {
namespace {

TEST(Scheduling, LakeKDependsOnlyOnTheSeedTheSourceAndK) {
    const Schedule schedule(7, {});
    EXPECT_EQ(schedule.lake(501).lake, Schedule(7, {}).lake(501).lake);
    EXPECT_NE(schedule.lake(501).lake, Schedule(8, {}).lake(501).lake);
    for (std::uint64_t k = 400; k < 700; ++k) EXPECT_GT(schedule.lake(k).answer, 0);
}

TEST(Scheduling, EachStageCountsItsLakesWithoutAGap) {
    const Schedule schedule(1, {});
    std::array<std::uint64_t, stage_count> seen{};
    for (std::uint64_t k = 0; k < 10'000; ++k) {
        const auto [stage, nth] = schedule.place_of(k);
        ASSERT_EQ(nth, seen.at(static_cast<std::size_t>(stage))++);
    }
    EXPECT_THAT(seen, testing::Each(testing::Gt(0U)));
}

std::uint64_t first_sweep_of(const Schedule& schedule, Sweep::Of of, int value) {
    std::uint64_t nth = 0;
    while (schedule.sweep(nth).of != of || schedule.sweep(nth).value != value) ++nth;
    return nth;
}

TEST(Scheduling, EdgesAndTheSourcesNumbersComeFirst) {
    EXPECT_EQ(numbers_in("int a[0x2A0], x11 = 1 << 13; f(1'234, 1e3, 4, 1e9, 672, 3 * 9);"),
              (std::vector{672, 8192, 13, 1234, 1000, 27, 9}));
    const Schedule plain(1, {});
    EXPECT_LT(first_sweep_of(plain, Sweep::width, 1025), 300U);
    EXPECT_GT(first_sweep_of(plain, Sweep::height, 1234), 1000U);
    EXPECT_LT(first_sweep_of(Schedule(1, {}, "if (rows > 1233)"), Sweep::height, 1234), 300U);
}

TEST(HeavyScheduling, TheSweepsReachEveryWidthHeightAndThinAnswer) {
    const Schedule schedule(3, {});
    std::array<std::set<int>, 6> reached;
    for (std::uint64_t k = 0; k < 30'000; ++k) {
        const auto [stage, nth] = schedule.place_of(k);
        if (stage != Stage::sweep) continue;
        const auto [of, value] = schedule.sweep(nth);
        const Case made = schedule.lake(k);
        const bool upright = of == Sweep::height || of == Sweep::height_ends;
        ASSERT_EQ(
            of == Sweep::answer ? made.answer : (upright ? made.lake.rows() : made.lake.cols()),
            value);
        reached.at(of).insert(value);
    }
    for (const Sweep::Of of : {Sweep::width, Sweep::height, Sweep::width_ends, Sweep::height_ends})
        EXPECT_EQ(reached.at(of).size(), 1500U);
    EXPECT_EQ(std::ssize(reached[Sweep::answer]), latest_thin_answer);
}

// A wall that never melts, across one lane and as deep as that lane's water gets.
TEST(Sweeps, ThereAndBackNeedsEveryColumnOfBothLanes) {
    Rng rng(1);
    for (int cols = 1; cols < 40; ++cols) {
        const auto [lake, answer] = there_and_back(cols, rng);
        ASSERT_EQ(answer_of(lake), answer) << lake;
        for (int col = 2 * *answer + 1; col < cols - 2 * *answer - 1; ++col) {
            for (const int top : {0, *answer + 2}) {
                Grid<Day> days = melt_days(lake.surface());
                for (int row = top; row <= top + *answer; ++row) days[{row, col}] = 99;
                EXPECT_GT(reach_days(days, lake.swans()[0])[lake.swans()[1]], answer)
                    << lake << col;
            }
        }
    }
}

TEST(Sweeps, EndToEndShowsRowsThatWrap) {
    Rng rng(1);
    for (int cols = 9; cols < 200; ++cols) {
        const auto [lake, answer] = generate(end_to_end(cols, rng));
        EXPECT_NE(run_counted(find_fault("rows-wrap"), lake).answer, answer) << lake;
    }
}

TEST(Sweeps, ALineEndsWhereItIsAskedTo) {
    Rng rng(1);
    for (const int bytes : {4095, 4096, 4097, 65536}) {
        const std::string text =
            to_text(generate(with_line_end_at(bytes, false, rng).value()).lake);
        EXPECT_EQ(text.at(bytes - 1), '\n');
        EXPECT_GT(std::ssize(text), bytes);
    }
    EXPECT_EQ(to_text(generate(with_line_end_at(4096, true, rng).value()).lake).size(), 4096U);
}

TEST(Sweeps, CountsOfWaterAndIceAreExact) {
    Rng rng(1);
    for (const int count : {256, 65536}) {
        EXPECT_EQ(std::ranges::count(to_text(with_count_of(true, count, rng)), '.'), count - 2);
        EXPECT_EQ(std::ranges::count(to_text(with_count_of(false, count, rng)), 'X'), count);
    }
}

TEST(Sweeps, ACentralSwanIsFirstOrSecondAndNeverMeetsTheOtherAtOnce) {
    const Lake open = with_central_swan({41, 41}, true, true, 5);
    EXPECT_EQ(open.swans()[0], (Cell{20, 20}));
    EXPECT_EQ(answer_of(open), 3);
    const Lake solid = with_central_swan({41, 41}, false, false, 5);
    EXPECT_EQ(solid.swans()[1], (Cell{20, 20}));
    EXPECT_EQ(answer_of(solid), 20);
    EXPECT_EQ(answer_of(with_central_swan({2, 2}, true, true, 5)), 1);
}

TEST(Sweeps, TheLargestAnswersFitTheProblem) {
    Rng rng(1);
    for (const Day answer : {755, 1498, 1499}) {
        const Lake lake = generate(with_answer(answer, rng)).lake;
        EXPECT_EQ(answer_of(lake), answer);
        EXPECT_LE(std::max(lake.rows(), lake.cols()), judge_side_limit);
    }
}

}  // namespace
}  // namespace swanlake::test

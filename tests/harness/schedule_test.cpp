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

TEST(Scheduling, ALakeDependsOnlyOnTheSeedTheSourceAndItsPlace) {
    const Schedule schedule(7, {});
    for (const Stage stage : {Stage::tiny, Stage::sweep, Stage::medium}) {
        EXPECT_EQ(schedule.lake(stage, 501).lake, Schedule(7, {}).lake(stage, 501).lake);
        EXPECT_NE(schedule.lake(stage, 501).lake, Schedule(8, {}).lake(stage, 501).lake);
        for (std::uint64_t nth = 400; nth < 500; ++nth)
            EXPECT_GT(schedule.lake(stage, nth).answer, 0);
    }
}

TEST(HeavyScheduling, MediumLakesFindWhatNeedsTwoTexturesOrOddSwans) {
    const Schedule schedule(1, {});
    for (const char* name : {"pond-neighbours-capped", "route-stays-near", "reciprocal-width",
                             "one-row-shortcut", "solid-ice-shortcut"}) {
        std::uint64_t nth = 0;
        while (nth < 1000 && !exposes(schedule.lake(Stage::medium, nth), find_fault(name))) ++nth;
        EXPECT_LT(nth, 1000U) << name;
    }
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
    std::array<std::set<int>, 3> reached;
    for (std::uint64_t nth = 0; nth < 4600; ++nth) {
        const auto [of, value] = schedule.sweep(nth);
        if (of == Sweep::side_again) continue;
        const Case made = schedule.lake(Stage::sweep, nth);
        ASSERT_EQ((std::array{made.lake.cols(), made.lake.rows(), *made.answer}.at(of)), value);
        reached.at(of).insert(value);
    }
    EXPECT_THAT(reached, testing::ElementsAre(testing::SizeIs(1500), testing::SizeIs(1500),
                                              testing::SizeIs(latest_thin_answer)));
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

TEST(Sweeps, TheLikeliestWidthsShowRowsThatWrap) {
    const Schedule schedule(1, {});
    std::set<int> widths;
    for (std::uint64_t nth = 0; nth < 900; ++nth) {
        if (schedule.sweep(nth).of != Sweep::side_again) continue;
        const Case made = schedule.lake(Stage::sweep, nth);
        if (exposes(made, find_fault("rows-wrap"))) widths.insert(made.lake.cols());
    }
    EXPECT_THAT(widths, testing::IsSupersetOf({64, 256, 1024, 1500}));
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

// Tests for a lower bound than the problem's own.
#include "harness/search/schedule.hpp"
#include "harness/tests/tests.hpp"
#include "lake/enumeration.hpp"
#include "solvers/wrong/fault.hpp"
#include "tests/shell.hpp"
#include "tools/audit/audit.hpp"

namespace swanlake::test {
namespace {

using Bound = Shell;

int side_of(const Case& test) { return std::max(test.lake.rows(), test.lake.cols()); }

TEST(HeavyBound, EveryKillerFitsAndExposesItsFault) {
    for (const Fault& fault : all_faults()) {
        if (is_only_slow(fault)) continue;
        for (Rules rules{judge_side_limit - 1, true};
             const auto killer = killer_within(fault, rules);) {
            ASSERT_TRUE(rules.admits(killer->lake.size())) << fault.name;
            EXPECT_TRUE(exposes(*killer, fault)) << fault.name << " at " << side_of(*killer);
            rules.largest_side = side_of(*killer) - 1;
        }
    }
}

TEST(HeavyBound, AFaultHasAKillerJustWhereSomeTinyLakeExposesIt) {
    const Enumeration all(9);
    for (const Rules rules : {Rules{2, false}, {2, true}, {3, false}, {3, true}}) {
        std::vector<Case> lakes;
        for (std::uint64_t i = 0; i < all.count(); ++i) {
            const Lake lake = all[i];
            if (rules.admits(lake.size()) && rules.admits_answer(answer_of(lake)))
                lakes.push_back({"", lake, answer_of(lake)});
        }
        for (const Fault& fault : all_faults())
            EXPECT_EQ(killer_within(fault, rules).has_value(), any_exposes(lakes, fault))
                << fault.name << " at " << rules.largest_side << ' ' << rules.allow_zero;
    }
}

TEST(HeavyBound, ASlowFaultShowsOnlyWhereItIsTooSlow) {
    const Fault& fault = find_fault("melt-scans-lake");
    EXPECT_FALSE(killer_within(fault, {150}));
    EXPECT_TRUE(killer_within(fault, {150}, {.seconds = 0.005}));
}

TEST(BoundedTests, ReachTheBoundAndRejectEveryFaultWithoutTheSamples) {
    for (const int side : {2, 3, 4, 7, 17, 65, 130}) {
        const Rules rules{side, side % 2 == 1};
        std::vector<Case> tests = test_set(side, rules);
        EXPECT_TRUE(is_sample(tests[0]));
        EXPECT_EQ(side_of(std::ranges::max(tests, {}, side_of)), side);
        EXPECT_THAT(extremes_missing(tests, rules), testing::IsEmpty()) << side;
        for (const Case& test : tests) {
            EXPECT_EQ(answer_of(test.lake), test.answer) << side << ' ' << test.name;
            EXPECT_TRUE(rules.admits_answer(*test.answer)) << side << ' ' << test.name;
        }
        std::erase_if(tests, is_sample);
        for (const Fault& fault : all_faults()) {
            const std::optional<Case> killer = killer_within(fault, rules);
            if (!killer) continue;
            // The one that runs out of memory takes long to, and its killer is always there.
            EXPECT_TRUE(fault.verdict == Verdict::MLE
                            ? std::ranges::count(tests, killer->lake, &Case::lake) == 1
                            : any_exposes(tests, fault))
                << side << ' ' << fault.name;
        }
    }
}

TEST(BoundedSchedule, HasTheTestsThatJudgeRuns) {
    for (const int side : {5, 60}) {
        const Schedule schedule(1, {side});
        const std::vector<Case> judged = test_set(1, {side});
        ASSERT_EQ(schedule.built_in().places(), judged.size());
        for (std::size_t nth = 0; nth < judged.size(); ++nth)
            EXPECT_TRUE(schedule.lake(Stage::built_in, nth).lake == judged[nth].lake) << side;
        EXPECT_EQ(schedule.built_in().counting(), judged.size());
    }
}

TEST(BoundedSchedule, KeepsToTheBoundAndReachesIt) {
    for (const int side : {2, 3, 7, 90}) {
        const Schedule schedule(1, {side});
        int largest = 0;
        for (const Stage stage : {Stage::tiny, Stage::sweep, Stage::medium, Stage::large}) {
            for (std::uint64_t nth = 0; nth < 50; ++nth)
                largest = std::max(largest, side_of(schedule.lake(stage, nth)));
        }
        EXPECT_EQ(largest, side);
    }
}

TEST_F(Bound, AuditAsksOnlyForWhatFitsAndItsCuresFit) {
    write("t/1.in", "1 3\nLXL\n");
    write("t/1.out", "1\n");
    const auto report = run("swanlake audit t --max-side 3 --json").json();
    EXPECT_THAT(report["beyond_bound"].dump(),
                testing::AllOf(HasSubstr("cap-750"), HasSubstr("half-the-ice")));
    EXPECT_THAT(report["extremes_missing"].dump(),
                testing::AllOf(HasSubstr("3x3"), Not(HasSubstr("127"))));
    EXPECT_EQ(report["cures"]["melt-runs-on"], R"(a lake: printf '3 3\nXXL\nXXX\nLXX\n')");

    output("swanlake pack --max-side 7 -o p && swanlake audit p --max-side 7");
    output("swanlake audit p");
    output("swanlake audit p --max-side 1500", 1);
    EXPECT_THAT(output("swanlake audit p --max-side 6", 1), HasSubstr("at most 6 a side"));
}

TEST_F(Bound, ValidateAndJudgeKeepToIt) {
    write("t/1.in", "1 3\nLXL\n");
    write("t/2.in", "1 5\nLXXXL\n");
    EXPECT_EQ(output("swanlake validate --max-side 4 t", 1),
              "t/1.in: valid\nt/2.in:1:1: the lake is 1x5, but a test has at most 4 a side\n");
    const Result judged = run("swanlake judge -c 'echo 1' --tests t --max-side 4");
    EXPECT_EQ(judged.status, 0);
    EXPECT_THAT(judged.err, HasSubstr("left out 1 test with a side over 4: 2.in"));
    output("swanlake judge -c 'echo 1' --max-side 2");
    EXPECT_THAT(run("swanlake pack --max-side 1 -o p").err, HasSubstr("from 2 to 1500"));
}

}  // namespace
}  // namespace swanlake::test

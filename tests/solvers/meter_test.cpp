#include "solvers/counted/meter.hpp"

#include <cmath>

#include "gen/recipe.hpp"
#include "gen/sample.hpp"
#include "props/support.hpp"
#include "solvers/counted/counted.hpp"
#include "solvers/wrong/fault.hpp"

namespace swanlake::test {
namespace {

template <class Action>
std::optional<Verdict> overrun_of(Action action) {
    meter::allowance = {.steps = 100, .bytes = 1000, .depth = 10};
    try {
        action();
    } catch (const meter::Overrun& overrun) {
        return overrun.verdict;
    }
    return std::nullopt;
}

std::string result_text(std::string_view fault, std::string_view recipe, const Limits& limits) {
    return run_counted(find_fault(fault), generate(parse_recipe(recipe)).lake, limits).text();
}

TEST(Meter, ALookOutsideAContainerIsARuntimeError) {
    meter::vector<int> three(3);
    EXPECT_EQ(overrun_of([&] { three[2] = 1; }), std::nullopt);
    EXPECT_EQ(overrun_of([&] { three[3] = 1; }), Verdict::RE);
    EXPECT_EQ(overrun_of([&] { three[-1] = 1; }), Verdict::RE);
    EXPECT_EQ(overrun_of([] { meter::queue<int>().pop(); }), Verdict::RE);
}

TEST(Meter, OnlyAQueueThatStaysEmptyIsAnEndlessLoop) {
    const auto ten_days = [](bool melts) {
        meter::queue<int> water;
        for (int day = 0; day < 10; ++day) {
            if (melts) water.push(day);
            while (!water.empty()) water.pop();
        }
    };
    EXPECT_EQ(overrun_of([&] { ten_days(true); }), std::nullopt);
    EXPECT_EQ(overrun_of([&] { ten_days(false); }), Verdict::TLE);
}

TEST(Meter, TheStackIsEightMegabytesUnlessTheLimitIsLower) {
    const std::string short_route = "serpentine --rows 300 --cols 300 --answer 2";
    EXPECT_EQ(result_text("recursive-flood", short_route, {}), "2");
    EXPECT_EQ(result_text("recursive-flood", short_route, {.stack_mb = 1}), "RE");
    EXPECT_EQ(result_text("recursive-flood", "spiral --turn 0", {.stack_mb = 256}), "RE");
}

TEST(Meter, OnlyAWastefulFaultIsHeldToTheTimeLimit) {
    const std::string lake = "solid --rows 100 --cols 100 --answer 40";
    EXPECT_EQ(result_text("melt-scans-lake", lake, {}), "40");
    EXPECT_EQ(result_text("melt-scans-lake", lake, {.seconds = 1e-5}), "TLE");
    EXPECT_EQ(result_text("cap-750", lake, {.seconds = 1e-5}), "40");
}

TEST(Meter, NoProgramTakesFewerStepsThanItsLeast) {
    Rng rng(1);
    for (int i = 0; i < 300; ++i) {
        const Lake lake = sample_lake({rng.between(1, 12), rng.between(1, 70)}, rng);
        for (const Fault& fault : all_faults()) {
            if (fault.daily_work == DailyWork::none) continue;
            const double steps =
                run_counted(fault, lake).counted_seconds * 1e9 / fault.step_nanoseconds;
            ASSERT_LE(least_steps(fault.daily_work, lake), std::llround(steps))
                << fault.name << '\n'
                << lake;
        }
    }
}

}  // namespace
}  // namespace swanlake::test

// The statistics of `compare`, on made-up samples.
#include <cmath>

#include "gen/rng.hpp"
#include "props/support.hpp"
#include "tools/compare/compare.hpp"

namespace swanlake::test {
namespace {

struct MadeUp {
    double work = 0.05;  // CPU seconds on the machine at its usual speed
    double sleep = 0;
    double drift = 1;     // how much slower the machine is
    double crowding = 1;  // how much longer the work takes by the clock
    double scatter = 0;   // each time is up to this share longer
    int runs = 5;
    bool has_yardstick = true;

    Samples operator()(Rng& rng) const {
        const auto noisy = [&](double seconds) {
            const double wild = scatter > 0 && rng.one_in(30) ? 1.6 : 1;
            return seconds * drift * wild * (1 + scatter * rng.below(1000) / 1000);
        };
        Samples samples;
        for (int i = 0; i < runs; ++i) {
            const double cpu = noisy(work);
            const double yardstick = has_yardstick ? noisy(0.005) : 0;
            samples.push_back({cpu * crowding + sleep, cpu, std::floor(sleep * 100) / 100,
                               yardstick * crowding, yardstick});
        }
        return samples;
    }
};

Trend trend_between(const MadeUp& before, const MadeUp& after) {
    Rng rng(1);
    const Samples earlier = before(rng);
    return judge_change(estimate_shift(earlier, after(rng)), 1).trend;
}

// Of 200 trials, each a whole race held against a whole baseline.
int alarms_in_trials(std::size_t lakes, int runs, double slowdown) {
    Rng rng(7);
    int alarms = 0;
    for (int trial = 0; trial < 200; ++trial) {
        const double drift = 0.8 + rng.below(41) / 100.0;
        Baseline baseline{"", "same", {}};
        Race race;
        race.machine = "same";
        race.programs = {"p"};
        race.summaries.resize(1);
        for (std::size_t i = 0; i < lakes; ++i) {
            race.lakes.push_back({std::to_string(i)});
            baseline.results.push_back(
                {"p", race.lakes[i], Verdict::AC, MadeUp{.scatter = 0.15, .runs = runs}(rng)});
            const MadeUp now{
                .work = 0.05 * slowdown, .drift = drift, .scatter = 0.15, .runs = runs};
            race.timings.push_back({{.samples = now(rng)}});
        }
        alarms += compare_with(baseline, race).regressions() > 0 ? 1 : 0;
    }
    return alarms;
}

TEST(Changes, AnUnchangedProgramRaisesAnAlarmInAtMostOneOfTwentyTrials) {
    for (const std::size_t lakes : {1, 20}) {
        for (const int runs : {1, 2, 3, 4, 5})
            EXPECT_LE(alarms_in_trials(lakes, runs, 1), 10)
                << lakes << " lakes, " << runs << " runs";
    }
}

TEST(Changes, ASlowdownRaisesOne) {
    EXPECT_GE(alarms_in_trials(1, 5, 1.3), 160);
    EXPECT_GE(alarms_in_trials(20, 5, 1.3), 198);
    EXPECT_GE(alarms_in_trials(20, 1, 1.3), 180);
    EXPECT_GE(alarms_in_trials(1, 1, 2), 180);
}

TEST(Changes, TheYardstickTakesOutTheMachinesDrift) {
    EXPECT_EQ(trend_between({}, {.drift = 1.5}), Trend::same);
    EXPECT_EQ(trend_between({}, {.work = 0.065, .drift = 0.8}), Trend::slower);
    EXPECT_EQ(trend_between({}, {.work = 0.035, .drift = 1.2}), Trend::faster);
}

// The core changes speed twice, once between a run and its yardstick.
TEST(Changes, EachRunIsHeldToItsOwnYardstickRun) {
    const Sample quick{.wall = 0.02, .cpu = 0.02, .yardstick_cpu = 0.005};
    const Sample slow{.wall = 0.03, .cpu = 0.03, .yardstick_cpu = 0.0075};
    const Sample split{.wall = 0.03, .cpu = 0.03, .yardstick_cpu = 0.005};
    EXPECT_NEAR(estimate_shift(Samples(5, quick), {quick, slow, slow, split, quick}).ratio, 1,
                1e-9);
}

TEST(Changes, SleepCountsButDoesNotDrift) {
    EXPECT_EQ(trend_between({.work = 0.002}, {.work = 0.002, .sleep = 0.02}), Trend::slower);
    EXPECT_EQ(
        trend_between({.work = 0.002, .sleep = 0.1}, {.work = 0.002, .sleep = 0.1, .drift = 0.6}),
        Trend::same);
}

TEST(Changes, WaitingForACoreDoesNotCount) {
    EXPECT_EQ(trend_between({}, {.crowding = 2}), Trend::same);
    EXPECT_EQ(trend_between({.crowding = 2}, {.work = 0.065}), Trend::slower);
    EXPECT_EQ(trend_between({}, {.sleep = 0.05, .crowding = 2}), Trend::slower);
}

TEST(Changes, WithoutAYardstickOnlyLargeOnesShow) {
    EXPECT_EQ(trend_between({.has_yardstick = false}, {.drift = 1.3}), Trend::same);
    EXPECT_EQ(trend_between({.has_yardstick = false}, {.work = 0.1}), Trend::slower);
    EXPECT_EQ(trend_between({.work = 0.1, .has_yardstick = false}, {.crowding = 2}), Trend::same);
}

TEST(Changes, ANewFailureIsARegressionUnlessTheBaselineWasNearTheLimit) {
    const auto regressions = [](double seconds_before, Verdict now) {
        Rng rng(1);
        Race race;
        race.programs = {"p"};
        race.lakes = {{"lake"}};
        race.timings = {{{now}}};
        race.summaries = {{.time_limit = 1}};
        const Baseline::Result before{"p", {"lake"}, Verdict::AC, MadeUp{seconds_before}(rng)};
        return compare_with({"", "", {before}}, race).regressions();
    };
    EXPECT_EQ(regressions(0.9, Verdict::WA), 1);
    EXPECT_EQ(regressions(0.4, Verdict::TLE), 1);
    EXPECT_EQ(regressions(0.9, Verdict::TLE), 0);
}

// A start-up, and work that takes `seconds` on the largest lake.
Growth growth_of_made_up(double start_up, double seconds, double exponent, int sizes = 12) {
    Rng rng(3);
    std::vector<Measured> measured;
    const auto measure = [&](int cells) {
        const double work = start_up + seconds * std::pow(cells / 2'250'000.0, exponent);
        measured.push_back(
            {cells, MadeUp{.work = work, .crowding = 1 + work, .scatter = 0.15}(rng)});
    };
    measure(9);
    for (int below = sizes - 1; below >= 0; --below) measure(2'250'000 >> below);
    return fit_growth(measured);
}

TEST(Growing, TheExponentLeavesOutTheStartUp) {
    for (const double exponent : {0.5, 1.0, 1.5, 2.0}) {
        for (const double start_up : {0.001, 0.1}) {
            const Growth growth = growth_of_made_up(start_up, 1, exponent);
            EXPECT_NEAR(growth.exponent.value_or(0), exponent, 0.07) << start_up;
        }
    }
    EXPECT_NEAR(growth_of_made_up(0.1, 0.3, 1).start_up, 0.1, 0.01);
}

TEST(Growing, ThereIsNoExponentWithoutEnoughWorkOrSizes) {
    EXPECT_EQ(growth_of_made_up(0.1, 0.02, 1).exponent, std::nullopt);
    EXPECT_EQ(growth_of_made_up(0.001, 1, 1, 2).exponent, std::nullopt);
    EXPECT_EQ(fit_growth({}).exponent, std::nullopt);
}

TEST(Growing, SidesRiseInEqualRatiosAndKeepTheFamilysLayout) {
    const auto names = [](const std::string& family, int side) {
        Strings all;
        for (const Case& lake : growing_lakes(family, side)) all.push_back(lake.name);
        return joined(all, ", ");
    };
    EXPECT_EQ(names("solid", 16), "solid 4x4, solid 6x6, solid 8x8, solid 11x11, solid 16x16");
    EXPECT_EQ(names("column", 8), "column 4x1, column 6x1, column 8x1");
    EXPECT_EQ(names("switchback", 16), "switchback 11x11, switchback 16x16");
    for (const Family& family : all_families())
        EXPECT_LT(least_lake(std::string(family.name)).lake.size().cells(), 100) << family.name;
}

}  // namespace
}  // namespace swanlake::test

// The programs here are made up: each is a count of steps, on a machine of any speed that drifts.
#include <gmock/gmock.h>

#include <cmath>

#include "harness/explain/steps.hpp"
#include "lake/grid.hpp"

namespace swanlake::test {
namespace {

struct Amounts {
    double cells;
    double days;
    double water;
    double swans_water;
};
using Method = double (*)(const Amounts&);

double two_queues(const Amounts& on) { return on.cells; }
double bisection(const Amounts& on) {
    return on.cells + 4 * std::log2(on.days + 1) * on.swans_water;
}
double restarts(const Amounts& on) { return on.cells + on.days * on.swans_water; }
double keeps_water(const Amounts& on) { return on.cells + on.days * on.water; }
double scans(const Amounts& on) { return on.cells * (1 + on.days); }
double glances_at_ice(const Amounts& on) { return keeps_water(on) + on.days * on.cells / 15; }
double shifts_queue(const Amounts& on) { return on.cells + on.water * on.water / 1000; }

// Every eighth cell each way stands for its neighbours, which keeps the tests quick.
Amounts amounts_in(const Case& timed) {
    const Lake& lake = timed.lake;
    double water = 0;
    for_each_cell({lake.rows() / 8, lake.cols() / 8}, [&](Cell cell) {
        water += lake.is_water({8 * cell.row, 8 * cell.col}) ? 64 : 0;
    });
    const double days = timed.answer.value();
    const double melted = days * days / 3;  // round each swan, on the average day
    return {1.0 * lake.size().cells(), days, water + 2 * melted,
            lake.is_water({0, 0}) ? water : melted};
}

struct MadeUpProgram {
    Method method;
    double step_nanoseconds;
    double limit = 1;
    std::function<double(const Amounts&)> drift = [](const Amounts&) { return 1; };
    int most_cells = INT32_MAX;  // that fit its memory

    [[nodiscard]] Outcome run(const Case& lake, const Limits& limits) const {
        const Amounts amounts = amounts_in(lake);
        const double seconds = drift(amounts) * (0.001 + method(amounts) * step_nanoseconds * 1e-9);
        Outcome outcome;
        outcome.cpu_seconds = std::min(seconds, limits.seconds);
        if (amounts.cells > most_cells) {
            outcome.verdict = Verdict::MLE;
        } else if (seconds > limits.seconds) {
            outcome.verdict = Verdict::TLE;
            outcome.stopped = launch::Stopped::cpu_time;
        }
        return outcome;
    }

    [[nodiscard]] Complexity complexity(void (ComplexityEstimator::*grow)()) const {
        const Program program{};
        const std::optional<Failure> failure;
        const Context context{program, failure, {512}, 1};
        Complexity found{{limit}};
        ComplexityEstimator estimator(context, found, std::bind_front(&MadeUpProgram::run, this));
        (estimator.*grow)();
        return found;
    }

    [[nodiscard]] std::string_view daily_fault() const {
        const std::optional<KnownFaults> known =
            faults_by_complexity(complexity(&ComplexityEstimator::grow_the_days));
        return known ? known->faults[0]->name : "";
    }
};

TEST(ComplexityEstimates, NameTheSameDailyWorkAtAnySpeedAndLimit) {
    Rng rng(1);
    const auto drift = [&](const Amounts&) { return 1 + rng.below(51) / 100.0; };
    for (const auto& [method, fault] : {std::pair<Method, std::string_view>{two_queues, ""},
                                        {bisection, ""},
                                        {restarts, "search-restarts"},
                                        {keeps_water, "melted-cells-stay"},
                                        {scans, "melt-scans-lake"}}) {
        for (const double nanoseconds : {5, 8, 13, 21, 34, 55, 89, 144, 233, 377, 610, 987}) {
            for (const double limit : {0.2, 0.7}) {
                EXPECT_EQ((MadeUpProgram{method, nanoseconds, limit, drift}.daily_fault()), fault)
                    << nanoseconds << " ns a step, within " << limit << " s";
            }
        }
    }
}

TEST(ComplexityEstimates, BlameNoLinearProgramHoweverTheMachineDrifts) {
    Rng rng(1);
    const auto drift = [&](const Amounts&) { return 1 + rng.below(200) / 100.0; };
    for (int round = 0; round < 100; ++round)
        EXPECT_EQ((MadeUpProgram{two_queues, 10.0 + 10 * round, 1, drift}.daily_fault()), "")
            << round;
}

TEST(ComplexityEstimates, NameNoOtherFaultUnderTheWorstDrift) {
    const auto slow_on_many_days = [](const Amounts& on) {
        return on.swans_water > on.cells / 4 && 10 * on.days > std::sqrt(on.cells) ? 1.5 : 1;
    };
    for (const double nanoseconds : {13, 55, 233, 987}) {
        EXPECT_EQ((MadeUpProgram{bisection, nanoseconds, 1, slow_on_many_days}.daily_fault()), "");
        EXPECT_EQ((MadeUpProgram{scans, nanoseconds, 1, slow_on_many_days}.daily_fault()),
                  "melt-scans-lake");
    }
}

TEST(ComplexityEstimates, SeeAQuickScanBehindSlowWorkOnTheWater) {
    EXPECT_EQ((MadeUpProgram{glances_at_ice, 1000}.daily_fault()), "melt-scans-lake");
}

TEST(ComplexityEstimates, GoByTheLastLakeThatTheProgramFinished) {
    EXPECT_EQ((MadeUpProgram{.method = restarts, .step_nanoseconds = 40, .most_cells = 70'000}
                   .daily_fault()),
              "search-restarts");
}

TEST(ComplexityEstimates, ClaimOnlyWhatThreeTimingsAgreeOn) {
    const auto stalled = [](int times) {
        const auto drift = [&](const Amounts& on) {
            if (on.swans_water < on.cells / 4 || on.cells < 10'000) return 1.0;
            if (on.days == 1) --times;  // each timing starts there
            return times >= 0 ? 1 + on.days / 4 : 1;
        };
        return MadeUpProgram{two_queues, 200, 1, drift}.daily_fault();
    };
    EXPECT_EQ(stalled(2), "");
    EXPECT_EQ(stalled(3), "search-restarts");
}

TEST(ComplexityEstimates, TellAQueueThatShiftsFromALinearOneAtAnySpeedAndLimit) {
    for (const double nanoseconds : {300, 500, 800, 1300, 2100}) {
        for (const double limit : {0.2, 1.0}) {
            const auto on_water = [&](Method method) {
                return MadeUpProgram{method, nanoseconds, limit}.complexity(
                    &ComplexityEstimator::grow_the_water);
            };
            EXPECT_NEAR(on_water(two_queues).water_exponent.value_or(0), 1, 0.01) << nanoseconds;
            EXPECT_TRUE(on_water(shifts_queue).is_slow_in_water()) << nanoseconds << ' ' << limit;
        }
    }
}

TEST(ComplexityEstimates, GiveNoExponentThatARepeatedTimingContradicts) {
    int runs = 0;
    const auto stalls_once = [&](const Amounts& on) {
        return on.cells > 100'000 && runs++ == 0 ? 5 : 1;
    };
    EXPECT_EQ((MadeUpProgram{two_queues, 500, 3, stalls_once}
                   .complexity(&ComplexityEstimator::grow_the_water)
                   .water_exponent),
              std::nullopt);
    EXPECT_GE(runs, 3);
}

TEST(ComplexityEstimates, TakeALackOfMemoryForNoTime) {
    const MadeUpProgram greedy{.method = two_queues, .step_nanoseconds = 500, .most_cells = 70'000};
    EXPECT_EQ(greedy.complexity(&ComplexityEstimator::grow_the_water).water_exponent, std::nullopt);
}

}  // namespace
}  // namespace swanlake::test

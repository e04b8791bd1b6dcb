#include <algorithm>
#include <cmath>

#include "base/growth.hpp"
#include "harness/explain/steps.hpp"

namespace swanlake {
namespace {

constexpr double least_seconds = 0.04;  // a shorter time is mostly noise

// The swans' waters meet on the same day, wherever the other water is.
Case lake_with(Water water, int side, Day days) {
    const int left = side / 2 - days;
    const int right = side / 2 + days;
    const auto is_water = [&](Cell cell) {
        if (water == Water::out_of_reach) return cell.row > 2 * days + 1;
        return water == Water::around_the_swans && (cell.col <= left || cell.col >= right);
    };
    return {"a lake to time", Lake(surface_where({side, side}, is_water), {0, left}, {0, right}),
            days};
}

// Water but for one column of ice, which makes a program's queues as long as they get.
Case open_water(int side) { return lake_with(Water::around_the_swans, side, 1); }

}  // namespace

ComplexityEstimator::ComplexityEstimator(const Context& context, Complexity& complexity,
                                         LimitedRun run)
    : context_(context), complexity_(complexity), run_(std::move(run)) {
    start_up_ = std::min(seconds_on(context.small_lake(0)).value_or(0),
                         seconds_on(context.small_lake(1)).value_or(0));
}

ComplexityEstimator::Ladder ComplexityEstimator::climb(
    const std::function<std::optional<Case>(int)>& lake_of_side, int too_long) {
    const double enough = std::min(1.0, complexity_.limits.seconds / 3);
    Ladder ladder;
    for (int quick = 3; ladder.top_seconds() < enough;) {
        const bool is_timed = ladder.top_seconds() >= least_seconds;
        int side = is_timed ? quick * 3 / 2 : 2 * quick;
        if (side >= too_long) side = (quick + too_long) / 2;
        if (side == quick || too_long < quick * (is_timed ? 1.5 : 1.08)) break;
        const std::optional<Case> lake = lake_of_side(side);
        const std::optional<double> seconds = lake ? seconds_on(*lake) : 0;
        (seconds ? quick : too_long) = side;
        if (lake && seconds)
            ladder.rungs.push_back({*lake, 1.0 * lake->lake.size().cells(), *seconds});
        if (lake && !seconds) ladder.too_many_cells = lake->lake.size().cells();
    }
    if (ladder.top_seconds() >= enough) ladder.too_many_cells.reset();
    return ladder;
}

std::vector<double> ComplexityEstimator::exponents_of(std::vector<Rung>& rungs, double patience) {
    std::vector<double> exponents;
    while (exponents.size() < 3) {
        std::vector<TimeAt> points;
        for (Rung& rung : rungs) {
            const std::optional<double> seconds =
                exponents.empty() ? rung.seconds : seconds_on(rung.lake, patience);
            if (!seconds) return {};
            rung.seconds = std::min(rung.seconds, *seconds);
            points.push_back({rung.size, std::max(start_up_ + *seconds, 1e-4)});
        }
        const std::optional<double> exponent = fit_power_law(points).exponent;
        if (!exponent) return {};
        exponents.push_back(*exponent);
    }
    std::ranges::sort(exponents);
    return exponents;
}

std::optional<double> ComplexityEstimator::agreed_exponent(Ladder& ladder) {
    constexpr double widest_spread = 0.3;
    // A time that leaps to the limit follows no power of the size.
    if (ladder.top_seconds() < least_seconds || ladder.too_many_cells) return std::nullopt;
    const std::vector<double> exponents = exponents_of(ladder.rungs, complexity_.limits.seconds);
    if (exponents.empty() || exponents[2] - exponents[0] > widest_spread) return std::nullopt;
    return std::max(1.0, exponents[1]);
}

void ComplexityEstimator::grow_the_cells() {
    const Lake& failing = context_.failure->found.lake;
    Ladder ladder = climb([&](int side) { return context_.scaled_down(side); },
                          std::max(failing.rows(), failing.cols()));
    if (ladder.rungs.empty()) return;
    const Rung& top = ladder.rungs.back();
    is_quick_below_ = top.seconds < least_seconds;
    complexity_.is_explosive =
        !is_quick_below_ && ladder.too_many_cells.value_or(top.size) <= Context::explosive_cells;
    if (!complexity_.is_explosive) complexity_.exponent = agreed_exponent(ladder);
    if (complexity_.exponent)
        complexity_.expected_seconds =
            start_up_ +
            top.seconds * std::pow(context_.failing_cells() / top.size, *complexity_.exponent);
}

void ComplexityEstimator::grow_the_water() {
    Ladder ladder = climb(open_water, context_.rules.bound() + 1);
    complexity_.water_exponent = agreed_exponent(ladder);
    if (complexity_.water_exponent) complexity_.water_size = ladder.rungs.back().lake.lake.size();
}

void ComplexityEstimator::give_it_more() {
    constexpr int most_memory_mb = 2048;
    const Limits& limits = complexity_.limits;
    const double left = seconds_left() / context_.jobs;
    if (complexity_.is_explosive || complexity_.expected_seconds > left) return;
    const double wanted = 2 * std::max(limits.seconds, complexity_.expected_seconds.value_or(0));
    const Outcome outcome =
        run_(context_.failure->found,
             {std::max(0.1, std::min(wanted, left - 0.5)),
              std::max(limits.memory_mb, std::min(4 * limits.memory_mb, most_memory_mb)),
              limits.stack_mb});
    complexity_.given_more = outcome;
    complexity_.stalls = outcome.verdict == Verdict::TLE && outcome.cpu_seconds >= limits.seconds &&
                         (is_quick_below_ || complexity_.expected_seconds.value_or(limits.seconds) <
                                                 limits.seconds / 4);
}

// The lake is as large as can be measured, which may take the program over its limit.
std::optional<ComplexityEstimator::DailyCost> ComplexityEstimator::daily_cost(Water water) {
    constexpr double patience = 2;
    const double enough = 0.3 + 2 * start_up_;
    const int largest = context_.rules.bound();
    std::optional<Rung> longest;
    for (int side = std::min(128, largest); side >= 32;) {
        // With fewer than 32 days, a bisection and a daily repetition are too much alike.
        const Day days = std::min(side / 4, std::max(32, side / 8));
        const Case lake = lake_with(water, side, days);
        const std::optional<double> seconds = seconds_on(lake, patience);
        if (seconds) longest = {lake, 1.0 * days, *seconds};
        if (!seconds || *seconds >= enough || side == largest) break;
        side = std::min(largest, *seconds < enough / 6 ? 2 * side : side * 7 / 5);
    }
    if (!longest || longest->seconds < least_seconds) return std::nullopt;
    const Size size = longest->lake.lake.size();
    const Day days = *longest->lake.answer;
    std::vector<Rung> rungs;
    for (const Day fewer : {1, days / 8 + 1, days / 3}) {
        const Case lake = lake_with(water, size.rows, fewer);
        const std::optional<double> seconds = seconds_on(lake, patience);
        if (!seconds) return std::nullopt;
        rungs.push_back({lake, 1.0 * fewer, *seconds});
        // One timing is enough to show that the days do not matter.
        if (fewer == 1 && longest->seconds < 2.5 * *seconds)
            return DailyCost{{size, days, longest->seconds / *seconds}};
    }
    rungs.push_back(*longest);
    // A bisection grows more slowly than the days, and the melting of a swan's own pond faster.
    const std::vector<double> exponents = exponents_of(rungs, patience);
    const double one_day = std::max(rungs[0].seconds, least_seconds / 8);
    const double all_days = rungs.back().seconds;
    return DailyCost{
        {size, days, all_days / one_day},
        (all_days - one_day) / size.cells() / days,
        !exponents.empty() && exponents[0] > 0.6 && exponents[2] < 1.6 && all_days > 3 * one_day};
}

// Work that is repeated each day shows as a cost beyond that of the lake with less water.
void ComplexityEstimator::grow_the_days() {
    const std::optional<DailyCost> near = daily_cost(Water::around_the_swans);
    const DailyCost dry = daily_cost(Water::none).value_or(DailyCost());
    if (!dry.repeats && !near) return;
    const bool water_repeats = near && near->repeats;
    const DailyCost far =
        water_repeats ? daily_cost(Water::out_of_reach).value_or(DailyCost()) : dry;
    Complexity::Days days = water_repeats || !dry.repeats ? near->days : dry.days;
    days.swans_water = water_repeats && near->seconds > 2 * std::max(far.seconds, dry.seconds);
    days.all_water = water_repeats && far.seconds > 2.5 * dry.seconds;
    days.whole_lake = dry.repeats;
    complexity_.days = days;
}

std::optional<double> ComplexityEstimator::seconds_on(const Case& lake, double patience) {
    Limits limits = complexity_.limits;
    limits.seconds += patience;
    const Outcome outcome = run_(lake, limits);
    if (!outcome.has_ended()) return std::nullopt;
    return std::max(0.0, outcome.cpu_seconds - start_up_);
}

void estimate_complexity(const Context& context, Complexity& complexity) {
    constexpr double most_sampled_seconds = 3;
    ComplexityEstimator estimator(context, complexity, std::bind_front(run_under, context.program));
    // Two lines of work, each on a core.
    in_parallel(2, context.jobs, [&](std::uint64_t line, int) {
        if (line == 0) {
            estimator.grow_the_cells();
            estimator.give_it_more();
            return true;
        }
        if (context.failure->outcome.verdict == Verdict::MLE) return true;
        Case sampled = context.failure->found;
        if (context.failing_cells() > Context::explosive_cells) {
            estimator.grow_the_days();
            // Where the days multiply the time, how it grows on one day is beside the point.
            if (complexity.days && !complexity.days->repeat_work()) estimator.grow_the_water();
            if (complexity.is_slow_in_water()) sampled = open_water(complexity.water_size.rows);
        }
        if (context.code)
            complexity.hot_spot = hot_spot(
                context, sampled.lake, std::min(most_sampled_seconds, complexity.limits.seconds));
        return true;
    });
}

}  // namespace swanlake

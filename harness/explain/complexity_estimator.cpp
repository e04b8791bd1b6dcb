#include <algorithm>
#include <cmath>

#include "harness/explain/steps.hpp"

namespace swanlake {
namespace {

constexpr double least_seconds = 0.02;  // a shorter time is mostly noise
constexpr double drift = 1.5;           // by which a shared core changes its speed
constexpr double beyond_drift = 1.7;

// Three lakes that differ only in where the water is. The swans' waters meet on the same day.
enum class Water : std::uint8_t { none, out_of_reach, around_the_swans };

Case lake_with(Water water, int side, Day days) {
    const int left = side / 2 - days;
    const int right = side / 2 + days;
    const Lake lake(surface_where({side, side},
                                  [&](Cell cell) {
                                      if (water == Water::out_of_reach)
                                          return cell.row > 2 * days + 1;
                                      return water == Water::around_the_swans &&
                                             (cell.col <= left || cell.col >= right);
                                  }),
                    {0, left}, {0, right});
    return {"a lake to time", lake, days};
}

// With fewer than 32, a bisection and a daily repetition are too much alike.
Day many_days_on(int side) { return std::min(side / 4, std::max(32, side / 8)); }
Day few_days_on(int side) { return (many_days_on(side) + 7) / 8; }

// Work that a program repeats each day shows as time beyond that of the lake before. A drift of the
// machine can feign a difference, so each must show in all timings.
Complexity::Days read_days(int side, const std::vector<DayTimes>& timings) {
    const auto mean = [&](double DayTimes::* lake) {
        double sum = 0;
        for (const DayTimes& times : timings) sum += times.*lake;
        return sum / static_cast<double>(timings.size());
    };
    const double linear = std::max(mean(&DayTimes::one_day), least_seconds / 4);
    Complexity::Days days{{side, side}, many_days_on(side), mean(&DayTimes::swans_water) / linear};
    // A bisection repeats its work too, but only as often as the days can be halved.
    const double by_bisection = std::log(days.days + 1) / std::log(few_days_on(side) + 1);
    if (mean(&DayTimes::swans_water) <= drift * by_bisection * mean(&DayTimes::few_days))
        return days;
    days.swans_water = days.all_water = days.whole_lake = true;
    for (const DayTimes& times : timings) {
        const auto exceeds = [&](double seconds, double before, double factor) {
            return seconds > before + 2.5 * linear && seconds > factor * before;
        };
        days.swans_water &= exceeds(times.swans_water, times.far_water, beyond_drift);
        days.all_water &= exceeds(times.far_water, times.no_water, 2.5);
        days.whole_lake &= exceeds(times.no_water, 0, 0);
    }
    return days;
}

}  // namespace

Case open_water(int side) { return lake_with(Water::around_the_swans, side, 1); }

ComplexityEstimator::ComplexityEstimator(const Context& context, Complexity& complexity,
                                         LimitedRun run)
    : context_(context), complexity_(complexity), run_(std::move(run)) {
    const auto on_small_lake = [&](std::uint64_t nth) {
        return seconds_of(this->run(context.small_lake(nth), complexity.limits)).value_or(0);
    };
    start_up_ = std::min(on_small_lake(0), on_small_lake(1));
}

void ComplexityEstimator::grow_the_cells() {
    const Lake& failing = context_.failure->found.lake;
    const double enough = std::min(1.0, complexity_.limits.seconds / 3);
    std::vector<std::pair<int, double>> points;  // cells and seconds
    int too_many_cells = context_.failing_cells();
    int quick = 3;
    int slow = std::max(failing.rows(), failing.cols());
    while (points.empty() || points.back().second < enough) {
        const bool is_timed = !points.empty() && points.back().second >= 2 * least_seconds;
        int side = is_timed ? quick * 3 / 2 : 2 * quick;
        if (side >= slow) side = (quick + slow) / 2;
        if (side == quick || slow < quick * (is_timed ? 1.5 : 1.08)) break;
        const std::optional<Case> lake = context_.scaled_down(side);
        const std::optional<double> seconds = lake ? seconds_of(run(*lake, complexity_.limits)) : 0;
        (seconds ? quick : slow) = side;
        if (lake && seconds) points.emplace_back(lake->lake.size().cells(), *seconds);
        if (lake && !seconds) too_many_cells = lake->lake.size().cells();
    }
    if (points.empty()) return;
    const auto [cells, seconds] = points.back();
    is_quick_below_ = seconds < 2 * least_seconds;
    complexity_.is_explosive = !is_quick_below_ && (seconds >= enough ? cells : too_many_cells) <=
                                                       Context::explosive_cells;
    for (const auto& [fewer, less] : points) {
        if (!is_quick_below_ && 2 * fewer <= cells && less >= least_seconds / 4)
            complexity_.exponent = std::log(seconds / less) / std::log(1.0 * cells / fewer);
    }
    if (!complexity_.exponent || complexity_.is_explosive) return;
    complexity_.exponent = std::max(1.0, *complexity_.exponent);
    complexity_.expected_seconds =
        start_up_ +
        seconds * std::pow(1.0 * context_.failing_cells() / cells, *complexity_.exponent);
}

void ComplexityEstimator::give_it_more() {
    constexpr int most_memory_mb = 2048;
    const double limit = complexity_.limits.seconds;
    const double wanted = 2 * std::max(limit, complexity_.expected_seconds.value_or(0));
    if (complexity_.is_explosive || complexity_.expected_seconds > seconds_left()) return;
    const Limits generous{std::max(0.1, std::min(wanted, seconds_left() - 0.5)),
                          std::max(complexity_.limits.memory_mb,
                                   std::min(3 * complexity_.limits.memory_mb, most_memory_mb)),
                          complexity_.limits.stack_mb.value_or(complexity_.limits.memory_mb)};
    const Outcome outcome = run(context_.failure->found, generous);
    complexity_.given_more = outcome;
    const bool goes_on = outcome.verdict == Verdict::TLE && outcome.cpu_seconds >= limit;
    complexity_.stalls =
        goes_on && (is_quick_below_ || complexity_.expected_seconds.value_or(limit) < limit / 4);
}

void ComplexityEstimator::grow_the_days() {
    constexpr int least_side = 32;
    const int largest = context_.rules.bound();
    const double enough = 0.3 + 2 * start_up_;
    // The largest side that it finishes, if the next proves too much.
    int side = least_side - 1;
    double seconds = 0;
    int next = std::min(128, largest);
    while (next > side && seconds < enough) {
        const auto timed =
            patient_seconds_on(lake_with(Water::around_the_swans, next, many_days_on(next)));
        if (!timed) break;
        side = next;
        seconds = *timed;
        next = std::min(largest, seconds < enough / 6 ? 2 * side : side * 7 / 5);
    }
    if (seconds < 2 * least_seconds) return;
    // One timing is enough to show that the days do not matter.
    std::vector<DayTimes> timings;
    do {
        const auto times =
            time_the_days(side, timings.empty() ? std::optional(seconds) : std::nullopt);
        if (!times) return;
        timings.push_back(*times);
    } while (timings.size() < 3 && read_days(side, timings).times_as_long > 2);
    Complexity::Days days = read_days(side, timings);
    if (days.all_water && !days.swans_water) {
        const std::optional<bool> scans = scans_the_ice(side, timings.back());
        days.all_water = scans.has_value();
        days.whole_lake = scans.value_or(days.whole_lake);
    }
    complexity_.days = days;
}

// A quick look at each cell of ice can hide behind the work on the water that melts. On much more
// ice, with the same cells melting, nothing else grows with the days. Nothing if it stays open.
std::optional<bool> ComplexityEstimator::scans_the_ice(int side, const DayTimes& times) {
    const int wider = std::min(4 * side, context_.rules.bound());
    if (wider < 2 * side)
        return times.far_water > 10 * times.no_water ? std::optional(false) : std::nullopt;
    const auto one_day = patient_seconds_on(lake_with(Water::none, wider, 1));
    const auto all_days = patient_seconds_on(lake_with(Water::none, wider, many_days_on(side)));
    if (!one_day || !all_days) return std::nullopt;
    return *all_days > beyond_drift * (*one_day + times.no_water) + least_seconds;
}

std::optional<DayTimes> ComplexityEstimator::time_the_days(int side,
                                                           std::optional<double> swans_water) {
    const auto seconds_with = [&](Water water, Day answer) {
        return patient_seconds_on(lake_with(water, side, answer));
    };
    if (!swans_water) swans_water = seconds_with(Water::around_the_swans, many_days_on(side));
    const auto few_days = seconds_with(Water::around_the_swans, few_days_on(side));
    const auto one_day = seconds_with(Water::around_the_swans, 1);
    const auto apart = seconds_with(Water::out_of_reach, many_days_on(side));
    const auto dry = seconds_with(Water::none, many_days_on(side));
    if (!one_day || !few_days || !swans_water || !apart || !dry) return std::nullopt;
    return DayTimes{*one_day, *few_days, *swans_water, *apart, *dry};
}

void ComplexityEstimator::grow_the_water() {
    const int largest = context_.rules.bound();
    double before = 0;
    for (int side = std::max(largest / 8, 4);; side *= 2) {
        // So long that a run which is cut short has shown the growth to be steeper than a line.
        Limits limits = complexity_.limits;
        limits.seconds = std::max(limits.seconds, start_up_ + 6.5 * before);
        const Outcome outcome = run(open_water(side), limits);
        const bool is_cut_short = outcome.stopped == launch::Stopped::cpu_time;
        const auto seconds = is_cut_short ? limits.seconds - start_up_ : seconds_of(outcome);
        if (!seconds) return;
        if (2 * side > largest || is_cut_short ||
            *seconds > std::min(1.0, complexity_.limits.seconds / 4)) {
            if (before > least_seconds / 4)
                complexity_.water_exponent = std::log2(*seconds / before) / 2;
            return;
        }
        before = *seconds;
    }
}

Outcome ComplexityEstimator::run(const Case& lake, const Limits& limits) {
    Outcome outcome = run_(lake, limits);
    const std::scoped_lock lock(counting_);
    complexity_.right_answers += outcome.verdict == Verdict::AC ? 1 : 0;
    complexity_.wrong_answers += outcome.verdict == Verdict::WA ? 1 : 0;
    return outcome;
}

std::optional<double> ComplexityEstimator::seconds_of(const Outcome& outcome) const {
    if (!outcome.has_ended()) return std::nullopt;
    return std::max(0.0, outcome.cpu_seconds - start_up_);
}

// The lakes for the days are sized by what can be measured, which may be over the program's limit.
std::optional<double> ComplexityEstimator::patient_seconds_on(const Case& lake) {
    Limits patient = complexity_.limits;
    patient.seconds += 2;
    return seconds_of(run(lake, patient));
}

}  // namespace swanlake

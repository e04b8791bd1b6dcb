#include "harness/explain/pace.hpp"

#include <algorithm>
#include <cmath>
#include <mutex>

#include "harness/explain/profile.hpp"
#include "lake/grid.hpp"
#include "solvers/entrant.hpp"

namespace swanlake {
namespace {

constexpr double least_seconds = 0.02;  // a shorter time is mostly noise

constexpr int explosive_cells = 5000;  // no method of polynomial time is slow on so few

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

class Timer {
public:
    Timer(const Inquiry& inquiry, Pace& pace)
        : inquiry_(inquiry), pace_(pace), examiner_(inquiry.program, 1) {
        start_up_ = std::min(seconds_on(inquiry.small_lake(0)).value_or(0),
                             seconds_on(inquiry.small_lake(1)).value_or(0));
    }

    // Up through smaller lakes of the failing shape, until one takes long enough to go by.
    void grow_the_cells() {
        const Lake& failing = inquiry_.failure->found.lake;
        const double enough = std::min(1.0, pace_.limits.seconds / 3);
        std::vector<std::pair<int, double>> points;  // cells and seconds
        int least_slow_cells = inquiry_.failing_cells();
        int quick = 3;
        int slow = std::max(failing.rows(), failing.cols());
        while (points.empty() || points.back().second < enough) {
            const bool is_timed = !points.empty() && points.back().second >= 2 * least_seconds;
            int side = is_timed ? quick * 3 / 2 : 2 * quick;
            if (side >= slow) side = (quick + slow) / 2;
            if (side == quick || slow < quick * (is_timed ? 1.5 : 1.08)) break;
            const std::optional<Case> lake = inquiry_.scaled_down(side);
            const std::optional<double> seconds = lake ? seconds_on(*lake) : 0;
            (seconds ? quick : slow) = side;
            if (lake && seconds) points.emplace_back(lake->lake.size().cells(), *seconds);
            if (lake && !seconds) least_slow_cells = lake->lake.size().cells();
        }
        if (points.empty()) return;
        const auto [cells, seconds] = points.back();
        is_quick_below_ = seconds < 2 * least_seconds;
        pace_.is_explosive =
            !is_quick_below_ && (seconds >= enough ? cells : least_slow_cells) <= explosive_cells;
        for (const auto& [fewer, less] : points) {
            if (!is_quick_below_ && 2 * fewer <= cells && less >= least_seconds / 4)
                pace_.exponent = std::log(seconds / less) / std::log(1.0 * cells / fewer);
        }
        if (!pace_.exponent || pace_.is_explosive) return;
        pace_.exponent = std::max(1.0, *pace_.exponent);
        pace_.expected_seconds =
            start_up_ + seconds * std::pow(1.0 * inquiry_.failing_cells() / cells, *pace_.exponent);
    }

    void grow_the_days() {
        const int largest = inquiry_.rules.bound();
        const double enough = 0.3 + 2 * start_up_;
        int side = std::min(128, largest);
        std::optional<double> swans;
        for (; side >= 32;
             side = std::min(largest, *swans < enough / 6 ? 2 * side : side * 7 / 5)) {
            swans = seconds_on(lake_with(Water::around_the_swans, side, side / 8));
            if (!swans || *swans >= enough || side == largest) break;
        }
        if (!swans || *swans < 2 * least_seconds) return;
        // A drift of the machine can feign a difference, so each claim must hold three times over.
        std::optional<Pace::Days> agreed = time_the_days(side);
        for (int again = 0; again < 2 && agreed && agreed->repeat_work(); ++again) {
            const std::optional<Pace::Days> next = time_the_days(side);
            if (!next) return;
            agreed->swans_water &= next->swans_water;
            agreed->all_water &= next->all_water;
            agreed->whole_lake &= next->whole_lake;
        }
        pace_.days = agreed;
    }

    // A queue that shifts its cells along costs nothing on ice.
    void grow_the_water() {
        const int largest = inquiry_.rules.bound();
        double before = 0;
        for (int side = std::max(largest / 8, 4);; side *= 2) {
            const double seconds = seconds_on(lake_with(Water::around_the_swans, side, 1))
                                       .value_or(pace_.limits.seconds);
            const bool is_last =
                2 * side > largest || seconds > std::min(1.0, pace_.limits.seconds / 4);
            if (is_last && before > least_seconds / 4)
                pace_.water_exponent = std::log2(seconds / before) / 2;
            if (is_last) return;
            before = seconds;
        }
    }

    void give_it_more() {
        constexpr int most_memory_mb = 2048;
        const double limit = pace_.limits.seconds;
        const double wanted = 2 * std::max(limit, pace_.expected_seconds.value_or(0));
        if (pace_.is_explosive || pace_.expected_seconds > seconds_left()) return;
        Program generous = inquiry_.program;
        generous.limits = {
            std::max(0.1, std::min(wanted, seconds_left() - 0.5)),
            std::max(pace_.limits.memory_mb, std::min(3 * pace_.limits.memory_mb, most_memory_mb)),
            pace_.limits.stack_mb.value_or(pace_.limits.memory_mb)};
        const Failure& failure = *inquiry_.failure;
        const Outcome outcome =
            Examiner(generous, 1).run(failure.found.lake, failure.outcome.expected);
        count(outcome);
        pace_.given_more = outcome;
        const bool goes_on = outcome.verdict == Verdict::TLE && outcome.cpu_seconds >= limit;
        pace_.stalls =
            goes_on && (is_quick_below_ || pace_.expected_seconds.value_or(limit) < limit / 4);
    }

private:
    std::optional<Pace::Days> time_the_days(int side) {
        // The side suits the lake with water, and solid ice may take several times as long.
        Program patient = inquiry_.program;
        patient.limits.seconds += 2;
        const Examiner examiner(patient, 1);
        const auto seconds_with = [&](Water water, Day answer) {
            return seconds_on(lake_with(water, side, answer), examiner);
        };
        const Day days = side / 8;
        const auto one_day = seconds_with(Water::around_the_swans, 1);
        const auto few_days = seconds_with(Water::around_the_swans, (days + 7) / 8);
        const auto swans = seconds_with(Water::around_the_swans, days);
        const auto apart = seconds_with(Water::out_of_reach, days);
        const auto dry = seconds_with(Water::none, days);
        if (!one_day || !few_days || !swans || !apart || !dry) return std::nullopt;
        return read_days({side, side}, days, {*one_day, *few_days, *swans, *apart, *dry});
    }

    void count(const Outcome& outcome) {
        static std::mutex mutex;  // two Timers may share the Pace
        const std::scoped_lock lock(mutex);
        pace_.right_answers += outcome.verdict == Verdict::AC ? 1 : 0;
        pace_.wrong_answers += outcome.verdict == Verdict::WA ? 1 : 0;
    }

    // Without the start-up. Nothing if the run does not end with an answer.
    std::optional<double> seconds_on(const Case& lake) { return seconds_on(lake, examiner_); }
    std::optional<double> seconds_on(const Case& lake, const Examiner& examiner) {
        const Outcome outcome = examiner.run(lake.lake, *lake.answer);
        count(outcome);
        if (outcome.verdict != Verdict::AC && outcome.verdict != Verdict::WA) return std::nullopt;
        return std::max(0.0, outcome.cpu_seconds - start_up_);
    }

    const Inquiry& inquiry_;
    Pace& pace_;
    Examiner examiner_;
    double start_up_ = 0;
    bool is_quick_below_ = false;
};

const Case& largest_too_slow(const Grade& grade, const std::vector<Case>& tests) {
    const auto cells_if_slow = [&](const Case& test) {
        const auto i = static_cast<std::size_t>(&test - tests.data());
        return i < grade.outcomes.size() && grade.outcomes[i].verdict == Verdict::TLE
                   ? test.lake.size().cells()
                   : 0;
    };
    return *std::ranges::max_element(tests, {}, cells_if_slow);
}

}  // namespace

// Work that a program repeats each day shows as time beyond that of the lake before.
Pace::Days read_days(Size size, Day days, const DayTimes& times) {
    const double linear = std::max(times.one_day, least_seconds / 4);
    // A bisection repeats its work too, but eight times the days add only three rounds.
    const bool is_daily = times.swans_water > 2.5 * times.few_days;
    const auto exceeds = [&](double seconds, double before, double factor) {
        return is_daily && seconds > before + 2.5 * linear && seconds > factor * before;
    };
    return {size,
            days,
            times.swans_water / linear,
            exceeds(times.swans_water, times.far_water, 1.4),
            exceeds(times.far_water, times.no_water, 10),
            exceeds(times.no_water, 0, 0)};
}

void measure_pace(const Inquiry& inquiry, Pace& pace) {
    constexpr double most_sampled_seconds = 3;
    Timer timer(inquiry, pace);
    const int jobs = inquiry.program.runs_alone ? 1 : inquiry.jobs;
    // Two lines of work, each on a core.
    in_parallel(2, jobs, [&](std::uint64_t line, int) {
        if (line == 0) {
            timer.grow_the_cells();
            timer.give_it_more();
            return true;
        }
        Case sampled = inquiry.failure->found;
        if (inquiry.failing_cells() > explosive_cells) {
            Timer other(inquiry, pace);
            other.grow_the_days();
            // Where the days multiply the time, how it grows on one day is beside the point.
            if (pace.days && !pace.days->repeat_work()) other.grow_the_water();
            if (pace.is_slow_in_water())
                sampled = lake_with(Water::around_the_swans, inquiry.rules.bound() / 2, 1);
        }
        if (inquiry.code)
            pace.hot_spot = hot_spot(inquiry, sampled.lake,
                                     std::min(most_sampled_seconds, pace.limits.seconds));
        return true;
    });
}

std::optional<double> linear_seconds(const Grade& grade, const std::vector<Case>& tests,
                                     double limit) {
    constexpr int least_cells = 200'000;
    constexpr Day many_days = 100;
    std::array<double, 2> worst_rate{};  // seconds a cell, with few days and with many
    int least_slow = INT32_MAX;
    int largest = 0;
    for (std::size_t i = 0; i < grade.outcomes.size(); ++i) {
        const Outcome& outcome = grade.outcomes[i];
        const int cells = tests[i].lake.size().cells();
        largest = std::max(largest, cells);
        if (outcome.verdict == Verdict::TLE) least_slow = std::min(least_slow, cells);
        if (outcome.verdict != Verdict::TLE && outcome.verdict != Verdict::AC) return std::nullopt;
        double& rate = worst_rate[outcome.expected >= many_days ? 1 : 0];
        if (outcome.verdict == Verdict::AC && cells >= least_cells)
            rate = std::max(rate, outcome.cpu_seconds / cells);
    }
    const double rate = std::ranges::max(worst_rate);
    const bool days_matter = worst_rate[1] == 0 || worst_rate[1] > 2.5 * worst_rate[0];
    if (least_slow == INT32_MAX || days_matter || rate * least_slow < 0.7 * limit)
        return std::nullopt;
    return std::max(rate * largest, limit);
}

std::vector<SlowButLinear> slow_but_linear(const std::vector<Entry>& entries,
                                           const std::vector<Case>& tests, const Rules& rules) {
    std::vector<SlowButLinear> found;
    for (const Entry& entry : entries) {
        if (!entry.grade) continue;
        const Program& program = entry.build.program.value();
        const std::optional<double> seconds =
            linear_seconds(*entry.grade, tests, program.limits.seconds);
        if (!seconds) continue;
        const std::optional<Failure> none;
        const Inquiry inquiry{program, none, rules, 1};
        Pace pace{program.limits};
        Timer(inquiry, pace).grow_the_water();
        if (!pace.water_exponent || pace.is_slow_in_water()) continue;
        // The estimate only sets the patience for a real run.
        Program patient = program;
        patient.limits.seconds = 3 * *seconds;
        const Case& test = largest_too_slow(*entry.grade, tests);
        const Outcome outcome = Examiner(patient, 1).run(test.lake, test.answer.value());
        if (outcome.verdict == Verdict::AC)
            found.push_back({&program, test.name, outcome.cpu_seconds});
    }
    return found;
}

}  // namespace swanlake

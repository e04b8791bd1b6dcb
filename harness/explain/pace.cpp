#include <algorithm>

#include "harness/explain/steps.hpp"

namespace swanlake {
namespace {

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

void measure_pace(const Inquiry& inquiry, Pace& pace) {
    constexpr double most_sampled_seconds = 3;
    Timer timer(inquiry, pace, std::bind_front(run_under, inquiry.program));
    const int jobs = inquiry.program.runs_alone ? 1 : inquiry.jobs;
    // Two lines of work, each on a core.
    in_parallel(2, jobs, [&](std::uint64_t line, int) {
        if (line == 0) {
            timer.grow_the_cells();
            timer.give_it_more();
            return true;
        }
        Case sampled = inquiry.failure->found;
        if (inquiry.failing_cells() > Inquiry::explosive_cells) {
            timer.grow_the_days();
            // Where the days multiply the time, how it grows on one day is beside the point.
            if (pace.days && !pace.days->repeat_work()) timer.grow_the_water();
            if (pace.is_slow_in_water()) sampled = open_water(inquiry.rules.bound() / 2);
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

std::optional<std::string> slow_but_linear(const Program& program, const Grade& grade,
                                           const std::vector<Case>& tests, const Rules& rules) {
    const std::optional<double> seconds = linear_seconds(grade, tests, program.limits.seconds);
    if (!seconds) return std::nullopt;
    const std::optional<Failure> none;
    const Inquiry inquiry{program, none, rules, 1};
    Pace pace{program.limits};
    Timer(inquiry, pace, std::bind_front(run_under, program)).grow_the_water();
    if (!pace.water_exponent || pace.is_slow_in_water()) return std::nullopt;
    // The estimate only sets the patience for a real run.
    Limits patient = program.limits;
    patient.seconds = 3 * *seconds;
    const Case& test = largest_too_slow(grade, tests);
    const Outcome outcome = run_under(program, test, patient);
    if (outcome.verdict != Verdict::AC) return std::nullopt;
    return formatted(
        "{}: its answers are right and its time is linear in the cells, but given more time, test "
        "{} took {} against the limit of {:g} s.",
        program.name(), test.name, duration_text(outcome.cpu_seconds), program.limits.seconds);
}

}  // namespace swanlake

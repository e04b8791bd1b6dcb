#include <algorithm>

#include "harness/verdicts/verdicts.hpp"
#include "lake/write.hpp"

namespace swanlake {
namespace {

// Beyond this, starting up is a small part of a run, and time and memory begin to matter.
constexpr int most_warm_cells = 100'000;

void note_time(const Outcome& outcome, const Lake& lake, std::atomic<double>& slowest) {
    const double needed = std::max(outcome.cpu_seconds, outcome.asleep_seconds / 3);
    if (outcome.has_ended() && lake.size().cells() <= Judge::tiny_cells && needed > slowest)
        slowest = needed;
}

}  // namespace

void Judge::warm_up() const {
    std::call_once(server_built_, [&] { server_ = build_server(program_); });
}

Outcome Judge::run_cold(double seconds, const Lake& lake, Day expected, int worker) const {
    Outcome outcome =
        judge_execution(program_.run(workers_[worker].cold, to_text(lake), seconds), expected);
    note_time(outcome, lake, slowest_cold_);
    return outcome;
}

std::optional<Outcome> Judge::run_warm(double seconds, const Lake& lake, Day expected,
                                       int worker) const {
    warm_up();
    if (!server_ || is_cold_ || lake.size().cells() > most_warm_cells) return std::nullopt;
    std::optional<WarmRunner>& runner = workers_[worker].warm;
    if (!runner) runner.emplace(program_, *server_);
    const std::optional<Execution> execution = runner->run(to_text(lake), seconds);
    if (!execution || execution->stopped != launch::Stopped::no) runner.reset();
    if (!execution) {
        is_cold_ = true;
        return std::nullopt;
    }
    Outcome outcome = judge_execution(*execution, expected);
    outcome.is_warm = true;
    note_time(outcome, lake, slowest_warm_);
    return outcome;
}

Outcome Judge::run(const Lake& lake, Day expected, int worker) const {
    return run_cold(program_.limits.seconds, lake, expected, worker);
}

Outcome Judge::run_warm_first(const Lake& lake, Day expected, int worker) const {
    const std::optional<Outcome> warm = run_warm(program_.limits.seconds, lake, expected, worker);
    if (warm && warm->verdict == Verdict::AC && has_agreed_) return *warm;
    Outcome cold = run(lake, expected, worker);
    if (!warm) return cold;
    has_compared_ = true;
    if (warm->verdict == Verdict::TLE) {
        cold.hung_when_warm = cold.verdict != Verdict::TLE;
        if (cold.hung_when_warm && !has_agreed_) is_cold_ = true;
    } else if ((warm->verdict == Verdict::AC) == (cold.verdict == Verdict::AC) &&
               warm->printed == cold.printed) {
        has_agreed_ = true;
    } else {
        is_cold_ = true;
    }
    return cold;
}

Outcome Judge::run_impatiently(const Lake& lake, Day expected, int worker) const {
    const double limit = program_.limits.seconds;
    const auto patience = [&](double slowest) {
        if (lake.size().cells() > tiny_cells) return limit;
        return std::min(limit, slowest > 0 ? 3 * slowest + 0.015 : limit / 20);
    };
    // The first warm run is held to an ordinary one, unless run_warm_first() has done that.
    if (!program_.warm_command.empty() && !is_cold_ && !has_compared_)
        return run_warm_first(lake, expected, worker);
    std::optional<Outcome> warm = run_warm(patience(slowest_warm_), lake, expected, worker);
    return warm ? std::move(*warm) : run_cold(patience(slowest_cold_), lake, expected, worker);
}

Outcome run_under(Program program, const Case& lake, const Limits& limits) {
    program.limits = limits;
    return Judge(std::move(program), 1).run(lake.lake, lake.answer.value());
}

OwnRunner runner_for(Program own) {
    return [own = std::move(own), runner = std::make_shared<Runner>()](
               const Lake& lake, double patience, std::string& cause) mutable -> SolverRun {
        const int cells = lake.size().cells();
        own.limits.memory_mb =
            Limits().memory_mb * (1 + (cells - 1) / (judge_side_limit * judge_side_limit));
        const Outcome outcome =
            judge_execution(own.run(*runner, to_text(lake), patience + cells / 1e5), -1);
        cause.clear();
        if (outcome.has_ended() && !outcome.printed.empty())
            return {std::atoi(outcome.printed.c_str())};
        const std::string thrown = after(outcome.errors, "swanlake: ");
        cause = "own gave no answer: " + (outcome.has_ended() ? "it called exit"
                                          : thrown.empty()    ? detail(outcome)
                                                           : "it threw " + printable(thrown, 200));
        return {.overrun = outcome.has_ended() ? Verdict::RE : outcome.verdict};
    };
}

Grade grade(const Judge& judge, const std::vector<Case>& tests, Until until) {
    std::vector<std::optional<Outcome>> first_runs(tests.size());
    const auto run = [&](std::size_t i, int worker) {
        progress(i, tests.size());
        return judge.run(tests[i].lake, tests[i].answer.value(), worker);
    };
    const auto goes_on = [&](const Outcome& outcome) {
        return until == Until::last_test || outcome.verdict == Verdict::AC;
    };
    in_parallel(tests.size(), judge.jobs(), [&](std::uint64_t i, int worker) {
        return goes_on(first_runs[i].emplace(run(i, worker)));
    });
    Grade result;
    for (const std::optional<Outcome>& first : first_runs) {
        const std::size_t i = result.outcomes.size();
        Outcome outcome = first ? *first : run(i, 0);
        if (outcome.verdict == Verdict::TLE) {
            outcome = run(i, 0);
            if (outcome.verdict != Verdict::TLE) result.hung_once.push_back(i);
        }
        if (!goes_on(result.outcomes.emplace_back(std::move(outcome)))) break;
    }
    return result;
}

double Grade::slowest_seconds() const {
    return std::ranges::max(outcomes, {}, &Outcome::cpu_seconds).cpu_seconds;
}

double Grade::peak_memory_mb() const {
    return std::ranges::max(outcomes, {}, &Outcome::memory_mb).memory_mb;
}

std::size_t Grade::passed() const {
    return std::ranges::count(outcomes, Verdict::AC, &Outcome::verdict);
}

std::size_t Grade::first_failure() const {
    const auto fails = [](const Outcome& outcome) { return outcome.verdict != Verdict::AC; };
    return std::ranges::find_if(outcomes, fails) - outcomes.begin();
}

Verdict Grade::verdict() const {
    return first_failure() < outcomes.size() ? outcomes[first_failure()].verdict : Verdict::AC;
}

}  // namespace swanlake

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

Grade grade(const Judge& judge, const std::vector<Case>& tests, Until until,
            const GradeListener& listener) {
    constexpr int few_timeouts = 3;
    Grade result;
    std::vector<std::optional<Outcome>> runs(tests.size());
    int timeouts = 0;
    bool is_over = tests.empty();
    const auto accept = [&](const Outcome& outcome) {
        result.outcomes.push_back(outcome);
        progress(result.outcomes.size(), tests.size());
        timeouts += outcome.verdict == Verdict::TLE ? 1 : 0;
        const bool rest_matters = listener && listener(result);
        is_over = result.outcomes.size() == tests.size() ||
                  (until == Until::first_failure && outcome.verdict != Verdict::AC) ||
                  (until == Until::few_timeouts && timeouts >= few_timeouts && !rest_matters);
    };
    const auto is_doubtful = [&](const Outcome& outcome) {
        return outcome.verdict == Verdict::TLE && timeouts == 0;
    };
    const auto run = [&](std::size_t i, int worker) {
        return judge.run(tests[i].lake, tests[i].answer.value(), worker);
    };
    while (!is_over) {
        // While the next run may be the last, it has no company.
        const std::size_t first = result.outcomes.size();
        const bool is_alone = first == 0 || (until == Until::few_timeouts && timeouts > 0);
        std::mutex mutex;
        in_parallel(is_alone ? 1 : tests.size() - first, judge.jobs(),
                    [&](std::uint64_t nth, int worker) {
                        const Outcome outcome =
                            runs[first + nth] ? *runs[first + nth] : run(first + nth, worker);
                        const std::scoped_lock lock(mutex);
                        runs[first + nth] = outcome;
                        while (!is_over && runs[result.outcomes.size()] &&
                               !is_doubtful(*runs[result.outcomes.size()]))
                            accept(*runs[result.outcomes.size()]);
                        return !is_over && !is_doubtful(outcome);
                    });
        const std::size_t next = result.outcomes.size();
        if (is_over || !runs[next]) continue;
        const Outcome again = run(next, 0);
        if (again.verdict != Verdict::TLE) result.hung_once.push_back(next);
        accept(again);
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

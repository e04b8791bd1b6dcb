#include <algorithm>

#include "harness/verdicts/verdicts.hpp"

namespace swanlake {

Grade grade(const Examiner& examiner, const std::vector<Case>& tests, Until until) {
    std::vector<std::optional<Outcome>> first_runs(tests.size());
    const auto run = [&](std::size_t i, int worker) {
        progress(i, tests.size());
        return examiner.run(tests[i].lake, tests[i].answer.value(), worker);
    };
    const auto goes_on = [&](const Outcome& outcome) {
        return until == Until::last_test || outcome.verdict == Verdict::AC;
    };
    in_parallel(tests.size(), examiner.jobs(), [&](std::uint64_t i, int worker) {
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

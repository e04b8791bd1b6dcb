#include "harness/judge/grade.hpp"

#include <algorithm>

namespace swanlake {

Grade grade(const Examiner& examiner, const std::vector<Case>& tests, Until until,
            Progress progress) {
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
    std::vector<Outcome> outcomes;
    for (const std::optional<Outcome>& first : first_runs) {
        const bool stands = first && (first->verdict != Verdict::TLE || examiner.jobs() == 1);
        outcomes.push_back(stands ? *first : run(outcomes.size(), 0));
        if (!goes_on(outcomes.back())) break;
    }
    return {outcomes};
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

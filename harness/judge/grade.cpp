#include "harness/judge/grade.hpp"

#include <fmt/format.h>

#include "harness/cases/folder.hpp"
#include "harness/cases/test_set.hpp"
#include "solvers/entrant.hpp"

namespace swanlake {

std::vector<Case> tests_to_judge(const std::optional<std::string>& folder, bool allow_zero,
                                 const Listener& listener) {
    std::vector<Case> tests = folder ? read_cases(*folder, listener) : test_set(1, allow_zero);
    for (Case& test : tests) {
        const Day answer = answer_of(test.lake);
        if (!test.answer) test.answer = answer;
        if (test.answer != answer)
            listener.note(fmt::format("{}: its answer file says {}, but the answer is {}",
                                      test.name, *test.answer, answer));
    }
    const std::size_t zeros =
        std::erase_if(tests, [&](const Case& test) { return test.answer == 0 && !allow_zero; });
    if (tests.empty()) throw Error("every test has the answer 0; pass --allow-zero to use them");
    if (zeros > 0)
        listener.note(
            fmt::format("left out {} test(s) with the answer 0; --allow-zero counts them", zeros));
    return tests;
}

std::vector<Outcome> grade(const Examiner& examiner, const std::vector<Case>& tests,
                           const Listener& listener, Until until) {
    std::vector<std::optional<Outcome>> first_runs(tests.size());
    const auto run = [&](std::size_t i, int worker) {
        listener.progress(static_cast<double>(i) / static_cast<double>(tests.size()));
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
    return outcomes;
}

Verdict overall_verdict(const std::vector<Outcome>& outcomes) {
    for (const Outcome& outcome : outcomes) {
        if (outcome.verdict != Verdict::AC) return outcome.verdict;
    }
    return Verdict::AC;
}

}  // namespace swanlake

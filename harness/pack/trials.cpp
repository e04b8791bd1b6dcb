#include "harness/pack/trials.hpp"

#include <set>

#include "harness/pack/selection.hpp"
#include "harness/search/search.hpp"

namespace swanlake {
namespace {

bool earns_a_subtask(const Grade& result, const Problem& problem) {
    std::set<std::size_t> failed;
    for (const Test& test : problem.tests) {
        if (result.outcomes[test.index].verdict != Verdict::AC)
            failed.insert(test.groups.begin(), test.groups.end());
    }
    return failed.size() < problem.subtasks.size();
}

// The packages' formats count running out of memory, or printing without end, as a crash.
Verdict as_packaged(Verdict verdict) {
    return verdict == Verdict::MLE || verdict == Verdict::OLE ? Verdict::RE : verdict;
}

}  // namespace

bool is_stopped(const Program& program, const Problem& problem, Progress progress) {
    const std::vector<Case> secret = problem.cases_where(std::not_fn(&Test::is_sample));
    return grade(Examiner(program, default_jobs()), secret, Until::first_failure, progress)
               .verdict() != Verdict::AC;
}

std::optional<Case> lake_that_stops(const Program& program, const Contest& contest,
                                    Progress progress) {
    const Scratch unused;
    SearchOptions options;
    options.rules = contest.rules;
    options.seed = contest.seed.value_or(1) + 1;  // with the same, it would repeat the tests
    options.folder = unused.path();
    const Search result = search(Examiner(program, default_jobs()), options, progress);
    // A failure that does not repeat would make no test.
    if (!result.failure || result.failure->outcome.passed_later) return std::nullopt;
    const Case& small = result.failure->found;
    const Case& found = contest.rules.admits(small.lake.size()) ? small : result.first.value();
    const fs::path name = fs::path(program.name()).filename();
    return Case{.name = formatted("stops-{}.in", name.stem().string()),
                .lake = found.lake,
                .answer = found.answer,
                .purpose = "stops " + one_line(name.string())};
}

Submission tried(const OwnProgram& own, const Program& program, const Problem& problem,
                 std::vector<Objection>& objections, Progress progress) {
    const Grade result = grade(Examiner(program, default_jobs()), problem.cases(),
                               own.must_pass ? Until::first_failure : Until::last_test, progress);
    Submission submission{.name = own.name(),
                          .verdict = as_packaged(result.verdict()),
                          .source = own.source.value_or(""),
                          .own = &own,
                          .seconds = result.slowest_seconds()};
    if (own.must_pass != (result.verdict() == Verdict::AC)) {
        Objection& objection = objections.emplace_back(Objection{own.path});
        if (!own.must_pass) return submission;
        const Test& test = problem.tests[result.first_failure()];
        objection = {own.path, result.outcomes[test.index], test.name, test.source};
    }
    if (own.must_pass) return submission;
    submission.is_partial = earns_a_subtask(result, problem);
    for (const Test& test : problem.tests) {
        const Verdict verdict = as_packaged(result.outcomes[test.index].verdict);
        submission.is_mixed |= verdict != Verdict::AC && verdict != submission.verdict;
        if (verdict == Verdict::TLE) submission.too_slow_on.push_back(test.index);
    }
    return submission;
}

}  // namespace swanlake

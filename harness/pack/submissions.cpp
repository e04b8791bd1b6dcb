#include "harness/pack/submissions.hpp"

#include <cmath>

#include "harness/base/resources.hpp"
#include "harness/cases/killers.hpp"
#include "harness/pack/problem.hpp"
#include "lake/named.hpp"
#include "solvers/wrong/program.hpp"

namespace swanlake {
namespace {

constexpr std::string_view naive_name = "naive.cpp";

// Judges want a submission that is too slow to take twice the limit, and any other half of it.
constexpr double judges_margin = 2;

std::string source_name(std::string_view name) { return replace_all(name, "-", "_") + ".cpp"; }

// The slow submissions all work on every cell every day, so a count on a small lake scales up.
double seconds_at(int side, const Fault& fault) {
    constexpr int small_side = 100;
    const Lake lake = generate(fitted(parse_recipe(fault.killer), small_side).value()).lake;
    return attempt(fault, lake).counted_seconds * std::pow(1.0 * side / small_side, 3);
}

// Their times are those on the machine in docs/performance.md, rounded up.
std::vector<Submission> in_other_languages(int side) {
    const double share = std::pow(1.0 * side / judge_side_limit, 2);
    const auto right = [](const std::string& file, const char* name, double seconds) {
        const std::string path = "examples/right/" + file;
        return Submission{.name = name,
                          .verdict = Verdict::AC,
                          .source = std::string(find_named(all_resources(), "file", path).bytes),
                          .seconds = seconds};
    };
    return {right("swan.py", "two_queue.py", 0.1 + 2 * share),
            right("Main.java", "Main.java", 0.2 + 0.5 * share)};
}

}  // namespace

std::vector<Submission> all_submissions() {
    std::vector<Submission> submissions;
    for (const PlainProgram& program : all_plain_programs()) {
        if (!program.diff.empty()) continue;
        Submission& added = submissions.emplace_back(
            Submission{source_name(program.name), Verdict::AC, std::string(program.source)});
        if (added.name != naive_name) continue;
        added.verdict = Verdict::TLE;
        added.fault = &find_named(all_faults(), "fault", "melt-scans-lake");
    }
    for (const Fault& fault : all_faults()) {
        if (fault.trait == Trait::one_verdict)
            submissions.push_back(
                {source_name(fault.name), fault.verdict, std::string(fault.source), &fault});
    }
    return submissions;
}

std::vector<Submission> submissions_for(const Problem& problem, Caveats& caveats) {
    const double limit = problem.limits.seconds;
    const int first_side = problem.groups()[0].largest_side;
    const std::vector<Case> first_group =
        problem.cases_where([&](const Test& test) { return problem.is_scored() && test.is_in(0); });
    std::vector<Submission> chosen = in_other_languages(problem.rules.bound());
    Strings too_fast;
    for (Submission& submission : all_submissions()) {
        const Fault* fault = submission.fault;
        if (submission.verdict == Verdict::TLE) {
            if (seconds_at(problem.rules.bound(), *fault) < judges_margin * limit) {
                too_fast.push_back(submission.name);
                continue;
            }
            submission.is_partial = seconds_at(first_side, *fault) < limit;
            if (submission.name == naive_name && problem.subtasks.size() > 1 &&
                !submission.is_partial)
                caveats.push_back({Caveat::naive_earns_nothing});
        } else if (fault != nullptr) {
            if (!problem.rules.is_full_size() && !killer_within(*fault, problem.rules)) continue;
            submission.is_partial =
                problem.subtasks.size() > 1 && !any_exposes(first_group, *fault);
        }
        chosen.push_back(std::move(submission));
    }
    if (!too_fast.empty()) caveats.push_back({Caveat::slow_submissions_left_out, too_fast});
    return chosen;
}

}  // namespace swanlake

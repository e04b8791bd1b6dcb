#include "harness/tests/tests.hpp"
#include "solvers/counted/counted.hpp"
#include "tools/pack/problem.hpp"

namespace swanlake {
namespace {

constexpr std::string_view naive_name = "naive.cpp";

// Judges want a submission that is too slow to take twice the limit, and any other half of it.
constexpr double judges_margin = 2;

std::string source_name(std::string_view name) { return replace_all(name, "-", "_") + ".cpp"; }

// The slow submissions all work on every cell every day, so a count on a small lake scales up.
double seconds_at(int side, const Fault& fault) {
    constexpr int small_side = 100;
    const Lake lake = generate(fitted(parse_recipe(fault.killers[0]), small_side).value()).lake;
    return run_counted(fault, lake).counted_seconds * std::pow(1.0 * side / small_side, 3);
}

// Their times are those on the machine in docs/performance.md, rounded up.
std::vector<Submission> in_other_languages(int side) {
    const double share = std::pow(1.0 * side / judge_side_limit, 2);
    const auto right = [](const std::string& file, const char* name, double seconds) {
        return Submission{.name = name,
                          .verdict = Verdict::AC,
                          .source = packed_file("examples/right/" + file),
                          .seconds = seconds};
    };
    return {right("swan.py", "two_queue.py", 0.1 + 2 * share),
            right("Main.java", "Main.java", 0.2 + 0.5 * share)};
}

}  // namespace

std::vector<Submission> all_submissions() {
    std::vector<Submission> submissions;
    for (const std::string_view program : plain_programs) {
        Submission& added = submissions.emplace_back(
            Submission{source_name(program), Verdict::AC, plain_source(program)});
        if (added.name != naive_name) continue;
        added.verdict = Verdict::TLE;
        added.fault = &*std::ranges::find(all_faults(), DailyWork::whole_lake, &Fault::daily_work);
    }
    for (const Fault& fault : all_faults()) {
        if (fault.trait == Trait::one_verdict)
            submissions.push_back(
                {source_name(fault.name), fault.verdict, source_of(fault), &fault});
    }
    return submissions;
}

std::vector<Submission> submissions_for(const Problem& problem, Strings& notes) {
    const double limit = problem.limits.seconds;
    const int first_side = problem.groups()[0].largest_side;
    const std::vector<Case> first_group = problem.cases_where(
        [&](const Test& test) { return problem.is_scored() && test.is_in(problem.subtasks[0]); });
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
                notes.emplace_back(
                    "the naive method is too slow even for the first subtask; a side of 300 lets "
                    "it earn points");
        } else if (fault != nullptr) {
            if (!problem.rules.is_full_size() && !killer_within(*fault, problem.rules)) continue;
            submission.is_partial =
                problem.subtasks.size() > 1 && !any_exposes(first_group, *fault);
        }
        chosen.push_back(std::move(submission));
    }
    if (!too_fast.empty())
        notes.push_back(
            formatted("with sides of up to {} and {:g} s, these slow methods may pass, so they are "
                      "left out: {}",
                      problem.rules.bound(), limit, joined(too_fast, ", ")));
    return chosen;
}

}  // namespace swanlake

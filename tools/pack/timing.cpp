#include <cmath>

#include "harness/tests/tests.hpp"
#include "lake/named.hpp"
#include "tools/pack/pack.hpp"

namespace swanlake {
namespace {

Allowance time_allowance(const Program& program) {
    if (program.language.empty()) return {};
    return find_named(all_languages(), "language", program.language).time;
}

TimedRun slowest_run(const Program& program, const std::vector<const Test*>& tests,
                     double patience) {
    TimedRun slowest{program.name(), program.language, time_allowance(program)};
    Limits patient = program.limits;
    patient.seconds = patience;
    for (const Test* test : tests) {
        const Outcome outcome = run_under(program, test->source, patient);
        slowest.was_cut_short = outcome.verdict == Verdict::TLE;
        if (!slowest.was_cut_short && outcome.verdict != Verdict::AC)
            throw Error(formatted("{} cannot be timed: it gets {} on test {}: {}", program.name(),
                                  name_of(outcome.verdict), test->name, detail(outcome)));
        if (!slowest.was_cut_short && outcome.cpu_seconds < slowest.seconds) continue;
        slowest.seconds = slowest.was_cut_short ? patience : outcome.cpu_seconds;
        slowest.test = test->name;
        if (slowest.was_cut_short) break;
    }
    return slowest;
}

// A slow program takes seconds on each of many tests, so it runs only on the likeliest to be its
// worst. A worse one could only widen the range.
const Test* likely_worst(const Submission& slow, const Problem& problem) {
    const auto promise = [&](const Test& test) {
        const bool suits =
            slow.fault != nullptr
                ? is_like_killer(test.source, *slow.fault) && test.source.recipe->turn == 0
                : std::ranges::count(slow.too_slow_on, test.index) > 0;
        return std::pair(suits,
                         std::int64_t{test.source.lake.size().cells()} * *test.source.answer);
    };
    return &*std::ranges::max_element(problem.tests, {}, promise);
}

std::vector<Submission> submissions_to_time(const Problem& problem) {
    std::vector<Submission> timed = all_submissions();
    std::erase_if(timed, [](const Submission& ours) { return ours.verdict != Verdict::TLE; });
    std::ranges::reverse(timed);
    std::ranges::copy_if(
        problem.submissions, std::back_inserter(timed), [](const Submission& next) {
            return next.own != nullptr
                       ? next.own->must_pass || (next.verdict == Verdict::TLE && !next.is_mixed)
                       : next.verdict == Verdict::AC;
        });
    return timed;
}

std::string run_time(const TimedRun& run) {
    return (run.was_cut_short ? "over " : "") + duration_text(run.seconds);
}

std::string range_text(std::string_view judge, const LimitRange& range, double limit) {
    if (range.empty())
        return formatted(
            "{}: no limit keeps them apart. {} needs {} or more, and {} needs {} or less.", judge,
            range.accepted->program, duration_text(range.least), range.too_slow->program,
            duration_text(std::max(range.most, 0.0)));
    return formatted("{}: from {} to {}, which {} your {:g} s.", judge,
                     duration_text(std::max(range.least, 0.001)), duration_text(range.most),
                     limit >= range.least && limit <= range.most ? "holds" : "does NOT hold",
                     limit);
}

Strings what_would_help(const LimitEvidence& timing, const Contest& contest) {
    const bool with_allowances = timing.range(true).empty();
    const LimitRange range = timing.range(with_allowances);
    if (!range.empty()) return {};
    Strings ways;
    if (!contest.rules.is_full_size())
        ways.emplace_back("a larger --max-side, which slows the slow methods most");
    if (!with_allowances)
        ways.push_back(formatted("more time for {} than for C++", range.accepted->language));
    ways.push_back(formatted("to promise no solution as slow as {}", range.accepted->program));
    ways.push_back(formatted("to let {} pass", range.too_slow->program));
    return {formatted("What would help: {}.", joined(ways, "; or "))};
}

}  // namespace

LimitRange LimitEvidence::range(bool with_allowances) const {
    const auto least = [&](const TimedRun& run) { return run.least_limit(with_allowances); };
    const auto most = [&](const TimedRun& run) { return run.greatest_limit(with_allowances); };
    const TimedRun& slowest = *std::ranges::max_element(accepted, {}, least);
    const TimedRun& fastest = *std::ranges::min_element(too_slow, {}, most);
    return {&slowest, &fastest, least(slowest), most(fastest)};
}

LimitEvidence time_submissions(const Problem& problem, const std::vector<Program>& own) {
    const double patience = std::max(30.0, 2 * timing_margin * problem.limits.seconds);
    std::vector<const Test*> every_test(problem.tests.size());
    std::ranges::transform(problem.tests, every_test.begin(),
                           [](const Test& test) { return &test; });
    const std::vector<Submission> submissions = submissions_to_time(problem);
    LimitEvidence timing;
    double fastest = patience;  // of our slow ones; there is no need to see another take longer
    for (std::size_t done = 0; const Submission& submission : submissions) {
        progress(done++, submissions.size());
        Build built = submission.own != nullptr
                          ? Build{{own[submission.own - problem.programs.data()]}, {}}
                          : build({.text = submission.name,
                                   .limits = problem.limits,
                                   .source = submission.source});
        if (!built.program) {
            if (submission.name.ends_with(".cpp"))
                throw Error("--timing has to compile C++, and cannot: " + built.obstacle +
                            built.error.words);
            note("not timed: " + failure(built));
        } else if (submission.own != nullptr ? submission.own->must_pass
                                             : submission.verdict == Verdict::AC) {
            const TimedRun run = slowest_run(*built.program, every_test, patience);
            const auto rival =
                std::ranges::find(timing.accepted, run.language, &TimedRun::language);
            if (rival == timing.accepted.end()) {
                timing.accepted.push_back(run);
            } else if (run.seconds > rival->seconds) {
                *rival = run;
            }
        } else {
            const bool is_ours = submission.own == nullptr;
            const TimedRun& run = timing.too_slow.emplace_back(
                slowest_run(*built.program, {likely_worst(submission, problem)},
                            is_ours ? std::max(fastest, 1.0) : patience));
            if (is_ours) fastest = std::min(fastest, run.seconds);
        }
    }
    return timing;
}

std::string python_warning(const Contest& contest) {
    // What a slow one among public solutions with the right method takes at full size.
    constexpr double most_seconds = 10;
    const double share = std::pow(1.0 * contest.rules.bound() / judge_side_limit, 2);
    const double allowed =
        find_named(all_languages(), "language", "python").allow(contest.limits).seconds;
    if (most_seconds * share <= contest.limits.seconds) return "";
    return formatted(
        "an ordinary two-queue in Python is several times as slow as ours, and may not pass. It "
        "has {:g} s with Baekjoon's allowance, and {:g} s without; a larger -t or a smaller "
        "--max-side gives it room",
        allowed, contest.limits.seconds);
}

Document report_of(const LimitEvidence& timing, const Contest& contest) {
    Table table{{"", "language", "program", "test", "time"}};
    const auto add = [&](const char* role, const TimedRun& run) {
        table.push_back({role, run.language, run.program, run.test, run_time(run)});
    };
    for (const TimedRun& run : timing.accepted) add("slowest accepted", run);
    const TimedRun* fastest = timing.range(false).too_slow;
    add("fastest too slow", *fastest);
    if (const TimedRun* other = timing.range(true).too_slow; other != fastest)
        add("with its allowance", *other);
    Document page;
    page.table(table, "<<<<>").gap();
    page.line("Time limits that keep them apart, with a margin of {:g} on each side:",
              timing_margin);
    page.lines(
        {range_text("  with each language's allowance", timing.range(true), contest.limits.seconds),
         range_text("  with one limit for all", timing.range(false), contest.limits.seconds)});
    return page.lines(what_would_help(timing, contest)).gap();
}

}  // namespace swanlake

#include "harness/tests/tests.hpp"
#include "lake/named.hpp"
#include "tools/pack/pack.hpp"

namespace swanlake {
namespace {

constexpr double margin = 2;

TimedRun slowest_run(const Program& program, const std::vector<Test>& tests, double patience) {
    TimedRun slowest{program.name(), program.language};
    for (const Test& test : tests) {
        const Outcome outcome =
            run_under(program, test.source, {patience, program.limits.memory_mb});
        if (outcome.verdict == Verdict::TLE)
            return {slowest.program, slowest.language, test.name, patience, true};
        if (outcome.verdict != Verdict::AC)
            throw Error(formatted("{} cannot be timed: it gets {} on test {}: {}", program.name(),
                                  name_of(outcome.verdict), test.name, detail(outcome)));
        if (outcome.cpu_seconds >= slowest.seconds)
            slowest = {slowest.program, slowest.language, test.name, outcome.cpu_seconds};
    }
    return slowest;
}

// A slow program takes seconds on each of many tests, so it runs only on the likeliest to be its
// worst. A worse one could only widen the range.
const Test& likely_worst(const Submission& slow, const Problem& problem) {
    return *std::ranges::max_element(problem.tests, {}, [&](const Test& test) {
        const bool suits =
            slow.fault != nullptr
                ? is_like_killer(test.source, *slow.fault) && test.source.recipe->turn == 0
                : std::ranges::count(slow.too_slow_on, test.index) > 0;
        return std::pair(suits,
                         std::int64_t{test.source.lake.size().cells()} * *test.source.answer);
    });
}

// The limit for C++ under which the program has so many times the time that it took.
double limit_for(const TimedRun& run, double times, bool with_allowance) {
    const Allowance extra = with_allowance && !run.language.empty()
                                ? find_named(all_languages(), "language", run.language).time
                                : Allowance();
    return (run.seconds * times - extra.plus) / extra.times;
}

}  // namespace

LimitEvidence time_submissions(const Problem& problem) {
    const double patience = std::max(30.0, 2 * margin * problem.limits.seconds);
    std::vector<Submission> timed = all_submissions();
    std::erase_if(timed, [](const Submission& ours) { return ours.verdict != Verdict::TLE; });
    std::ranges::reverse(timed);
    std::ranges::copy_if(
        problem.submissions, std::back_inserter(timed), [](const Submission& next) {
            return next.verdict == Verdict::AC ||
                   (next.own != nullptr && next.verdict == Verdict::TLE && !next.is_mixed);
        });
    LimitEvidence timing;
    const auto shown = [](TimedRun run) {
        print(Document().line("timed {}: {}{} on test {}", run.program,
                              run.was_cut_short ? "over " : "", duration_text(run.seconds),
                              run.test));
        return run;
    };
    double fastest = patience;  // of our slow ones; there is no need to see another take longer
    for (std::size_t done = 0; const Submission& next : timed) {
        progress(done++, timed.size());
        const Build built = next.own != nullptr
                                ? Build{{next.own->program}, {}}
                                : build({next.name, false, "", problem.limits, next.source});
        if (!built.program && next.name.ends_with(".cpp"))
            throw Error("--timing has to compile C++, and cannot: " + failure(built));
        if (!built.program) {
            note("not timed: " + failure(built));
        } else if (next.verdict == Verdict::AC) {
            const TimedRun run = shown(slowest_run(*built.program, problem.tests, patience));
            TimedRun& slowest = timing.accepted[run.language];
            if (run.seconds >= slowest.seconds) slowest = run;
        } else {
            timing.too_slow.push_back(
                shown(slowest_run(*built.program, {likely_worst(next, problem)},
                                  next.own == nullptr ? std::max(fastest, 1.0) : patience)));
            if (next.own == nullptr) fastest = std::min(fastest, timing.too_slow.back().seconds);
        }
    }
    return timing;
}

Document report_of(const LimitEvidence& timing, const Contest& contest) {
    Table table{{"", "language", "program", "test", "time"}};
    const auto add = [&](const char* role, const TimedRun& run) {
        const Strings row{role, run.language, run.program, run.test,
                          (run.was_cut_short ? "over " : "") + duration_text(run.seconds)};
        if (row != table.back()) table.push_back(row);
    };
    for (const auto& entry : timing.accepted) add("slowest accepted", entry.second);
    Document ranges;
    Strings ways;
    for (const bool allowed : {true, false}) {
        const auto least = [&](const auto& entry) {
            return limit_for(entry.second, margin, allowed);
        };
        const auto most = [&](const TimedRun& run) { return limit_for(run, 1 / margin, allowed); };
        const auto& right = *std::ranges::max_element(timing.accepted, {}, least);
        const TimedRun slow = std::ranges::min(timing.too_slow, {}, most);
        std::string judge = allowed ? "each language's allowance" : "one limit for all";
        if (allowed == (dialect_of(contest.format).extra == Dialect::Extra::by_language))
            judge += " (this format's default)";
        const double limit = contest.limits.seconds;
        add("fastest too slow", slow);
        if (least(right) <= most(slow)) {
            ranges.line("  with {}: from {} to {}, which {} your {:g} s.", judge,
                        duration_text(std::max(least(right), 0.001)), duration_text(most(slow)),
                        limit >= least(right) && limit <= most(slow) ? "holds" : "does NOT hold",
                        limit);
            continue;
        }
        ranges.line(
            "  with {}: no limit keeps them apart. {} needs {} or more, and {} needs {} or less.",
            judge, right.second.program, duration_text(least(right)), slow.program,
            duration_text(std::max(most(slow), 0.0)));
        if (!ways.empty()) continue;
        if (!contest.rules.is_full_size())
            ways.emplace_back("a larger --max-side, which slows the slow methods most");
        if (!allowed) ways.push_back(formatted("more time for {} than for C++", right.first));
        ways.push_back(formatted("to promise no solution as slow as {}; or to let {} pass",
                                 right.second.program, slow.program));
    }
    if (!ways.empty()) ranges.line("What would help: {}.", joined(ways, "; or "));
    return Document()
        .gap()
        .table(table, "<<<<>")
        .gap()
        .line("Time limits that keep them apart, with a margin of {:g} on each side:", margin)
        .append(ranges)
        .gap();
}

}  // namespace swanlake

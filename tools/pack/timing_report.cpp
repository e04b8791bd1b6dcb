#include <cmath>

#include "lake/named.hpp"
#include "tools/pack/pack.hpp"

namespace swanlake {
namespace {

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

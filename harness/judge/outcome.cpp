#include "harness/judge/outcome.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <sys/wait.h>

#include <algorithm>
#include <cstring>

#include "harness/base/text.hpp"

namespace swanlake {
namespace {

// Runtimes that cap their own heap, or are refused a huge block, die before they outgrow the limit.
bool ran_out_of_memory(std::string_view errors) {
    constexpr std::array signs{"MemoryError", "heap out of memory", "std::bad_alloc",
                               "memory allocation of"};
    return std::ranges::any_of(
        signs, [&](const char* sign) { return errors.find(sign) != std::string_view::npos; });
}

std::pair<Verdict, std::string> verdict_of(const Execution& execution, const Outcome& outcome,
                                           Day expected) {
    switch (execution.stopped) {
        case launch::Stopped::output:
            return {Verdict::OLE, fmt::format("printed over {} MB", launch::output_limit >> 20)};
        case launch::Stopped::memory: return {Verdict::MLE, "passed the memory limit"};
        case launch::Stopped::cpu_time: return {Verdict::TLE, "passed the time limit"};
        case launch::Stopped::wall_time:
            return {Verdict::TLE,
                    fmt::format("still asleep or waiting after {:.1f} s", execution.wall_seconds)};
        case launch::Stopped::no: break;
    }
    const std::string wanted = std::to_string(expected);
    const int status = execution.wait_status;
    if (status != 0 && ran_out_of_memory(outcome.errors))
        return {Verdict::MLE, "ran out of memory"};
    if (status != 0) {
        const std::string how = WIFSIGNALED(status)
                                    ? fmt::format("killed by signal {} ({})", WTERMSIG(status),
                                                  strsignal(WTERMSIG(status)))
                                    : fmt::format("exit status {}", WEXITSTATUS(status));
        return {Verdict::RE,
                outcome.printed == wanted ? how + ", though the answer was right" : how};
    }
    if (outcome.printed == wanted) return {Verdict::AC, ""};
    if (outcome.printed.empty())
        return {Verdict::WA, fmt::format("expected {}, printed nothing", expected)};
    const bool extra = outcome.printed.find(' ') != std::string::npos;
    return {Verdict::WA, fmt::format("expected {}, printed {}{}", expected, outcome.printed,
                                     extra ? " (extra output: print one number only)" : "")};
}

}  // namespace

Outcome judge_execution(const Execution& execution, Day expected) {
    Outcome outcome;
    const std::vector<std::string> tokens = split_words(execution.out.text());
    // The leading space keeps printable() from dropping a byte-order mark, which a judge rejects.
    outcome.printed = printable(fmt::format(" {}", fmt::join(tokens, " ")), 120).substr(1);
    outcome.errors = execution.err.text();
    outcome.cpu_seconds = execution.cpu_seconds;
    outcome.wall_seconds = execution.wall_seconds;
    outcome.memory_mb = execution.memory_mb;
    std::tie(outcome.verdict, outcome.detail) = verdict_of(execution, outcome, expected);
    return outcome;
}

}  // namespace swanlake

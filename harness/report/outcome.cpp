#include <sys/wait.h>

#include <cstring>

#include "harness/report/page.hpp"

namespace swanlake::report {
namespace {

std::string cause(const Outcome& outcome) {
    switch (outcome.stopped) {
        case launch::Stopped::output:
            return formatted("printed over {} MB", launch::output_limit >> 20);
        case launch::Stopped::memory: return "used more memory than the limit";
        case launch::Stopped::cpu_time: return "ran longer than the time limit";
        case launch::Stopped::asleep:
            return formatted("still asleep or waiting after {:.1f} s", outcome.asleep_seconds);
        case launch::Stopped::no: break;
    }
    if (outcome.verdict == Verdict::AC) return "";
    if (outcome.verdict == Verdict::MLE) return "ran out of memory";
    if (const int status = outcome.wait_status; status != 0) {
        const std::string how = WIFSIGNALED(status)
                                    ? formatted("killed by signal {} ({})", WTERMSIG(status),
                                                strsignal(WTERMSIG(status)))
                                    : formatted("exit status {}", WEXITSTATUS(status));
        return outcome.printed == std::to_string(outcome.expected)
                   ? how + ", though the answer was right"
                   : how;
    }
    return formatted(
        "expected {}, printed {}{}", outcome.expected,
        outcome.printed.empty() ? "nothing" : outcome.printed,
        contains_any(outcome.printed, {" "}) ? " (extra output: print one number only)" : "");
}

}  // namespace

std::string detail(const Outcome& outcome) {
    if (!outcome.passed_later) return cause(outcome);
    return cause(outcome) + "; a second run passed, so look for uninitialised memory or randomness";
}

std::string last_words(const Outcome& outcome) {
    constexpr std::size_t most_bytes = 600;
    std::string words = outcome.errors.substr(0, outcome.errors.find_last_not_of('\n') + 1);
    if (outcome.verdict != Verdict::RE || words.empty()) return "";
    // Python names the error last, and Java first. Whole lines are kept where there are any.
    if (words.size() > most_bytes) {
        const std::string start = words.substr(0, most_bytes / 3);
        const std::string end = words.substr(words.size() - most_bytes * 2 / 3);
        words = start.substr(0, start.rfind('\n')) + "\n...\n" + end.substr(end.find('\n') + 1);
    }
    return "Its standard error:\n  " + replace_all(printable(words), "\n", "\n  ") + '\n';
}

std::string seen_once(const std::string& program, const std::string& lake) {
    return formatted(
        "{}: a hang or a run over the time limit was seen once and did not repeat, so it changes "
        "no verdict. The lake: {}",
        one_line(program), one_line(lake));
}

}  // namespace swanlake::report

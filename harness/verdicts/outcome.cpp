#include <sys/wait.h>

#include <cstring>

#include "harness/verdicts/verdicts.hpp"

namespace swanlake {
namespace {

// Runtimes that cap their own heap, or are refused a huge block, die before they outgrow the limit.
bool ran_out_of_memory(std::string_view errors) {
    return contains_any(
        errors, {"MemoryError", "heap out of memory", "std::bad_alloc", "memory allocation of"});
}

Verdict verdict_of(const Outcome& outcome) {
    if (outcome.stopped == launch::Stopped::output) return Verdict::OLE;
    if (outcome.stopped == launch::Stopped::memory) return Verdict::MLE;
    if (outcome.stopped != launch::Stopped::no) return Verdict::TLE;
    if (outcome.wait_status != 0)
        return ran_out_of_memory(outcome.errors) ? Verdict::MLE : Verdict::RE;
    return outcome.printed == std::to_string(outcome.expected) ? Verdict::AC : Verdict::WA;
}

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

Outcome judge_execution(const Execution& execution, Day expected) {
    Outcome outcome{execution, Verdict::AC, expected,
                    printable(joined(split_words(execution.out.text()), " "), 120),
                    std::string(execution.err.text())};
    outcome.verdict = verdict_of(outcome);
    return outcome;
}

std::string detail(const Outcome& outcome) {
    if (!outcome.passed_later) return cause(outcome);
    return cause(outcome) + "; a second run passed, so look for uninitialised memory or randomness";
}

Document last_words(const Outcome& outcome) {
    constexpr std::size_t most_bytes = 600;
    std::string words = outcome.errors.substr(0, outcome.errors.find_last_not_of('\n') + 1);
    if (outcome.verdict != Verdict::RE || words.empty()) return {};
    // Python names the error last, and Java first. Whole lines are kept where there are any.
    if (words.size() > most_bytes) {
        const std::string start = words.substr(0, most_bytes / 3);
        const std::string end = words.substr(words.size() - most_bytes * 2 / 3);
        words = start.substr(0, start.rfind('\n')) + "\n...\n" + end.substr(end.find('\n') + 1);
    }
    return Document()
        .line("Its standard error:")
        .code("  " + replace_all(printable(words), "\n", "\n  "));
}

void note_seen_once(const std::string& program, const std::string& lake) {
    note(formatted(
        "{}: a hang or a run over the time limit was seen once and did not repeat, so it changes "
        "no verdict. The lake: {}",
        one_line(program), one_line(lake)));
}

}  // namespace swanlake

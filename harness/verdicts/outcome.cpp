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
    if (outcome.stopped == launch::Stopped::output || outcome.stopped == launch::Stopped::files)
        return Verdict::OLE;
    if (outcome.stopped == launch::Stopped::processes) return Verdict::RE;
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
        case launch::Stopped::files:
            return formatted("wrote over {} MB to files", launch::files_limit >> 20);
        case launch::Stopped::processes:
            return formatted("ran over {} processes or {} threads at once", launch::process_limit,
                             launch::process_limit * launch::threads_to_a_process);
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

std::string exception_in(const std::string& errors) {
    for (const char* mark : {"terminate called after throwing an instance of ", "panic: "}) {
        if (std::string words = after(errors, mark); !words.empty()) return words;
    }
    const Strings lines = lines_of(errors);
    for (std::size_t i = lines.size(); i-- > 0;) {
        const std::string& line = lines[i];
        if (contains_any(line, {"panicked at"}) && i + 1 < lines.size()) return lines[i + 1];
        const std::string words =
            line.starts_with("Exception in thread \"") ? after(line, "\" ") : line;
        const std::string name = words.substr(0, words.find(':'));
        if (!contains_any(name, {" ", "\t"}) && contains_any(name, {"Error", "Exception"}))
            return replace_all(words, "java.lang.", "");
    }
    return "";
}

Document last_words(const Outcome& outcome) {
    constexpr std::size_t most_bytes = 600;
    Strings lines = lines_of(outcome.errors);
    std::erase_if(lines, [](const std::string& line) {
        return line.empty() || (line.starts_with("    at ") && contains_any(line, {"node:"}));
    });
    std::string words = joined(lines, "\n");
    if (outcome.verdict != Verdict::RE || words.empty()) return {};
    // Python names the error last, Java first and Node between. Whole lines are kept if there are
    // any.
    if (words.size() > most_bytes) {
        const std::string start = words.substr(0, most_bytes / 3);
        const std::string end = words.substr(words.size() - most_bytes * 2 / 3);
        words = start.substr(0, start.rfind('\n')) + "\n...\n";
        const std::string last = end.substr(end.find('\n') + 1);
        const std::string thrown = exception_in(outcome.errors).substr(0, most_bytes / 3);
        words += contains_any(words + last, {thrown}) ? last : thrown + "\n...\n" + last;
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

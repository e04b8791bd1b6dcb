#include "harness/judge/outcome.hpp"

#include "harness/base/text.hpp"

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

}  // namespace

Outcome judge_execution(const Execution& execution, Day expected) {
    Outcome outcome{execution, Verdict::AC, expected,
                    printable(joined(split_words(execution.out.text()), " "), 120),
                    std::string(execution.err.text())};
    outcome.verdict = verdict_of(outcome);
    return outcome;
}

}  // namespace swanlake

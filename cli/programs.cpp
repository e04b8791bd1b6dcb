#include "cli/programs.hpp"

#include "cli/console.hpp"
#include "harness/base/text.hpp"

namespace swanlake::cli {

void print_program(const Program& program, const Limits& given) {
    const Limits& limits = program.limits;
    const bool extended = limits.seconds != given.seconds || limits.memory_mb != given.memory_mb;
    say("{}{}: limits {:g} s and {} MB{}", program.name,
        program.language.empty() ? "" : " (" + program.language + ")", limits.seconds,
        limits.memory_mb, extended ? ", with the language's customary extra" : "");
}

void print_errors(const Outcome& outcome) {
    constexpr std::size_t most_bytes = 600;
    std::string text = outcome.errors.substr(0, outcome.errors.find_last_not_of('\n') + 1);
    if (outcome.verdict != Verdict::RE || text.empty()) return;
    // Python names the error last, and Java first.
    if (text.size() > most_bytes)
        text =
            text.substr(0, most_bytes / 2) + "\n...\n" + text.substr(text.size() - most_bytes / 2);
    say("Its standard error:\n  {}", replace_all(printable(text, text.size()), "\n", "\n  "));
}

}  // namespace swanlake::cli

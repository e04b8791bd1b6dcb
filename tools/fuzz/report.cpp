#include "lake/named.hpp"
#include "tools/fuzz/fuzz.hpp"

namespace swanlake {
namespace {

// The lines of a crash report that tell what happened and where in the user's file, which is called
// by its own name.
Strings telling_lines(const std::string& errors, const std::string& name) {
    constexpr std::size_t most_lines = 8;
    Strings kept;
    for (std::string& text : lines_of(errors)) {
        if (kept.size() == most_lines) break;
        const std::size_t file = text.find(fuzzed_copy);
        const bool is_frame = text.starts_with("    #");
        if (is_frame && file != std::string::npos) {
            text = "at " + text.substr(file);
        } else if (const std::size_t at = text.find("ERROR: "); at != std::string::npos) {
            text = text.substr(at + 7);
            for (const char* rest : {" on address", " on unknown address", " on 0x"})
                text = text.substr(0, text.find(rest));
        } else if (!contains_any(text, {"runtime error: ", "terminate called", "what():",
                                        "Assertion", " is located ", "solve_own called exit"})) {
            continue;
        } else if (text.starts_with("/") || text.starts_with("fuzzer: ")) {
            text = text.substr(text.find(": ") + 2);
        }
        text = printable(replace_all(joined(split_words(text), " "), fuzzed_copy, name), 300);
        // An abort only follows what caused it, and a recursion repeats its frame.
        if (kept.empty() || (text != kept.back() && !text.ends_with("Sanitizer: ABRT")))
            kept.push_back(text);
    }
    return kept;
}

// Its name in the JSON, and what it means.
std::pair<const char*, std::string> recurrence_of(const Fuzzing& result) {
    const std::string advice =
        " It keeps state between calls: reset its globals and statics at the start of solve_own.";
    switch (result.recurs) {
        case Recurs::alone: return {"alone", ""};
        case Recurs::second_time:
            return {"second_time",
                    "The first call in a process gets this lake right, and a second call fails." +
                        advice};
        case Recurs::after_another:
            return {
                "after_another",
                formatted("A fresh process gets this lake right, but not after solving {}.{}",
                          result.earlier_file.empty() ? "another" : result.earlier_file.string(),
                          advice)};
        case Recurs::not_at_all: break;
    }
    return {"never",
            "This happened once, and a replay will not show it: a fresh process gets this lake "
            "right, also on a second call. Look for state that builds up over many calls, for "
            "uninitialised memory and for randomness."};
}

std::string fuzz_replay(const Fuzzing& result, const ProgramSpec& spec,
                        const FuzzOptions& options) {
    std::string command = formatted("swanlake fuzz {} --from {}", path_word(spec.text),
                                    path_word(result.search.file));
    if (!result.earlier_file.empty()) command += " --after " + path_word(result.earlier_file);
    if (options.folder != FuzzOptions{}.folder) command += " -o " + path_word(options.folder);
    if (spec.limits.seconds != Limits{}.seconds)
        command += formatted(" -t {}", spec.limits.seconds);
    return options.rules.admits_answer(0) ? command + " --allow-zero" : command;
}

Wording fuzz_wording(const Fuzzing& result, const ProgramSpec& spec, const FuzzOptions& options) {
    if (!result.search.failure) return {};
    const Outcome& outcome = result.search.failure->outcome;
    Wording wording{replace_all(detail(outcome), ", printed ", ", returned "), last_words(outcome),
                    fuzz_replay(result, spec, options)};
    if (const Strings told = telling_lines(outcome.errors, spec.text);
        outcome.verdict == Verdict::RE && !told.empty()) {
        wording.detail = told[0];
        if (outcome.passed_later) wording.detail += "; a second run passed";
        wording.evidence = {};
        for (std::size_t i = 1; i < told.size(); ++i) wording.evidence.line("  {}", told[i]);
    }
    if (result.recurs != Recurs::alone) wording.evidence.line("{}", recurrence_of(result).second);
    return wording;
}

Document unreached_text(const std::vector<int>& numbers, const ProgramSpec& spec) {
    constexpr std::size_t most_shown = 40;
    Document page;
    if (numbers.empty()) return page.line("Every line of {} that has code was reached.", spec.text);
    const Strings source = source_lines(spec);
    page.line("No lake reached {} of {}:", counted(numbers.size(), "line"), spec.text);
    for (std::size_t i = 0; i < std::min(numbers.size(), most_shown); ++i)
        page.line("{:>6}  {}", numbers[i],
                  printable(joined(split_words(source.at(numbers[i] - 1)), " "), 90));
    return numbers.size() > most_shown ? page.line("   ...  --json lists them all") : page;
}

}  // namespace

void print_result(const Fuzzing& result, const ProgramSpec& spec, const FuzzOptions& options) {
    const Search& search = result.search;
    if (search.failure) return print_counterexample(search, fuzz_wording(result, spec, options));
    if (options.from) return print("no failure on that lake\n");
    Document page;
    page.line("no failure in {} lakes ({}, {:.0f} a second)", search.lakes,
              duration_text(search.seconds), static_cast<double>(search.lakes) / search.seconds);
    page.line("The lakes had up to about {} cells; 'swanlake stress' takes a program to full size.",
              fuzz::most_lake_bytes / 1000 * 1000);
    print(result.unreached ? page.append(unreached_text(*result.unreached, spec)) : page);
}

Json json_of(const Fuzzing& result, const ProgramSpec& spec, const FuzzOptions& options) {
    const Search& search = result.search;
    const Wording wording = fuzz_wording(result, spec, options);
    Json counterexample = counterexample_json(search, wording);
    if (search.failure) {
        counterexample["recurs"] = recurrence_of(result).first;
        counterexample["report"] = wording.evidence.text();
    }
    return {{"verdict", name_of(search.failure ? search.failure->outcome.verdict : Verdict::AC)},
            {"lakes", search.lakes},
            {"seconds", search.seconds},
            {"counterexample", counterexample},
            {"unreached_lines", or_null(result.unreached)}};
}

}  // namespace swanlake

#include "harness/report/page.hpp"
#include "harness/report/shell.hpp"
#include "lake/named.hpp"

namespace swanlake::report {
namespace {

constexpr const char* own_signature = "swanlake::Day solve_own(const swanlake::Lake& lake)";
constexpr const char* how_to_install =
    "On Debian 12: sudo apt install clang-19 libclang-rt-19-dev g++. Without clang, 'swanlake "
    "stress' tests a whole program";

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

std::string cause_of_recurrence(const Fuzzing& result) {
    const std::string advice =
        " It keeps state between calls: reset its globals and statics at the start of solve_own.";
    switch (result.recurs) {
        case Recurs::alone: return "";
        case Recurs::second_time:
            return "The first call in a process gets this lake right, and a second call fails." +
                   advice;
        case Recurs::after_another:
            return formatted("A fresh process gets this lake right, but not after solving {}.{}",
                             result.earlier_file.empty() ? "another" : result.earlier_file.string(),
                             advice);
        case Recurs::not_at_all: break;
    }
    return "This happened once, and a replay will not show it: a fresh process gets this lake "
           "right, "
           "also on a second call. Look for state that builds up over many calls, for "
           "uninitialised "
           "memory and for randomness.";
}

std::string fuzz_replay(const Fuzzing& result, const FuzzBuild& built, const FuzzOptions& options) {
    std::string command = formatted("swanlake fuzz {} --from {}", path_word(built.spec.text),
                                    path_word(result.search.file));
    if (!result.earlier_file.empty()) command += " --after " + path_word(result.earlier_file);
    if (options.folder != FuzzOptions{}.folder) command += " -o " + path_word(options.folder);
    if (built.spec.limits.seconds != Limits{}.seconds)
        command += formatted(" -t {}", built.spec.limits.seconds);
    return options.rules.admits_answer(0) ? command + " --allow-zero" : command;
}

Wording fuzz_wording(const Fuzzing& result, const FuzzBuild& built, const FuzzOptions& options) {
    if (!result.search.failure) return {};
    const Outcome& outcome = result.search.failure->outcome;
    Wording wording{replace_all(detail(outcome), ", printed ", ", returned "), last_words(outcome),
                    fuzz_replay(result, built, options)};
    if (const Strings told = telling_lines(outcome.errors, built.spec.text);
        outcome.verdict == Verdict::RE && !told.empty()) {
        wording.detail = told[0];
        if (outcome.passed_later) wording.detail += "; a second run passed";
        wording.evidence.clear();
        for (std::size_t i = 1; i < told.size(); ++i) wording.evidence += line("  {}", told[i]);
    }
    if (result.recurs != Recurs::alone) wording.evidence += line("{}", cause_of_recurrence(result));
    return wording;
}

std::string unreached_text(const std::vector<int>& numbers, const ProgramSpec& spec) {
    constexpr std::size_t most_shown = 40;
    if (numbers.empty()) return line("Every line of {} that has code was reached.", spec.text);
    const Strings source = source_lines(spec);
    std::string page =
        line("No lake reached {} of {}:", counted(numbers.size(), "line"), spec.text);
    for (std::size_t i = 0; i < std::min(numbers.size(), most_shown); ++i)
        page += line("{:>6}  {}", numbers[i],
                     printable(joined(split_words(source.at(numbers[i] - 1)), " "), 90));
    return numbers.size() > most_shown ? page + "   ...  --json lists them all\n" : page;
}

}  // namespace

std::string text(const FuzzBuild& built) {
    return line("{} (built by {} with libFuzzer, ASan and UBSan)", built.spec.text,
                fs::path(built.clang).filename().string());
}

std::string failure(const FuzzBuild& built) {
    const std::string& name = built.spec.text;
    const std::string words = printable(replace_all(built.words, fuzzed_copy, name), 4000);
    switch (built.obstacle) {
        case FuzzObstacle::whole_program:
            return formatted(
                "{}: found a whole program, expected C++ that defines solve_own and no main. Test "
                "a "
                "program with: swanlake stress {}",
                name, path_word(name));
        case FuzzObstacle::no_function:
            return formatted(
                "{}: expected a definition of '{}', with just these types, outside any namespace "
                "and "
                "not static. Include <swanlake/swanlake.hpp> for the types",
                name, own_signature);
        case FuzzObstacle::no_clang:
            return formatted("fuzz needs clang++, which is not on the PATH. {}", how_to_install);
        case FuzzObstacle::no_runtime:
            return formatted(
                "fuzz needs the libFuzzer and sanitizer runtimes and libstdc++, and {} cannot "
                "build "
                "with them. {}. The compiler said:\n{}",
                built.clang, how_to_install, printable(words, 600));
        case FuzzObstacle::none:
        case FuzzObstacle::compile_error: break;
    }
    return formatted("{} does not compile:\n{}", name, words);
}

std::string text(const Fuzzing& result, const FuzzBuild& built, const FuzzOptions& options,
                 const Screen& screen) {
    const Search& search = result.search;
    if (search.failure)
        return counterexample_text(search, fuzz_wording(result, built, options), screen);
    if (options.from) return line("no failure on that lake");
    return line("no failure in {} lakes ({}, {:.0f} a second)", search.lakes,
                duration_text(search.seconds), static_cast<double>(search.lakes) / search.seconds) +
           line(
               "The lakes had up to about {} cells; 'swanlake stress' takes a program to full "
               "size.",
               fuzz::most_lake_bytes / 1000 * 1000) +
           (result.unreached ? unreached_text(*result.unreached, built.spec) : "");
}

std::string json(const Fuzzing& result, const FuzzBuild& built, const FuzzOptions& options) {
    constexpr std::array recurrences{"alone", "second_time", "after_another", "never"};
    const Search& search = result.search;
    const Wording wording = fuzz_wording(result, built, options);
    Json counterexample = counterexample_json(search, wording);
    if (search.failure) {
        counterexample["recurs"] = recurrences.at(static_cast<std::size_t>(result.recurs));
        counterexample["report"] = wording.evidence;
    }
    return dumped(
        {{"verdict", name_of(search.failure ? search.failure->outcome.verdict : Verdict::AC)},
         {"lakes", search.lakes},
         {"seconds", search.seconds},
         {"counterexample", counterexample},
         {"unreached_lines", result.unreached ? Json(*result.unreached) : Json()}});
}

Strings notes(const Fuzzing& result, const FuzzBuild& built) {
    Strings all = notes(result.search, built.program.value());
    if (result.restarts > 0)
        all.push_back(formatted(
            "{} keeps memory from one call to the next. That is no failure, but its process had to "
            "start again {}, which slows the search",
            one_line(built.spec.text), counted(result.restarts, "time")));
    return all;
}

}  // namespace swanlake::report

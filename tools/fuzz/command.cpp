#include "base/json.hpp"
#include "cases/loader.hpp"
#include "harness/flags/program_flags.hpp"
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

Wording fuzz_wording(const FuzzResult& result, const ProgramSpec& spec,
                     const FuzzOptions& options) {
    if (!result.search.failure) return {};
    const Outcome& outcome = result.search.failure->outcome;
    std::string replay = formatted("swanlake fuzz {} --from {}", path_word(spec.text),
                                   path_word(result.search.failure->file));
    if (!result.earlier_file.empty()) replay += " --after " + path_word(result.earlier_file);
    if (options.folder != FuzzOptions{}.folder) replay += " -o " + path_word(options.folder);
    Wording wording{replace_all(detail(outcome), ", printed ", ", returned "), last_words(outcome),
                    replay + replay_flags(spec, options.rules)};
    if (const Strings told = telling_lines(outcome.errors, spec.text);
        outcome.verdict == Verdict::RE && !told.empty()) {
        wording.detail = told[0];
        if (outcome.passed_later) wording.detail += "; a second run passed";
        wording.evidence = {};
        for (std::size_t i = 1; i < told.size(); ++i) wording.evidence.line("  {}", told[i]);
    }
    if (!result.why_not_alone.empty()) wording.evidence.line("{}", result.why_not_alone);
    return wording;
}

Document unreached_text(const std::vector<int>& numbers, const ProgramSpec& spec) {
    constexpr std::size_t most_shown = 40;
    Document page;
    if (numbers.empty()) return page.line("Every line of {} that has code was reached.", spec.text);
    const Strings source = lines_of(spec.source.value());
    page.line("No lake reached {} of {}:", counted(numbers.size(), "line"), spec.text);
    for (std::size_t i = 0; i < std::min(numbers.size(), most_shown); ++i)
        page.line("{:>6}  {}", numbers[i],
                  printable(joined(split_words(source.at(numbers[i] - 1)), " "), 90));
    return numbers.size() > most_shown ? page.line("   ...  --json lists them all") : page;
}

void print_result(const FuzzResult& result, const ProgramSpec& spec, const FuzzOptions& options) {
    const SearchResult& search = result.search;
    if (search.failure) return print_counterexample(search, fuzz_wording(result, spec, options));
    if (options.from) return print("no failure on that lake\n");
    Document page;
    page.line("no failure in {} lakes ({}, {:.0f} a second)", search.lakes,
              duration_text(search.seconds), static_cast<double>(search.lakes) / search.seconds);
    page.line("The lakes had up to about {} cells; 'swanlake stress' takes a program to full size.",
              fuzz::most_lake_bytes / 1000 * 1000);
    print(result.unreached ? page.append(unreached_text(*result.unreached, spec)) : page);
}

Json json_of(const FuzzResult& result, const ProgramSpec& spec, const FuzzOptions& options) {
    const SearchResult& search = result.search;
    const Wording wording = fuzz_wording(result, spec, options);
    Json counterexample;
    if (search.failure) {
        counterexample = counterexample_json(*search.failure, wording);
        counterexample["recurs"] = result.recurs;
        counterexample["report"] = wording.evidence.text();
    }
    return {{"verdict", name_of(search.verdict())},
            {"lakes", search.lakes},
            {"seconds", search.seconds},
            {"counterexample", counterexample},
            {"confined", are_programs_confined()},
            {"unreached_lines", or_null(result.unreached)}};
}

}  // namespace

Status run_fuzz(Parser& parser) {
    FuzzOptions options;
    ProgramSpec spec;
    std::optional<std::string> from;
    std::optional<std::string> after;
    std::optional<std::string> clang;
    bool json = false;
    parser.text("SOURCE", "", spec.text, "A C++ file that defines solve_own")->required();
    length_flags(parser, options, "Give up after so many seconds (default 10)");
    seed_flag(parser, options.seed, "With --count and -j, it decides the lakes (default 1)");
    jobs_flag(parser, options.jobs, "Processes (default: all cores)");
    parser.text("--corpus", "DIR", options.corpus,
                "Start from the lakes here, and add those that reach new code");
    parser.text("-o,--output", "DIR", options.folder,
                "Where the lake is saved (default counterexamples)");
    parser.number("-t,--time-limit", "SECONDS", spec.limits.seconds, 0.1, 3600.0,
                  "CPU time for a lake (default 1)");
    rules_flags(parser, options.rules);
    parser.text("--from", "FILE", from, "Try and shrink this lake in place of fuzzing")
        ->excludes("--time", "--count", "--corpus");
    parser.text("--after", "FILE", after, "With --from: a lake that the process solves first");
    parser.text("--clang", "COMMAND", clang,
                "The compiler (default: the newest clang++ that works)");
    sandbox_flag(parser);
    json_flag(parser, json);
    parser.parse();

    if (after && !from) throw Error("--after needs --from");
    if (from) options.from = {"the given lake", given_lake(*from)};
    if (after) options.after = given_lake(*after);
    if (clang && clang->find('/') != std::string::npos) clang = fs::absolute(*clang);
    const FuzzBuild built = instrument(spec, clang ? Strings{*clang} : clangs_on_the_path());
    const Program& program = built.program;
    if (!json)
        print(Document()
                  .line("{} (built by {} with libFuzzer, ASan and UBSan)", spec.text,
                        fs::path(built.clang).filename().string())
                  .append(unconfined({spec})));
    const FuzzResult result = fuzz_solver(built, options);
    note_doubts(result.search, program);
    if (result.restarts > 0)
        note(
            formatted("{} keeps memory from one call to the next. That is no failure, but its "
                      "process had to start again {}, which slows the search",
                      one_line(spec.text), counted(result.restarts, "time")));
    json ? print(dumped(json_of(result, program.spec, options)))
         : print_result(result, program.spec, options);
    if (!result.search.unsaved.empty()) throw Error(result.search.unsaved);
    return finding_if(result.search.failure.has_value());
}

}  // namespace swanlake

#include "cases/loader.hpp"
#include "cli/parser.hpp"
#include "lake/named.hpp"
#include "tools/fuzz/fuzz.hpp"

namespace swanlake {

Status run_fuzz(Parser& parser) {
    FuzzOptions options;
    ProgramSpec spec;
    std::optional<std::string> from;
    std::optional<std::string> after;
    std::optional<std::string> clang;
    bool json = false;
    parser
        .text("SOURCE", "", spec.text,
              "A C++ file that defines solve_own. It runs with your rights: this is not a sandbox")
        ->required();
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
    json_flag(parser, json);
    parser.parse();

    if (after && !from) throw Error("--after needs --from");
    if (from) options.from = given_lake(*from);
    if (after) options.after = given_lake(*after);
    if (clang && clang->find('/') != std::string::npos) clang = fs::absolute(*clang);
    const FuzzBuild built = instrument(spec, clang ? Strings{*clang} : clangs_in(search_path()));
    const Program& program = built.program;
    if (!json)
        print(Document().line("{} (built by {} with libFuzzer, ASan and UBSan)", spec.text,
                              fs::path(built.clang).filename().string()));
    const Fuzzing result = fuzz_solver(program, options);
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

#include "cli/commands.hpp"
#include "harness/explain/diagnose.hpp"

namespace swanlake::cli {

Status run_stress(Parser& parser) {
    SearchOptions options;
    std::optional<std::string> from;
    int jobs = 1;
    ProgramFlags programs(parser);
    search_flags(parser, options, "Give up after so many seconds (default 10)");
    jobs_flag(parser, jobs);
    parser.text("--from", "FILE", from, "Shrink this lake in place of searching");
    rules_flags(parser, options.rules);
    parser.text("-o,--output", "DIR", options.folder,
                "Where the lake is saved (default counterexamples)");
    parser.parse();

    const Program program = required_program(given_builds({programs.only()}, 1)[0]);
    if (from) options.from = {*from, given_lake(*from)};
    if (!programs.json) print(report::text(program));
    options.on_slow_shrink = [](const Failure& failure) { note(report::first_sight(failure)); };
    const Examiner examiner(program, jobs);
    const Search result = search(examiner, options, progress_bar());
    note(report::notes(result, program));
    if (!programs.json) print(report::text(result, program, options.rules, screen()));
    report::Faults likely;
    if (result.failure) likely = diagnose(examiner, *result.failure, options.rules);
    if (programs.json) print(report::json(result, program, options.rules, likely));
    if (!programs.json && result.failure) print(report::text(likely));
    if (!result.unsaved.empty()) throw Error("cannot save the lake: " + result.unsaved);
    return finding_if(result.failure.has_value());
}

}  // namespace swanlake::cli

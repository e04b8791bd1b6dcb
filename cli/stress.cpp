#include "cli/commands.hpp"
#include "cli/feedback.hpp"

namespace swanlake::cli {
namespace {

// The folder is only an aid here, so what is wrong with it is a note.
std::vector<Case> saved_lakes(const SearchOptions& options) {
    if (!fs::is_directory(options.folder) || fs::is_empty(options.folder)) return {};
    try {
        Rules rules = options.rules;
        rules.largest_side = rules.bound();
        const LoadedTests saved = load_tests(options.folder, rules);
        for (const LoadedTest& test : saved.tests) {
            for (const Defect defect : {Defect::unreadable, Defect::too_large}) {
                if (test.has(defect)) note(report::text(test, defect, rules));
            }
        }
        note(report::notes(saved));
        return saved.cases();
    } catch (const Error& error) {
        note(error.what());
        return {};
    }
}

}  // namespace

Status run_stress(Parser& parser) {
    SearchOptions options;
    std::optional<std::string> from;
    ExplainOptions explaining;
    ProgramFlags programs(parser, "One source file or executable");
    search_flags(parser, options,
                 "Give up after so many seconds (default: 10, and all built-in tests)");
    parser
        .number("--exhaustive", "CELLS", options.exhaustive_cells, 2, side_limit * side_limit,
                "Try every lake of up to so many cells instead")
        .excludes = {"--time", "--count"};
    jobs_flag(parser, explaining.jobs);
    explain_flag(parser, explaining.seconds);
    parser.text("--from", "FILE", from, "Shrink this lake in place of searching").excludes = {
        "--exhaustive"};
    rules_flags(parser, options.rules);
    bound_flag(parser, options.rules.largest_side);
    parser.text("-o,--output", "DIR", options.folder,
                "Where the lake is saved (default counterexamples)");
    parser.parse();

    const Program program = required_program(given_builds({programs.only()}, 1)[0]);
    if (from) options.from = {*from, given_lake(*from)};
    if (from && !options.rules.admits(options.from->lake.size()))
        throw Error(
            formatted("{}: has a side over --max-side {}", *from, options.rules.largest_side));
    if (!from && options.is_usual()) options.saved = saved_lakes(options);
    if (!programs.json) print(report::text(program));
    options.on_slow_shrink = [](const Failure& failure) { note(report::first_sight(failure)); };
    const Search result = search(Examiner(program, explaining.jobs), options, progress_bar());
    note(report::notes(result, program));
    if (!programs.json) print(report::text(result, program, options.rules, screen()));
    if (!programs.json && !result.failure && !from) print(report::coverage(result, options));
    const bool has_failed = result.failure.has_value();
    explaining.rules = options.rules;
    if (!programs.json)
        explaining.on_finding = [&](const Finding& found) {
            print(report::text(found, has_failed));
        };
    const Explanation explanation = explain(program, result.failure, explaining);
    print(programs.json ? report::json(result, program, options.rules, explanation)
                        : report::text(explanation, has_failed, explaining.seconds));
    if (!result.unsaved.empty()) throw Error(result.unsaved);
    return finding_if(has_failed);
}

}  // namespace swanlake::cli

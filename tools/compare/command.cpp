#include "cases/loader.hpp"
#include "harness/flags/program_flags.hpp"
#include "tools/compare/compare.hpp"

namespace swanlake {

Status run_compare(Parser& parser) {
    RaceOptions options;
    Strings solvers;
    std::optional<std::string> folder;
    std::optional<std::string> plot;
    std::optional<std::string> baseline;
    std::optional<int> largest_side;
    bool no_solvers = false;
    bool markdown = false;
    bool force = false;
    ProgramFlags programs(parser);
    parser.repeated("--solver", "NAME", solvers, "Only these of the built-in solvers, or faults");
    parser.toggle("--no-solvers", no_solvers, "Race only the given programs")->excludes("--solver");
    parser.text("--tests", "DIR", folder,
                "A folder, a zip or one lake, in place of a full-size lake of each family");
    parser
        .text("--scale", "FAMILY", options.scale,
              "Race over sizes of this family, and fit how each time grows")
        ->excludes("--tests");
    parser.number("--max-side", "N", largest_side, 2, side_limit,
                  "The largest side for --scale (default 1500)");
    parser.number("--runs", "N", options.runs, 1, 1000, "Timed runs on each lake (default 5)");
    parser.text("--baseline", "FILE.json", baseline,
                "Show the changes since a race saved with --json; a regression exits 1");
    parser.toggle("--markdown", markdown, "Print Markdown tables")->excludes("--json");
    parser.text("--plot", "FILE.svg", plot, "Also draw the times");
    force_flag(parser, force);
    parser.parse();

    if (plot && !plot->ends_with(".svg"))
        throw Error(*plot + ": expected a name that ends in .svg");
    if (plot) require_free(*plot, force);
    if (largest_side && !options.scale) throw Error("--max-side goes with --scale FAMILY");
    if (no_solvers && programs.all().empty())
        throw Error("--no-solvers leaves nothing to race; give a PROGRAM or -c 'command'");
    if (baseline) options.baseline = read_baseline(*baseline);
    options.with_yardstick = baseline || programs.json;
    options.largest_side = largest_side.value_or(judge_side_limit);
    if (!no_solvers) options.built_in = find_entrants(solvers);
    if (folder) options.lakes = given_tests(*folder, every_lake).cases();
    options.programs = given_programs(programs.all(), default_jobs());
    if (options.programs.empty() && no_solvers) return Status::failed;
    options.limits = programs.limits;
    const Race result = race(options);
    note_doubts(result);
    if (programs.json) {
        print(dumped(json_of(result)));
    } else {
        print(markdown ? report_of(result).markdown() : report_of(result).text());
    }
    if (plot) save_file(*plot, plot_of(result), force);
    if (options.programs.size() < programs.all().size()) return Status::failed;
    return finding_if(result.has_failure ||
                      (result.comparison && result.comparison->regressions() > 0));
}

}  // namespace swanlake

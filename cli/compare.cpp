#include "cli/commands.hpp"

namespace swanlake::cli {

Status run_compare(Parser& parser) {
    RaceOptions options;
    Strings solvers;
    std::optional<std::string> folder;
    std::optional<std::string> plot;
    bool markdown = false;
    bool force = false;
    ProgramFlags programs(parser);
    parser.repeated("--solver", "NAME", solvers, "Only these of the built-in solvers, or faults");
    parser.text("--tests", "DIR", folder,
                "A folder or a zip, in place of a full-size lake of each family");
    parser.number("--runs", "N", options.runs, 2, 1000, "Timed runs on each lake (default 5)");
    parser.toggle("--markdown", markdown, "Print Markdown tables").excludes = {"--json"};
    parser.text("--plot", "FILE.svg", plot, "Also draw the times");
    force_flag(parser, force);
    parser.parse();

    if (plot && !plot->ends_with(".svg"))
        throw Error(*plot + ": expected a name that ends in .svg");
    if (plot) require_free(*plot, force);
    options.built_in = find_entrants(solvers);
    if (folder) options.lakes = given_tests(*folder, every_lake).cases();
    options.programs = given_programs(programs.all(), default_jobs());
    options.limits = programs.limits;
    const Race result = race(options, progress_bar());
    note(report::notes(result));
    print(programs.json ? report::json(result) : report::text(result, markdown));
    if (plot) save_file(*plot, report::svg(result), force);
    if (options.programs.size() < programs.all().size()) return Status::failed;
    return finding_if(result.has_failure);
}

}  // namespace swanlake::cli

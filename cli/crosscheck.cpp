#include "cli/commands.hpp"

namespace swanlake::cli {

Status run_crosscheck(Parser& parser) {
    CrosscheckOptions options;
    Strings paths;
    bool json = false;
    parser.repeated("--solver", "NAME", options.solvers, "Only these solvers or faults");
    search_flags(parser, options, "Stop after so many seconds (default 5)");
    jobs_flag(parser, options.jobs);
    parser
        .number("--exhaustive", "CELLS", options.exhaustive_cells, 2, side_limit * side_limit,
                "Every lake of up to so many cells")
        .excludes = {"--time", "--count"};
    parser
        .repeated("PATH", "", paths,
                  "Lakes, or folders or zips of them, in place of generated ones")
        .excludes = {"--time", "--count", "--exhaustive"};
    json_flag(parser, json);
    parser.parse();

    for (const std::string& path : paths)
        options.files.emplace_back(path,
                                   given_tests(path, every_lake, {Defect::unreadable_answer}));
    const Crosscheck result = crosscheck(options, progress_bar());
    note(report::notes(result));
    print(json ? report::json(result, options) : report::text(result, options));
    return finding_if(!result.disagreements.empty());
}

}  // namespace swanlake::cli

#include "cli/commands.hpp"

namespace swanlake::cli {

Status run_audit(Parser& parser) {
    std::string folder;
    AuditOptions options;
    Rules rules;
    parser.text("DIR", "", folder, "Tests: NAME.in beside NAME.out or NAME.ans").required = true;
    parser.toggle("--full", options.full,
                  "Try each large test even on faults that two tests have caught");
    ProgramFlags programs(parser);
    rules_flags(parser, rules);
    jobs_flag(parser, options.jobs);
    parser.parse();

    if (!fs::is_directory(folder)) throw Error(folder + ": not a folder");
    options.limits = programs.limits;
    const Audit result =
        audit(load_tests(folder, rules), given_programs(programs.all()), options, progress_bar());
    print(programs.json ? report::json(result) : report::text(result));
    return finding_if(result.has_finding());
}

}  // namespace swanlake::cli

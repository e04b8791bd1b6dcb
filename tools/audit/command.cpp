#include "harness/flags/program_flags.hpp"
#include "tools/audit/audit.hpp"

namespace swanlake {

Status run_audit(Parser& parser) {
    std::string folder;
    AuditOptions options;
    Rules rules;
    parser.text("DIR", "", folder, "A folder or a zip of tests")->required();
    parser.toggle("--full", options.full,
                  "Try each large test even on faults that two tests have caught");
    ProgramFlags programs(parser);
    rules_flags(parser, rules);
    bound_flag(parser, rules.largest_side);
    jobs_flag(parser, options.jobs);
    parser.parse();

    LoadedTests tests = load_tests(folder, rules);
    if (tests.listing.is_one_file) throw Error(folder + ": neither a folder nor a zip");
    options.limits = programs.limits;
    options.bound = rules.bound();
    const std::vector<Program> built = given_programs(programs.all(), options.jobs);
    const Audit result = audit(std::move(tests), built, options);
    const Listing& listing = result.loaded.listing;
    note_left_out(listing);
    if (listing.bound < rules.bound())
        note(
            formatted("{0} was packed for sides of at most {1}; to ask only for what fits, pass "
                      "--max-side {1}",
                      listing.path, listing.bound));
    programs.json ? print(dumped(json_of(result))) : print(report_of(result));
    return built.size() < programs.all().size() ? Status::failed : finding_if(result.has_finding());
}

}  // namespace swanlake

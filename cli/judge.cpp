#include "cli/commands.hpp"
#include "harness/cases/test_set.hpp"

namespace swanlake::cli {

Status run_judge(Parser& parser) {
    std::optional<std::string> folder;
    bool stop = false;
    Rules rules;
    int jobs = 1;
    ProgramFlags programs(parser);
    parser.text("--tests", "DIR", folder, "In place of the built-in set");
    parser.toggle("--stop", stop, "Stop at the first failure");
    rules_flags(parser, rules);
    jobs_flag(parser, jobs);
    parser.parse();

    const Program program = given_programs({programs.only()})[0];
    const std::vector<Case> tests =
        folder ? given_tests(*folder, rules).cases() : test_set(1, rules, jobs);
    if (tests.empty()) throw Error("every test has the answer 0; pass --allow-zero to use them");
    if (!programs.json) print(report::text(program));
    const Grade result = grade(Examiner(program, jobs), tests,
                               stop ? Until::first_failure : Until::last_test, progress_bar());
    print(programs.json ? report::json(result, tests, program)
                        : report::text(result, tests, screen()));
    return finding_if(result.verdict() != Verdict::AC);
}

}  // namespace swanlake::cli

#include "cli/commands.hpp"
#include "cli/feedback.hpp"
#include "harness/cases/test_set.hpp"

namespace swanlake::cli {
namespace {

Status print_one(const Entry& entry, const std::vector<Case>& tests, bool json) {
    if (!entry.grade) throw Error(report::failure(entry.build));
    print(json ? report::json(entry, tests) : report::text(*entry.grade, tests, screen()));
    if (!json) print(report::points_by_group(entry, screen()));
    return finding_if(entry.verdict() != Verdict::AC);
}

Status print_many(const std::vector<Entry>& entries, const std::vector<Case>& tests, bool json) {
    print(json ? report::json(entries, tests) : report::text(entries, tests, screen()));
    Status worst = Status::well;
    for (const Entry& entry : entries) {
        if (!entry.verdict()) complain(report::failure(entry.build));
        worst =
            std::max(worst, entry.verdict() ? finding_if(!entry.is_as_expected()) : Status::failed);
    }
    return worst;
}

}  // namespace

Status run_judge(Parser& parser) {
    std::optional<std::string> folder;
    std::optional<std::string> sheet;
    std::optional<std::string> pages;
    double explain_seconds = ExplainOptions().seconds;
    bool force = false;
    bool stop = false;
    Rules rules;
    int jobs = 1;
    ProgramFlags programs(parser, "Source files, executables, or folders of sources");
    parser.text("--tests", "DIR", folder,
                "A folder, a zip or one lake, in place of the built-in set");
    parser.toggle("--stop", stop, "Stop at the first failure");
    parser.text("--csv", "FILE", sheet,
                "Also write a sheet, with a row a program and a column a test");
    parser.text("--feedback", "DIR", pages,
                "Also write a Markdown page for each program that fails");
    explain_flag(parser, explain_seconds);
    force_flag(parser, force);
    rules_flags(parser, rules);
    bound_flag(parser, rules.largest_side);
    jobs_flag(parser, jobs);
    parser.parse();

    if (programs.all().empty())
        throw Error(
            "expected one program or more: source files, executables, a folder, or -c 'command'");
    if (sheet) require_free(*sheet, force);
    const Roster roster = with_folders_opened(programs.all());
    const bool single = programs.all().size() == 1 && roster.specs[0].text == programs.only().text;
    note(report::notes(roster));
    const LoadedTests given = folder ? given_tests(*folder, rules) : LoadedTests{};
    const std::vector<Case> tests = folder ? given.cases() : test_set(1, rules, jobs);
    if (tests.empty())
        throw Error(rules.largest_side == side_limit
                        ? "every test has the answer 0; pass --allow-zero to use them"
                        : "every test is over --max-side, or has the answer 0");
    std::optional<FeedbackFolder> feedback;
    if (pages) feedback.emplace(*pages, roster.specs, force);
    const std::vector<Build> builds = given_builds(roster.specs, jobs);
    if (single && !programs.json) print(report::text(required_program(builds[0])));
    std::vector<Entry> entries = grade_all(
        builds, tests, jobs, stop ? Until::first_failure : Until::last_test, progress_bar());
    grade_groups(entries, tests, given.listing.groups);
    note(report::notes(entries, tests));
    const Status status = single ? print_one(entries[0], tests, programs.json)
                                 : print_many(entries, tests, programs.json);
    for (const SlowButLinear& slow : slow_but_linear(entries, tests, rules))
        programs.json ? note(lines_of(report::text(slow))) : print(report::text(slow));
    if (sheet) save_file(*sheet, report::csv(entries, tests), force);
    if (feedback) feedback->fill(entries, tests, {explain_seconds, rules, jobs});
    return status;
}

}  // namespace swanlake::cli

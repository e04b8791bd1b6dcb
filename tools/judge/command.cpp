#include "harness/flags/program_flags.hpp"
#include "harness/tests/tests.hpp"
#include "tools/judge/judge.hpp"

namespace swanlake {
namespace {

Status print_one(const Entry& entry, const std::vector<Case>& tests, bool json) {
    if (!entry.grade) throw Error(failure(entry.build));
    json ? print(dumped(json_of(entry, tests))) : print(report_of(entry, tests));
    return finding_if(entry.verdict() != Verdict::AC);
}

Status print_many(const std::vector<Entry>& entries, const std::vector<Case>& tests, bool json) {
    json ? print(dumped(json_of(entries, tests))) : print(report_of(entries, tests));
    Status worst = Status::well;
    for (const Entry& entry : entries) {
        if (!entry.verdict()) complain(failure(entry.build));
        worst =
            worse_of(worst, entry.verdict() ? finding_if(!entry.is_as_expected()) : Status::failed);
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
    const std::vector<ProgramSpec> specs = with_folders_opened(programs.all());
    const bool single = programs.all().size() == 1 && specs[0].text == programs.only().text;

    const LoadedTests given = folder ? given_tests(*folder, rules) : LoadedTests{};
    const std::vector<Case> tests = folder ? given.cases() : test_set(1, rules, jobs);
    if (tests.empty())
        throw Error(rules.largest_side == side_limit
                        ? "every test has the answer 0; pass --allow-zero to use them"
                        : "every test is over --max-side, or has the answer 0");
    std::optional<FeedbackFolder> feedback;
    if (pages) feedback.emplace(*pages, specs, force);
    const std::vector<Build> builds = given_builds(specs, jobs);
    if (single && !programs.json) print(headline(required_program(builds[0])));
    const std::vector<Entry> entries = grade_all(builds, tests, given.listing.groups, jobs,
                                                 stop ? Until::first_failure : Until::last_test);
    for (const Entry& entry : entries) {
        if (!entry.grade) continue;
        for (const std::size_t test : entry.grade->hung_once)
            note_seen_once(entry.build.spec.text, origin(tests[test]));
    }
    const Status status = single ? print_one(entries[0], tests, programs.json)
                                 : print_many(entries, tests, programs.json);
    for (const Entry& entry : entries) {
        if (!entry.grade) continue;
        if (const auto sentence = slow_but_linear(*entry.build.program, *entry.grade, tests, rules))
            programs.json ? note(*sentence) : print(one_line(*sentence) + '\n');
    }
    if (sheet) save_file(*sheet, csv_of(entries, tests), force);
    if (feedback) feedback->fill(entries, tests, {explain_seconds, rules, jobs});
    return status;
}

}  // namespace swanlake

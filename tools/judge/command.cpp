#include <csignal>

#include "base/json.hpp"
#include "harness/flags/program_flags.hpp"
#include "tools/judge/judge.hpp"

namespace swanlake {
namespace {

// Kattis has a copy of a test in each subtask's folder.
void drop_repeated_tests(std::vector<LoadedTest>& tests) {
    std::map<fs::path, Lake> seen;
    std::erase_if(tests, [&](const LoadedTest& test) {
        const auto [first, is_new] =
            seen.emplace(fs::path(test.file.name).filename(), test.lake->lake);
        return !is_new && first->second == test.lake->lake;
    });
}

// A subtask has each test that fits it, but for the samples, which come first in every format.
GradingOptions scoring_of(const LoadedTests& given) {
    const std::optional<Manifest>& package = given.listing.package;
    if (!package || package->subtasks.empty()) return {};
    if (package->version < manifest_version)
        note(given.listing.path +
             ": its judge may score otherwise, since its subtasks do not nest; 'swanlake pack "
             "--update' mends that");
    const Json& listed = package->json->at("tests");
    auto samples =
        std::ranges::count_if(listed, [](const Json& test) { return test.value("sample", false); });
    GradingOptions options{package->subtasks, {}};
    for (const LoadedTest& test : given.tests) {
        const std::string name = fs::path(test.file.name).lexically_proximate(package->root + '.');
        const bool is_packed =
            package->format == "polygon" || std::ranges::count(package->files, name) > 0;
        if (!is_packed || samples-- <= 0) options.scored[test.lake->name] = test.lake->lake.size();
    }
    return options;
}

}  // namespace

Status run_judge(Parser& parser) {
    std::optional<std::string> folder;
    std::optional<std::string> sheet;
    std::optional<std::string> pages;
    double explain_seconds = ExplainOptions().seconds;
    bool force = false;
    bool stop = false;
    bool repair = false;
    Rules rules;
    int jobs = 1;
    ProgramFlags programs(parser, "Source files, executables, or a class as a folder or a zip");
    parser.text("--tests", "DIR", folder,
                "A folder, a zip or one lake, in place of the built-in set");
    parser.add_flag("--stop", stop, "Stop at the first failure");
    parser.add_flag("--repair", repair, "Forgive what no judge takes, such as reading input.txt");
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
    if (sheet) std::signal(SIGPIPE, SIG_IGN);  // it is written even if nobody reads the rest
    LoadedTests given = folder ? given_tests(*folder, {rules.largest_side, true}) : LoadedTests{};
    rules = given.listing.rules_under(rules);
    if (given.listing.package) drop_repeated_tests(given.tests);
    programs.adopt(given.listing.package, parser);
    for (const auto& own : {folder, sheet, pages}) hide_from_programs(own.value_or(""));
    const std::vector<ProgramSpec> specs = with_classes_opened(programs.all());
    const bool single = programs.all().size() == 1 && specs[0].text == programs.only().text;

    const std::vector<Case> tests = folder ? given.cases() : test_set(1, rules, jobs);
    if (tests.empty()) throw Error("every test is over --max-side");
    rules.allow_zero |= std::ranges::count(tests, 0, &Case::answer) > 0;
    if (pages) require_room_for_feedback(*pages, specs, force);
    const std::vector<Build> builds = given_builds(specs, jobs);
    if (!programs.json)
        print_if_possible((single ? headline(builds[0].repaired ? *builds[0].repaired
                                                                : required_program(builds[0]))
                                  : conditions(programs.limits, specs))
                              .text());
    GradingOptions options = scoring_of(given);
    options.jobs = jobs;
    options.until = stop                         ? Until::first_failure
                    : single && !sheet && !pages ? Until::few_timeouts
                                                 : Until::last_test;
    options.repairs = repair;
    std::vector<GradedProgram> entries;
    std::ranges::transform(builds, std::back_inserter(entries), entry_for);
    single && !programs.json ? grade_showing_tests(entries[0], tests, options)
                             : grade_showing_programs(entries, tests, options, !programs.json);
    if (sheet) save_file(*sheet, csv_of(entries, tests, given.listing.package.has_value()), force);
    for (const GradedProgram& entry : entries) {
        if (!entry.grade) continue;
        for (const std::size_t test : entry.grade->hung_once)
            note_seen_once(entry.build.spec.text, origin(tests[test]));
    }
    const Status status = conclude(entries, tests, single, programs.json);
    if (pages) write_feedback(*pages, entries, tests, {explain_seconds, rules, jobs}, force);
    return status;
}

}  // namespace swanlake

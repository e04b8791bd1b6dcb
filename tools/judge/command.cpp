#include <cmath>
#include <csignal>

#include "base/json.hpp"
#include "harness/flags/program_flags.hpp"
#include "lake/write.hpp"
#include "tools/judge/judge.hpp"

namespace swanlake {
namespace {

// Empty for a program that did not run.
const Grade& grade_of(const GradedProgram& entry) {
    static const Grade none;
    return entry.grade ? *entry.grade : none;
}

// The points, or else the percentage of tests passed, to one decimal. Only a full pass shows 100.
double score(const GradedProgram& entry, const std::vector<Case>& tests) {
    if (!entry.groups.empty()) return entry.points();
    const std::size_t passed = grade_of(entry).passed();
    const double tenths =
        std::round(1000.0 * static_cast<double>(passed) / static_cast<double>(tests.size()));
    return (passed < tests.size() ? std::min(tenths, 999.0) : tenths) / 10;
}

std::string verdict_text(const GradedProgram& entry) {
    return entry.verdict() ? std::string(name_of(*entry.verdict())) : "not run";
}

// Without the folders that all of them share.
std::string short_name(std::size_t test, const std::vector<Case>& tests) {
    const std::string& first = tests.front().name;  // they are in order
    const auto shared = std::ranges::mismatch(first, tests.back().name).in1 - first.begin();
    const std::string folder = first.substr(0, first.rfind('/', shared - (shared > 0 ? 1 : 0)) + 1);
    return tests[test].name.substr(tests[test].name.starts_with(folder) ? folder.size() : 0);
}

std::string remark(const GradedProgram& entry, const std::vector<Case>& tests) {
    if (!entry.grade) return first_error(entry.build);
    std::string change = entry.build.what_to_change();
    if (entry.verdict() == Verdict::AC) {
        if (entry.is_repaired) return "repaired: " + change;
        return advice(entry.build.needed).empty() ? "" : "none here, but see its notes";
    }
    if (!change.empty() && !entry.is_repaired) return change;
    const std::size_t first = entry.grade->first_failure();
    const Outcome& outcome = entry.grade->outcomes[first];
    const std::string thrown = outcome.verdict == Verdict::RE ? exception_in(outcome.errors) : "";
    return (entry.is_repaired ? "repaired; " : "") + short_name(first, tests) + ": " +
           detail(outcome) + (thrown.empty() ? "" : "; " + printable(thrown, 100));
}

bool has_promises(const std::vector<GradedProgram>& entries) {
    return std::ranges::any_of(entries, [](const GradedProgram& entry) {
        return entry.promised || entry.promised_to_fail;
    });
}

Document points_by_group(const GradedProgram& entry) {
    if (entry.groups.empty()) return {};
    Table table{{"subtask", "max side", "verdict", "passed", "points"}};
    for (const GroupGrade& group : entry.groups)
        table.push_back({std::to_string(table.size()), std::to_string(group.largest_side),
                         std::string(group.verdict ? name_of(*group.verdict) : "not run"),
                         formatted("{}/{}", group.passed, group.tests),
                         formatted("{}/{}", group.earned(), group.points)});
    return Document()
        .gap()
        .table(table, "<>v>")
        .gap()
        .line("{} of {} points", entry.points(), entry.most_points());
}

// To a table with a heading and a row for each entry.
void add_group_columns(Table& table, const std::vector<GradedProgram>& entries) {
    for (std::size_t row = 0; row < entries.size(); ++row) {
        for (const GroupGrade& group : entries[row].groups) {
            if (row == 0) table[0].push_back(formatted("up to {}", group.largest_side));
            table[row + 1].push_back(std::to_string(group.earned()));
        }
    }
}

Document points_by_group(const std::vector<GradedProgram>& entries) {
    if (entries.empty() || entries[0].groups.empty()) return {};
    Table table{{"points by subtask"}};
    for (const GradedProgram& entry : entries) table.push_back({entry.build.spec.text});
    add_group_columns(table, entries);
    return Document().gap().table(table, "<>");
}

// For a spreadsheet, in which no text becomes a formula.
std::string csv_table(const Table& table) {
    std::string text = "\uFEFF";  // without the mark, Excel takes it for the local encoding
    for (const Strings& row : table) {
        Strings cells;
        for (const std::string& cell : row) {
            const bool like_formula = cell.find_first_of("=+-@") == cell.find_first_not_of(' ') &&
                                      !split_words(cell).empty();
            const std::string safe = (like_formula ? "'" : "") + composed(one_line(cell));
            cells.push_back(contains_any(safe, {",", ";", "\""})
                                ? '"' + replace_all(safe, "\"", "\"\"") + '"'
                                : safe);
        }
        text += joined(cells, ",") + "\r\n";
    }
    return text;
}

Json json_of(const GradedProgram& entry, const std::vector<Case>& tests) {
    Json rows = Json::array();
    for (const Outcome& outcome : grade_of(entry).outcomes) {
        const Case& test = tests[rows.size()];
        rows.push_back({{"name", test.name},
                        {"verdict", name_of(outcome.verdict)},
                        {"cpu_seconds", outcome.cpu_seconds},
                        {"memory_mb", outcome.memory_mb},
                        {"detail", detail(outcome)},
                        {"origin", origin(test)}});
    }
    const Limits& limits = entry.limits();
    Json object{{"verdict", entry.verdict() ? Json(verdict_text(entry)) : Json()},
                {"detail", remark(entry, tests)},
                {"notes", advice(entry.build.needed)},
                {"repaired", entry.is_repaired},
                {"confined", !entry.build.spec.is_command && are_programs_confined()},
                {"time_limit_seconds", limits.seconds},
                {"memory_limit_mb", limits.memory_mb},
                {"tests", rows}};
    if (entry.groups.empty()) return object;
    object.update({{"points", entry.points()}, {"max_points", entry.most_points()}});
    for (const GroupGrade& group : entry.groups)
        object["groups"].push_back(
            {{"max_side", group.largest_side},
             {"verdict", group.verdict ? Json(name_of(*group.verdict)) : Json()},
             {"tests", group.tests},
             {"passed", group.passed},
             {"points", group.earned()},
             {"max_points", group.points}});
    return object;
}

Document report_of(const GradedProgram& entry, const std::vector<Case>& tests) {
    if (!entry.grade) return Document().verdict(Verdict::CE, ": " + remark(entry, tests));
    const Grade& grade = *entry.grade;
    Table table{{"test", "size", "verdict", "time", "memory", ""}};
    for (const Outcome& outcome : grade.outcomes) {
        const Case& test = tests[table.size() - 1];
        table.push_back({test.name, to_text(test.lake.size()),
                         std::string(name_of(outcome.verdict)), duration_text(outcome.cpu_seconds),
                         formatted("{:.0f} MB", outcome.memory_mb), detail(outcome)});
    }
    Document page;
    page.table(table, "<>v>><");
    if (grade.verdict() != Verdict::AC) {
        const Case& test = tests[grade.first_failure()];
        page.gap().line("First failure: {}{}.{}", test.name,
                        origin(test) == test.name ? "" : " (" + origin(test) + ")",
                        test.lake.size().cells() > Judge::tiny_cells
                            ? " 'swanlake stress' finds a small one."
                            : "");
        page.append(last_words(grade.outcomes[grade.first_failure()]));
    }
    const std::size_t not_run = tests.size() - grade.outcomes.size();
    page.gap().verdict(
        grade.verdict(),
        formatted(": {} of {} tests passed{}", grade.passed(), grade.outcomes.size(),
                  not_run > 0 ? formatted("; stopped before the other {}", not_run) : ""));
    if (const std::string change = entry.build.what_to_change(); !change.empty())
        page.line("{}: {}.", entry.is_repaired ? "It was repaired for this" : "What to change",
                  change);
    return page.append(points_by_group(entry));
}

Json json_of(const std::vector<GradedProgram>& entries, const std::vector<Case>& tests) {
    Json programs = Json::array();
    for (const GradedProgram& entry : entries) {
        Json row{{"program", entry.build.spec.text},
                 {"passed", grade_of(entry).passed()},
                 {"score", score(entry, tests)},
                 {"expected_verdict", entry.promised ? Json(name_of(*entry.promised)) : Json()}};
        row.update(json_of(entry, tests));
        programs.push_back(std::move(row));
    }
    return {{"programs", programs}};
}

Document report_of(const std::vector<GradedProgram>& entries, const std::vector<Case>& tests) {
    const bool promises = has_promises(entries);
    Table table{{"program", "verdict", "passed", "score", "slowest", "memory",
                 promises ? "its folder's verdict" : "first failure"}};
    for (const GradedProgram& entry : entries) {
        const std::optional<Grade>& grade = entry.grade;
        std::string last = remark(entry, tests);
        if (entry.promised || entry.promised_to_fail)
            last = entry.is_as_expected()
                       ? "earned"
                       : formatted("NOT earned: should be {}. {}",
                                   entry.promised ? name_of(*entry.promised) : "rejected", last);
        table.push_back({entry.build.spec.text, verdict_text(entry),
                         formatted("{}/{}", grade_of(entry).passed(),
                                   grade ? grade->outcomes.size() : tests.size()),
                         formatted("{:.1f}", score(entry, tests)),
                         grade ? duration_text(grade->slowest_seconds()) : "",
                         grade ? formatted("{:.0f} MB", grade->peak_memory_mb()) : "", last});
    }
    Document page;
    page.table(table, "<v>>>><").append(points_by_group(entries));
    return page.gap().line(
        "{} of {} programs {}", std::ranges::count_if(entries, &GradedProgram::is_as_expected),
        entries.size(),
        promises ? "earn the expected verdict" : formatted("pass all {} tests", tests.size()));
}

std::string csv_of(const std::vector<GradedProgram>& entries, const std::vector<Case>& tests,
                   bool with_limits) {
    Table table{{"program", "verdict", "passed", "score", "slowest_seconds", "peak_memory_mb",
                 "first_failure", "notes"}};
    if (has_promises(entries)) table[0].emplace_back("expected_verdict");
    for (std::size_t test = 0; test < tests.size(); ++test)
        table[0].push_back(short_name(test, tests));
    for (const GradedProgram& entry : entries) {
        const std::optional<Grade>& grade = entry.grade;
        Strings row{entry.build.spec.text,
                    verdict_text(entry),
                    std::to_string(grade_of(entry).passed()),
                    formatted("{:g}", score(entry, tests)),
                    grade ? formatted("{:.3f}", grade->slowest_seconds()) : "",
                    grade ? formatted("{:.1f}", grade->peak_memory_mb()) : "",
                    remark(entry, tests),
                    joined(advice(entry.build.needed), ". ")};
        if (has_promises(entries)) row.emplace_back(entry.promised ? name_of(*entry.promised) : "");
        for (const Outcome& outcome : grade_of(entry).outcomes)
            row.emplace_back(name_of(outcome.verdict));
        row.resize(table[0].size());
        table.push_back(std::move(row));
    }
    add_group_columns(table, entries);
    if (!with_limits) return csv_table(table);
    table[0].insert(table[0].end(), {"time_limit_seconds", "memory_limit_mb"});
    for (std::size_t row = 1; const GradedProgram& entry : entries) {
        table[row].push_back(formatted("{:g}", entry.limits().seconds));
        table[row++].push_back(std::to_string(entry.limits().memory_mb));
    }
    return csv_table(table);
}

Status print_one(const GradedProgram& entry, const std::vector<Case>& tests, bool json) {
    if (!entry.verdict()) throw Error(failure(entry.build));
    json ? print(dumped(json_of(entry, tests))) : print(report_of(entry, tests));
    return finding_if(entry.verdict() != Verdict::AC);
}

Status print_many(const std::vector<GradedProgram>& entries, const std::vector<Case>& tests,
                  bool json, const Document& head) {
    json ? print(dumped(json_of(entries, tests)))
         : print(Document(head).append(report_of(entries, tests)));
    Status worst = Status::well;
    for (const GradedProgram& entry : entries) {
        if (!entry.verdict()) complain(failure(entry.build));
        worst =
            worse_of(worst, entry.verdict() ? finding_if(!entry.is_as_expected()) : Status::failed);
    }
    return worst;
}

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
        const Json name = fs::path(test.file.name).lexically_proximate(package->root + '.');
        const bool is_packed = package->format == "polygon" ||
                               std::ranges::count(package->json->at("files"), name) > 0;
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
    const Document head =
        single && !programs.json
            ? headline(builds[0].repaired ? *builds[0].repaired : required_program(builds[0]))
            : Document();
    if (!sheet) print(head);
    GradingOptions options = scoring_of(given);
    options.jobs = jobs;
    options.until = stop ? Until::first_failure : Until::last_test;
    options.repairs = repair;
    const std::vector<GradedProgram> entries = grade_all(builds, tests, options);
    if (sheet) save_file(*sheet, csv_of(entries, tests, given.listing.package.has_value()), force);
    if (sheet) print(head);
    for (const GradedProgram& entry : entries) {
        if (!entry.grade) continue;
        for (const std::size_t test : entry.grade->hung_once)
            note_seen_once(entry.build.spec.text, origin(tests[test]));
    }
    const Status status =
        single ? print_one(entries[0], tests, programs.json)
               : print_many(entries, tests, programs.json, conditions(programs.limits, specs));
    if (pages) write_feedback(*pages, entries, tests, {explain_seconds, rules, jobs}, force);
    return status;
}

}  // namespace swanlake

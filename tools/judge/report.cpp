#include <cmath>

#include "base/json.hpp"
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
                {"tests", rows},
                {"not_run", tests.size() - rows.size()}};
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
    Document page;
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
    Document page = points_by_group(entries);
    return page.gap().line("{} of {} programs {}",
                           std::ranges::count_if(entries, &GradedProgram::is_as_expected),
                           entries.size(),
                           has_promises(entries) ? "earn the expected verdict"
                                                 : formatted("pass all {} tests", tests.size()));
}

Strings row_of(const GradedProgram& entry, const std::vector<Case>& tests) {
    const std::optional<Grade>& grade = entry.grade;
    std::string last = remark(entry, tests);
    if (entry.promised || entry.promised_to_fail)
        last = entry.is_as_expected()
                   ? "earned"
                   : formatted("NOT earned: should be {}. {}",
                               entry.promised ? name_of(*entry.promised) : "rejected", last);
    return {
        entry.build.spec.text,
        verdict_text(entry),
        formatted("{}/{}", grade_of(entry).passed(), grade ? grade->outcomes.size() : tests.size()),
        formatted("{:.1f}", score(entry, tests)),
        grade ? duration_text(grade->slowest_seconds()) : "",
        grade ? formatted("{:.0f} MB", grade->peak_memory_mb()) : "",
        last};
}

}  // namespace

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

void print_if_possible(const std::string& text) try { print(text); } catch (const Error&) {
    throw_if_interrupted();
}

void grade_showing_tests(GradedProgram& entry, const std::vector<Case>& tests,
                         const GradingOptions& options) {
    Table rows{{"test", "size", "verdict", "time", "memory", ""}};
    for (const Case& test : tests)
        rows.push_back({test.name, to_text(test.lake.size()), "not run", "      ", ""});
    const Columns columns(rows, "<>v>><");
    grade_entry(entry, tests, options, [&](const Grade& so_far) {
        if (so_far.outcomes.size() == 1) print_if_possible(columns.line(rows[0]));
        const Outcome& outcome = so_far.outcomes.back();
        const Strings& row = rows[so_far.outcomes.size()];
        print_if_possible(columns.line({row[0], row[1], std::string(name_of(outcome.verdict)),
                                        duration_text(outcome.cpu_seconds),
                                        formatted("{:.0f} MB", outcome.memory_mb), detail(outcome)},
                                       screen().colour));
    });
    if (!entry.grade || options.until != Until::few_timeouts) return;
    for (const Strings& row : std::span(rows).subspan(1 + entry.grade->outcomes.size()))
        print_if_possible(columns.line(row));
}

void grade_showing_programs(std::vector<GradedProgram>& entries, const std::vector<Case>& tests,
                            const GradingOptions& options, bool is_shown) {
    Table widest{{"program", "verdict", "passed", "score", "slowest", "memory",
                  has_promises(entries) ? "its folder's verdict" : "first failure"}};
    for (const GradedProgram& entry : entries) widest.push_back({entry.build.spec.text});
    const Columns columns(widest, "<v>>>><");
    if (is_shown) print_if_possible(columns.line(widest[0]));
    for (std::size_t i = 0; i < entries.size(); ++i) {
        const ProgressPart part(i, entries.size());
        grade_entry(entries[i], tests, options, [](const Grade&) {});
        if (is_shown) print_if_possible(columns.line(row_of(entries[i], tests), screen().colour));
    }
}

Status conclude(const std::vector<GradedProgram>& entries, const std::vector<Case>& tests,
                bool single, bool json) {
    if (single && !entries[0].verdict()) throw Error(failure(entries[0].build));
    json ? print(dumped(single ? json_of(entries[0], tests) : json_of(entries, tests)))
         : print(single ? report_of(entries[0], tests) : report_of(entries, tests));
    if (single) return finding_if(entries[0].verdict() != Verdict::AC);
    Status worst = Status::well;
    for (const GradedProgram& entry : entries) {
        if (!entry.verdict()) complain(failure(entry.build));
        worst =
            worse_of(worst, entry.verdict() ? finding_if(!entry.is_as_expected()) : Status::failed);
    }
    return worst;
}

}  // namespace swanlake

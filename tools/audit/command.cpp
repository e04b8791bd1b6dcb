#include <algorithm>

#include "base/json.hpp"
#include "harness/flags/program_flags.hpp"
#include "lake/write.hpp"
#include "tools/audit/audit.hpp"

namespace swanlake {

namespace {

// A corpus lake is spelled out, since an installed swanlake has no corpus folder.
std::string killer_text(const WrongProgram& wrong, const Rules& rules) {
    const Case& killer = wrong.killer.value();
    if (!killer.recipe)
        return (killer.corpus_name.empty() ? "a lake" : origin(killer)) + ": " +
               printf_command(killer.lake);
    return rules.is_full_size() ? formatted("swanlake gen {}", wrong.fault->killers[0])
                                : origin(killer);
}

Strings test_names(const Audit& audit, const std::vector<std::size_t>& tests) {
    Strings names(tests.size());
    std::ranges::transform(tests, names.begin(),
                           [&](std::size_t test) { return audit.tests[test].name; });
    return names;
}

// What the text and the JSON both list.
struct AuditLists {
    Strings wrong_answers, answer_zero, beyond_bound, only_at_zero;
    std::vector<Strings> catches, catches_alone;  // by test

    explicit AuditLists(const Audit& audit)
        : catches(audit.tests.size()), catches_alone(audit.tests.size()) {
        for (const LoadedTest& test : audit.loaded.tests) {
            if (test.has(Defect::answer_zero)) answer_zero.push_back(test.file.name);
            for (const Defect defect : answer_defects) {
                if (test.has(defect)) wrong_answers.push_back(test.defects.at(defect));
            }
        }
        for (const Fault& fault : all_faults()) {
            if (std::ranges::count(audit.wrong_programs, &fault, &WrongProgram::fault) == 0)
                (audit.loaded.rules.can_expose(fault) ? beyond_bound : only_at_zero)
                    .emplace_back(fault.name);
        }
        for (const WrongProgram& wrong : audit.wrong_programs) {
            for (const std::size_t test : wrong.caught_by) catches[test].push_back(wrong.name);
            if (wrong.caught_by.size() == 1)
                catches_alone[wrong.caught_by[0]].push_back(wrong.name);
        }
    }
};

Document table_of_tests(const Audit& audit, const AuditLists& lists) {
    Table table{{"test", "size", "answer", "catches", "caught by no other"}};
    Strings footnote;
    for (std::size_t i = 0; i < audit.tests.size(); ++i) {
        const Case& test = audit.tests[i];
        const bool spared = audit.options.spares(test);
        table.push_back({test.name, to_text(test.lake.size()), std::to_string(test.answer.value()),
                         std::to_string(lists.catches[i].size()) + (spared ? "+" : " "),
                         joined(lists.catches_alone[i], ", ")});
        if (spared)
            footnote = {"+ not tried on faults that two other tests had caught; --full tries all"};
    }
    return Document().table(table, "<>>><").lines(footnote);
}

std::string catchers_or_killer(const Audit& audit, const WrongProgram& wrong) {
    Strings by = test_names(audit, wrong.caught_by);
    if (by.size() > 4) by = {by[0], by[1], by[2], formatted("and {} more", by.size() - 3)};
    if (!by.empty()) return joined(by, ", ");
    return wrong.fault != nullptr ? "add " + killer_text(wrong, audit.loaded.rules)
                                  : "passes every test; try 'swanlake stress' on it";
}

Json json_of(const Audit& audit) {
    const AuditLists lists(audit);
    Json tests = Json::array();
    for (const Case& test : audit.tests)
        tests.push_back({{"name", test.name},
                         {"catches", lists.catches[tests.size()]},
                         {"all_tried", !audit.options.spares(test)}});
    std::map<Detection, Strings> names;
    Json killers = Json::object();
    Json on_stack = Json::array();
    for (const WrongProgram& wrong : audit.wrong_programs) {
        names[wrong.detection()].push_back(wrong.name);
        if (wrong.fault != nullptr && wrong.caught_by.empty())
            killers[wrong.name] = killer_text(wrong, audit.loaded.rules);
        if (wrong.detection() == Detection::depends_on_stack)
            on_stack.push_back({{"name", wrong.name}, {"caught", !wrong.caught_by.empty()}});
    }
    return {{"caught", names[Detection::caught]},
            {"missed", names[Detection::gets_through]},
            {"stack_dependent", on_stack},
            {"beyond_bound", lists.beyond_bound},
            {"cures", killers},
            {"invalid", audit.invalid},
            {"wrong_answers", lists.wrong_answers},
            {"duplicates", audit.duplicates},
            {"answer_zero", lists.answer_zero},
            {"extremes_missing", audit.extremes_missing},
            {"enough", test_names(audit, audit.enough)},
            {"tests", tests}};
}

Document report_of(const Audit& audit) {
    const AuditLists lists(audit);
    std::map<Detection, Strings> lines;
    for (const WrongProgram& wrong : audit.wrong_programs)
        lines[wrong.detection()].push_back(
            formatted("{:<26} {}", wrong.name, catchers_or_killer(audit, wrong)));
    Document page = table_of_tests(audit, lists);
    const auto section = [&](std::string_view heading, const Strings& entries) {
        if (!entries.empty()) page.gap().line("{}:", heading);
        for (const std::string& entry : entries) page.line("  {}", entry);
    };
    section("Caught", lines[Detection::caught]);
    section("Only where the judge's stack is small (8 MB); not counted",
            lines[Detection::depends_on_stack]);
    section(formatted("Only on a side over {}; not counted", audit.loaded.rules.bound()),
            lists.beyond_bound);
    section("Only on the answer 0; not counted without --allow-zero", lists.only_at_zero);
    section("Invalid inputs", audit.invalid);
    section("Wrong or missing answers", lists.wrong_answers);
    section("Duplicates", audit.duplicates);
    section("Answer 0, so not counted without --allow-zero", lists.answer_zero);
    section("Extremes never reached", audit.extremes_missing);
    if (!audit.enough.empty())
        page.gap().line("These catch as much as all: {}",
                        joined(test_names(audit, audit.enough), ", "));
    section("Getting through", lines[Detection::gets_through]);
    page.gap().line("{}: {} caught, {} getting through", counted(audit.tests.size(), "test"),
                    counted(lines[Detection::caught].size(), "wrong solution"),
                    lines[Detection::gets_through].size());
    if (const std::size_t broken = audit.invalid.size() + lists.wrong_answers.size(); broken > 0)
        page.line("Also mend the {} listed above.", counted(broken, "broken or missing file"));
    return page;
}

}  // namespace

Status run_audit(Parser& parser) {
    std::string folder;
    AuditOptions options;
    Rules rules;
    parser.text("DIR", "", folder, "A folder or a zip of tests")->required();
    parser.add_flag("--full", options.full,
                    "Try each large test even on faults that two tests have caught");
    ProgramFlags programs(parser);
    rules_flags(parser, rules);
    bound_flag(parser, rules.largest_side);
    jobs_flag(parser, options.jobs);
    parser.parse();

    const Listing found = find_tests(folder);
    rules = found.rules_under(rules);
    programs.adopt(found.package, parser);
    LoadedTests tests = load_tests(found, rules);
    if (tests.listing.is_one_file) throw Error(folder + ": neither a folder nor a zip");
    options.limits = programs.limits;
    options.bound = rules.bound();
    hide_from_programs(folder);
    const std::vector<Program> built = given_programs(programs.all(), options.jobs);
    const Audit result = audit(std::move(tests), built, options);
    note_left_out(found);
    programs.json ? print(dumped(json_of(result)))
                  : print(conditions(programs.limits, programs.all()).append(report_of(result)));
    return built.size() < programs.all().size() ? Status::failed : finding_if(result.has_finding());
}

}  // namespace swanlake

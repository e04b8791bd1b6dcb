#include <algorithm>

#include "lake/write.hpp"
#include "tools/audit/audit.hpp"

namespace swanlake {
namespace {

// A corpus lake is spelled out, since an installed swanlake has no corpus folder.
std::string cure_for(const Suspect& suspect, const Rules& rules) {
    const Case& killer = suspect.cure.value();
    if (!killer.recipe)
        return (killer.corpus_name.empty() ? "a lake" : origin(killer)) + ": " +
               printf_command(killer.lake);
    return rules.is_full_size() ? formatted("swanlake gen {}", suspect.fault->killers[0])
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
    Strings wrong_answers, answer_zero, beyond_bound;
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
            if (audit.loaded.rules.can_expose(fault) &&
                std::ranges::count(audit.suspects, &fault, &Suspect::fault) == 0)
                beyond_bound.emplace_back(fault.name);
        }
        for (const Suspect& suspect : audit.suspects) {
            for (const std::size_t test : suspect.caught_by) catches[test].push_back(suspect.name);
            if (suspect.caught_by.size() == 1)
                catches_alone[suspect.caught_by[0]].push_back(suspect.name);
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

std::string catchers_or_cure(const Audit& audit, const Suspect& suspect) {
    Strings by = test_names(audit, suspect.caught_by);
    if (by.size() > 4) by = {by[0], by[1], by[2], formatted("and {} more", by.size() - 3)};
    if (!by.empty()) return joined(by, ", ");
    return suspect.fault != nullptr ? "add " + cure_for(suspect, audit.loaded.rules)
                                    : "passes every test; try 'swanlake stress' on it";
}

}  // namespace

Json json_of(const Audit& audit) {
    const AuditLists lists(audit);
    Json tests = Json::array();
    for (const Case& test : audit.tests)
        tests.push_back({{"name", test.name},
                         {"catches", lists.catches[tests.size()]},
                         {"all_tried", !audit.options.spares(test)}});
    std::map<Fate, Strings> names;
    Json cures = Json::object();
    Json on_stack = Json::array();
    for (const Suspect& suspect : audit.suspects) {
        names[suspect.fate()].push_back(suspect.name);
        if (suspect.fault != nullptr && suspect.caught_by.empty())
            cures[suspect.name] = cure_for(suspect, audit.loaded.rules);
        if (suspect.fate() == Fate::depends_on_stack)
            on_stack.push_back({{"name", suspect.name}, {"caught", !suspect.caught_by.empty()}});
    }
    return {{"caught", names[Fate::caught]},
            {"missed", names[Fate::gets_through]},
            {"stack_dependent", on_stack},
            {"beyond_bound", lists.beyond_bound},
            {"cures", cures},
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
    std::map<Fate, Strings> lines;
    for (const Suspect& suspect : audit.suspects)
        lines[suspect.fate()].push_back(
            formatted("{:<26} {}", suspect.name, catchers_or_cure(audit, suspect)));
    Document page = table_of_tests(audit, lists);
    const auto section = [&](std::string_view heading, const Strings& entries) {
        if (!entries.empty()) page.gap().line("{}:", heading);
        for (const std::string& entry : entries) page.line("  {}", entry);
    };
    section("Caught", lines[Fate::caught]);
    section("Only where the judge's stack is small (8 MB); not counted",
            lines[Fate::depends_on_stack]);
    section(formatted("Only on a side over {}; not counted", audit.loaded.rules.bound()),
            lists.beyond_bound);
    section("Invalid inputs", audit.invalid);
    section("Wrong or missing answers", lists.wrong_answers);
    section("Duplicates", audit.duplicates);
    section("Answer 0, so not counted without --allow-zero", lists.answer_zero);
    section("Extremes never reached", audit.extremes_missing);
    if (!audit.enough.empty())
        page.gap().line("These catch as much as all: {}",
                        joined(test_names(audit, audit.enough), ", "));
    section("Getting through", lines[Fate::gets_through]);
    return page.gap().line("{} tests: {} caught, {} getting through", audit.tests.size(),
                           lines[Fate::caught].size(), lines[Fate::gets_through].size());
}

}  // namespace swanlake

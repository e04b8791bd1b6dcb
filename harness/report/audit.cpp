#include <algorithm>

#include "harness/report/page.hpp"
#include "harness/report/shell.hpp"
#include "lake/write.hpp"

namespace swanlake::report {
namespace {

// A corpus lake is spelled out, since an installed swanlake has no corpus folder.
std::string cure_for(const Suspect& suspect, const Rules& rules) {
    const Case& killer = suspect.cure.value();
    if (!killer.recipe)
        return (killer.corpus_name.empty() ? "a lake" : origin(killer)) + ": " +
               printf_command(killer.lake);
    return rules.is_full_size() ? formatted("swanlake gen {}", suspect.fault->killer)
                                : origin(killer);
}

std::string extreme_text(const Extreme& extreme, int side) {
    if (const auto* size = std::get_if<Size>(&extreme)) return "size " + to_text(*size);
    if (const auto* day = std::get_if<Day>(&extreme)) return formatted("answer {}", *day);
    if (const auto* cell = std::get_if<Cell>(&extreme))
        return formatted("a swan at row {}, column {} of a full-size lake", cell->row + 1,
                         cell->col + 1);
    const bool tall = extreme == Extreme(Lopsided::tall);
    return formatted("{} {} with 2 to {} {}", side, tall ? "rows" : "columns", side / 10,
                     tall ? "columns" : "rows");
}

Strings test_names(const Audit& audit, const std::vector<std::size_t>& tests) {
    Strings names(tests.size());
    std::ranges::transform(tests, names.begin(),
                           [&](std::size_t test) { return audit.tests[test].name; });
    return names;
}

// What the text and the JSON both list.
struct AuditLists {
    Strings wrong_answers, duplicates, answer_zero, extremes, beyond_bound;
    std::vector<Strings> catches, catches_alone;  // by test

    explicit AuditLists(const Audit& audit)
        : catches(audit.tests.size()), catches_alone(audit.tests.size()) {
        for (const LoadedTest& test : audit.loaded.tests) {
            if (test.has(Defect::answer_zero)) answer_zero.push_back(test.file.name);
            for (const Defect defect : answer_defects) {
                if (test.has(defect))
                    wrong_answers.push_back(text(test, defect, audit.loaded.rules));
            }
        }
        for (const auto& [copy, first] : audit.duplicates)
            duplicates.push_back(formatted("{} is the same lake as {}", copy, first));
        for (const Extreme& extreme : audit.extremes_missing)
            extremes.push_back(extreme_text(extreme, audit.loaded.rules.bound()));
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

std::string table_of_tests(const Audit& audit, const AuditLists& lists) {
    Table table{{"test", "size", "answer", "catches", "caught by no other"}};
    std::string footnote;
    for (std::size_t i = 0; i < audit.tests.size(); ++i) {
        const Case& test = audit.tests[i];
        const bool spared = audit.options.spares(test);
        table.push_back({test.name, to_text(test.lake.size()), std::to_string(test.answer.value()),
                         std::to_string(lists.catches[i].size()) + (spared ? "+" : " "),
                         joined(lists.catches_alone[i], ", ")});
        if (spared)
            footnote = "+ not tried on faults that two other tests had caught; --full tries all\n";
    }
    return plain_table(table, "<>>><") + footnote;
}

std::string catchers_or_cure(const Audit& audit, const Suspect& suspect) {
    Strings by = test_names(audit, suspect.caught_by);
    if (by.size() > 4) by = {by[0], by[1], by[2], formatted("and {} more", by.size() - 3)};
    if (!by.empty()) return joined(by, ", ");
    return suspect.fault != nullptr ? "add " + cure_for(suspect, audit.loaded.rules)
                                    : "passes every test; try 'swanlake stress' on it";
}

std::string section(std::string_view heading, const Strings& lines) {
    std::string text = lines.empty() ? "" : '\n' + line("{}:", heading);
    for (const std::string& entry : lines) text += line("  {}", entry);
    return text;
}

}  // namespace

std::string json(const Audit& audit) {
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
    return dumped({{"caught", names[Fate::caught]},
                   {"missed", names[Fate::gets_through]},
                   {"stack_dependent", on_stack},
                   {"beyond_bound", lists.beyond_bound},
                   {"cures", cures},
                   {"invalid", audit.invalid},
                   {"wrong_answers", lists.wrong_answers},
                   {"duplicates", lists.duplicates},
                   {"answer_zero", lists.answer_zero},
                   {"extremes_missing", lists.extremes},
                   {"enough", test_names(audit, audit.enough)},
                   {"tests", tests}});
}

std::string text(const Audit& audit) {
    const AuditLists lists(audit);
    std::map<Fate, Strings> lines;
    for (const Suspect& suspect : audit.suspects)
        lines[suspect.fate()].push_back(
            formatted("{:<26} {}", suspect.name, catchers_or_cure(audit, suspect)));
    std::string page = table_of_tests(audit, lists) + section("Caught", lines[Fate::caught]);
    page += section("Only where the judge's stack is small (8 MB); not counted",
                    lines[Fate::depends_on_stack]);
    page += section(formatted("Only on a side over {}; not counted", audit.loaded.rules.bound()),
                    lists.beyond_bound);
    page += section("Invalid inputs", audit.invalid);
    page += section("Wrong or missing answers", lists.wrong_answers);
    page += section("Duplicates", lists.duplicates);
    page += section("Answer 0, so not counted without --allow-zero", lists.answer_zero);
    page += section("Extremes never reached", lists.extremes);
    if (!audit.enough.empty())
        page += '\n' + line("These catch as much as all: {}",
                            joined(test_names(audit, audit.enough), ", "));
    page += section("Getting through", lines[Fate::gets_through]);
    return page + '\n' +
           line("{} tests: {} caught, {} getting through", audit.tests.size(),
                lines[Fate::caught].size(), lines[Fate::gets_through].size());
}

Strings notes(const Audit& audit) {
    const Listing& listing = audit.loaded.listing;
    Strings all = notes(listing);
    if (listing.bound < audit.loaded.rules.bound())
        all.push_back(formatted(
            "{} was packed for sides of at most {}; to ask only for what fits, pass --max-side {}",
            listing.path, listing.bound, listing.bound));
    for (const Suspect& suspect : audit.suspects) {
        for (const std::size_t test : suspect.hung_once)
            all.push_back(seen_once(suspect.name, audit.tests[test].name));
    }
    return all;
}

}  // namespace swanlake::report

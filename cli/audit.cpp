#include "harness/audit/audit.hpp"

#include <fmt/ranges.h>

#include <algorithm>

#include "cli/json.hpp"
#include "cli/options.hpp"
#include "harness/base/text.hpp"
#include "harness/cases/corpus.hpp"
#include "lake/write.hpp"

namespace swanlake::cli {
namespace {

// A corpus lake is spelled out, since an installed swanlake has no corpus folder.
std::string cure_for(const Fault& fault) {
    if (fault.needs_size()) return fmt::format("swanlake gen {}", fault.killer);
    const Case killer = killer_of(fault);
    return fmt::format("{}: printf '{}'", killer.origin(),
                       replace_all(to_text(killer.lake), "\n", "\\n"));
}

template <class Keep>
std::vector<std::string> names_where(const AuditReport& report, Keep keep) {
    std::vector<std::string> names;
    for (const Suspect& suspect : report.suspects) {
        if (keep(suspect)) names.push_back(suspect.name);
    }
    return names;
}

std::vector<std::string> caught_by(const AuditReport& report, std::size_t test) {
    return names_where(report,
                       [&](const Suspect& s) { return std::ranges::count(s.caught_by, test) > 0; });
}

std::vector<std::string> test_names(const AuditReport& report,
                                    const std::vector<std::size_t>& tests) {
    std::vector<std::string> names(tests.size());
    std::ranges::transform(tests, names.begin(),
                           [&](std::size_t test) { return report.tests[test].name; });
    return names;
}

Json to_json(const AuditReport& report, const AuditOptions& request) {
    Json tests = Json::array();
    for (std::size_t i = 0; i < report.tests.size(); ++i)
        tests.push_back({{"name", report.tests[i].name},
                         {"catches", caught_by(report, i)},
                         {"all_tried", !request.spares(report.tests[i])}});
    Json cures = Json::object();
    Json on_stack = Json::array();
    for (const Suspect& suspect : report.suspects) {
        if (suspect.fault != nullptr && suspect.caught_by.empty())
            cures[suspect.name] = cure_for(*suspect.fault);
        if (suspect.depends_on_stack())
            on_stack.push_back({{"name", suspect.name}, {"caught", !suspect.caught_by.empty()}});
    }
    return {{"caught", names_where(report,
                                   [](const Suspect& s) {
                                       return !s.depends_on_stack() && !s.caught_by.empty();
                                   })},
            {"missed", names_where(report, std::mem_fn(&Suspect::gets_through))},
            {"stack_dependent", on_stack},
            {"cures", cures},
            {"invalid", report.invalid},
            {"wrong_answers", report.wrong_answers},
            {"duplicates", report.duplicates},
            {"answer_zero", report.answer_zero},
            {"extremes_missing", report.extremes_missing},
            {"enough", test_names(report, report.enough)},
            {"tests", tests}};
}

void print_list(std::string_view heading, const std::vector<std::string>& lines) {
    if (!lines.empty()) say("\n{}:\n  {}", heading, fmt::join(lines, "\n  "));
}

void print_tests(const AuditReport& report, const AuditOptions& request) {
    Table tests{{"test", "size", "answer", "catches", "caught by no other"}};
    for (std::size_t i = 0; i < report.tests.size(); ++i) {
        const Case& test = report.tests[i];
        const auto only_here =
            names_where(report, [&](const Suspect& s) { return s.caught_by == std::vector{i}; });
        tests.push_back(
            {test.name, to_text(test.lake.size()), std::to_string(test.answer.value()),
             std::to_string(caught_by(report, i).size()) + (request.spares(test) ? "+" : " "),
             fmt::format("{}", fmt::join(only_here, ", "))});
    }
    print_table(tests, "<>>><");
    if (std::ranges::any_of(report.tests, [&](const Case& test) { return request.spares(test); })) {
        say("+ not tried on faults that two other tests had caught; --full tries all");
    }
}

void print_audit(const AuditReport& report, const AuditOptions& request) {
    print_tests(report, request);
    std::vector<std::string> caught;
    std::vector<std::string> on_stack;
    std::vector<std::string> missed;
    for (const Suspect& suspect : report.suspects) {
        std::vector<std::string> by = test_names(report, suspect.caught_by);
        if (by.size() > 4) by = {by[0], by[1], by[2], fmt::format("and {} more", by.size() - 3)};
        std::string text = fmt::format("{}", fmt::join(by, ", "));
        if (by.empty())
            text = suspect.fault != nullptr ? "add " + cure_for(*suspect.fault)
                                            : "passes every test; try 'swanlake stress' on it";
        (suspect.depends_on_stack() ? on_stack : (by.empty() ? missed : caught))
            .push_back(fmt::format("{:<26} {}", suspect.name, text));
    }
    print_list("Caught", caught);
    print_list("Only where the judge's stack is small (8 MB); not counted", on_stack);
    print_list("Invalid inputs", report.invalid);
    print_list("Wrong or missing answers", report.wrong_answers);
    print_list("Duplicates", report.duplicates);
    print_list("Answer 0, so not counted without --allow-zero", report.answer_zero);
    print_list("Extremes never reached", report.extremes_missing);
    if (!report.enough.empty())
        say("\nThese catch as much as all: {}", fmt::join(test_names(report, report.enough), ", "));
    print_list("Getting through", missed);
    say("\n{} tests: {} caught, {} getting through", report.tests.size(), caught.size(),
        missed.size());
}

}  // namespace

Status run_audit(const Options& options) {
    const AuditOptions request{options.file,       options.programs(), options.limits,
                               options.allow_zero, options.jobs,       options.full};
    const AuditReport report = audit(request, console_listener());
    if (options.json) {
        print_json(to_json(report, request));
    } else {
        print_audit(report, request);
    }
    return finding_if(report.has_findings());
}

}  // namespace swanlake::cli

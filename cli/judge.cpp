#include <algorithm>

#include "cli/json.hpp"
#include "cli/options.hpp"
#include "cli/programs.hpp"
#include "harness/judge/grade.hpp"
#include "lake/write.hpp"

namespace swanlake::cli {
namespace {

Json to_json(const std::vector<Case>& tests, const std::vector<Outcome>& outcomes,
             const Limits& limits) {
    Json rows = Json::array();
    for (std::size_t i = 0; i < outcomes.size(); ++i) {
        rows.push_back({{"name", tests[i].name},
                        {"verdict", name_of(outcomes[i].verdict)},
                        {"cpu_seconds", outcomes[i].cpu_seconds},
                        {"memory_mb", outcomes[i].memory_mb},
                        {"detail", outcomes[i].detail},
                        {"origin", tests[i].origin()}});
    }
    return {{"verdict", name_of(overall_verdict(outcomes))},
            {"time_limit_seconds", limits.seconds},
            {"memory_limit_mb", limits.memory_mb},
            {"tests", rows}};
}

void print_outcomes(const std::vector<Case>& tests, const std::vector<Outcome>& outcomes) {
    Table table{{"test", "size", "verdict", "time", "memory", ""}};
    for (std::size_t i = 0; i < outcomes.size(); ++i) {
        table.push_back({tests[i].name, to_text(tests[i].lake.size()),
                         coloured(outcomes[i].verdict), duration_text(outcomes[i].cpu_seconds),
                         fmt::format("{:.0f} MB", outcomes[i].memory_mb), outcomes[i].detail});
    }
    print_table(table, "<><>><");
    const Verdict verdict = overall_verdict(outcomes);
    if (verdict != Verdict::AC) {
        const auto first = std::ranges::find(outcomes, verdict, &Outcome::verdict);
        const Case& test = tests[first - outcomes.begin()];
        say("\nFirst failure: {}{}. 'swanlake stress' finds a small one.", test.name,
            test.origin() == test.name ? "" : " (" + test.origin() + ")");
        print_errors(*first);
    }
    say("\n{}: {} of {} tests passed", coloured(verdict),
        std::ranges::count(outcomes, Verdict::AC, &Outcome::verdict), tests.size());
}

}  // namespace

Status run_judge(const Options& options) {
    const Listener listener = console_listener();
    const Examiner examiner(prepare(options.only_program(), options.limits, listener),
                            options.jobs);
    const std::vector<Case> tests = tests_to_judge(options.tests, options.allow_zero, listener);
    if (!options.json) print_program(examiner.program(), options.limits);
    const std::vector<Outcome> outcomes = grade(
        examiner, tests, listener, options.stop_early ? Until::first_failure : Until::last_test);
    if (options.json) {
        print_json(to_json(tests, outcomes, examiner.program().limits));
    } else {
        print_outcomes(tests, outcomes);
    }
    return finding_if(overall_verdict(outcomes) != Verdict::AC);
}

}  // namespace swanlake::cli

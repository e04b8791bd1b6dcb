#include "harness/report/page.hpp"
#include "lake/write.hpp"

namespace swanlake::report {

std::string json(const Grade& grade, const std::vector<Case>& tests, const Program& program) {
    Json rows = Json::array();
    for (const Outcome& outcome : grade.outcomes) {
        const Case& test = tests[rows.size()];
        rows.push_back({{"name", test.name},
                        {"verdict", name_of(outcome.verdict)},
                        {"cpu_seconds", outcome.cpu_seconds},
                        {"memory_mb", outcome.memory_mb},
                        {"detail", detail(outcome)},
                        {"origin", origin(test)}});
    }
    return dumped({{"verdict", name_of(grade.verdict())},
                   {"time_limit_seconds", program.limits.seconds},
                   {"memory_limit_mb", program.limits.memory_mb},
                   {"tests", rows}});
}

std::string text(const Grade& grade, const std::vector<Case>& tests, const Screen& screen) {
    Table table{{"test", "size", "verdict", "time", "memory", ""}};
    for (const Outcome& outcome : grade.outcomes) {
        const Case& test = tests[table.size() - 1];
        table.push_back({test.name, to_text(test.lake.size()), coloured(outcome.verdict, screen),
                         duration_text(outcome.cpu_seconds),
                         formatted("{:.0f} MB", outcome.memory_mb), detail(outcome)});
    }
    std::string page = plain_table(table, "<><>><");
    if (grade.verdict() != Verdict::AC) {
        const Case& test = tests[grade.first_failure()];
        page += line("\nFirst failure: {}{}. 'swanlake stress' finds a small one.", test.name,
                     origin(test) == test.name ? "" : " (" + origin(test) + ")");
        page += last_words(grade.outcomes[grade.first_failure()]);
    }
    return page + line("\n{}: {} of {} tests passed", coloured(grade.verdict(), screen),
                       grade.passed(), tests.size());
}

}  // namespace swanlake::report

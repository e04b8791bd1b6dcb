#include "harness/pack/parts.hpp"

namespace swanlake::formats {

extern constexpr Format domjudge{
    .name = "domjudge",
    .summary = "DOMjudge, which imports a zip",
    .lay_out =
        [](const Problem& problem, Caveats&) {
            // Releases up to 9.0 read the time limit from the ini file only, and memory from the
            // YAML.
            Files files{
                {"domjudge-problem.ini",
                 formatted("name = \"Swan Lake\"\ntimelimit = {:g}\n", problem.limits.seconds)},
                {"problem.yaml", to_yaml({{"name", "Swan Lake"},
                                          {"limits", {{"memory", problem.limits.memory_mb}}}})},
                {"problem.html", to_html(statements(problem), problem)},
                {"input_validators/validate.cpp", validator_source(exits_42, problem.rules)}};
            add_grouped_tests(files, problem);
            for (const Test& test : problem.tests) {
                if (!test.is_sample)
                    files[formatted("data/secret/{}.desc", test.number)] =
                        test.source.purpose + '\n';
            }
            add_submissions(files, problem, "submissions/");
            return files;
        },
};

}  // namespace swanlake::formats

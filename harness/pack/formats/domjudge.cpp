#include "harness/pack/parts.hpp"

namespace swanlake::formats {

extern constexpr Format domjudge{
    .name = "domjudge",
    .summary = "DOMjudge, which imports a zip",
    .lay_out =
        [](const Problem& problem, const Listener&) {
            // Releases up to 9.0 read the time limit from the ini file only, and memory from the
            // YAML.
            Files files{
                {"domjudge-problem.ini",
                 fmt::format("name = \"Swan Lake\"\ntimelimit = {:g}\n", problem.limits.seconds)},
                {"problem.yaml",
                 fmt::format("name: Swan Lake\nlimits:\n  memory: {}\n", problem.limits.memory_mb)},
                {"problem.html", to_html(statements(problem), problem)},
                {"input_validators/validate.cpp", validator_source(exits_42, problem.allow_zero)}};
            add_grouped_tests(files, problem);
            for (const Test& test : problem.tests) {
                if (!test.is_sample)
                    files[fmt::format("data/secret/{}.desc", test.number)] =
                        test.source.purpose + '\n';
            }
            add_submissions(files, problem, "submissions/");
            return files;
        },
};

}  // namespace swanlake::formats

#include "harness/pack/parts.hpp"

namespace swanlake::formats {

extern constexpr Format hydro{
    .name = "hydro",
    .summary = "Hydro, which imports a zip",
    .lay_out =
        [](const Problem& problem, Caveats& caveats) {
            constexpr double most_total_seconds = 60;
            constexpr int most_memory_mb = 512;
            if (problem.limits.seconds * static_cast<double>(problem.tests.size()) >
                    most_total_seconds ||
                problem.limits.memory_mb > most_memory_mb)
                caveats.push_back(Caveat::over_hydros_limits);
            Settings subtask{{"id", 1}, {"score", 100}, {"type", "min"}};
            for (const Test& test : problem.tests)
                subtask["cases"].push_back(
                    {{"input", test.number + ".in"}, {"output", test.number + ".out"}});
            const Settings config{{"type", "default"},
                                  {"time", formatted("{}ms", problem.milliseconds())},
                                  {"memory", formatted("{}m", problem.limits.memory_mb)},
                                  {"validator", "validate.cc"},
                                  {"subtasks", Settings::array({subtask})}};
            Files files{
                {"problem.yaml",
                 to_yaml({{"title", "Swan Lake"}, {"pid", problem.id}, {"tag", {"graphs"}}})},
                {"testdata/config.yaml", to_yaml(config)},
                {"testdata/validate.cc", validator_source({}, problem.rules)}};
            for (const Statement& statement : statements(problem))
                files[formatted("problem_{}.md", statement.language)] =
                    to_markdown(statement, problem);
            add_numbered_tests(files, problem, "testdata/");
            // Hydro submits what is in std/ on import, and has no place for an expected failure.
            for (const Submission& submission : problem.submissions) {
                if (submission.verdict == Verdict::AC)
                    files[formatted("std/{}.cc", submission.name)] = submission.source;
            }
            add_submissions(files, problem, "setter/submissions/");
            return files;
        },
    .zip_has_top_folder = true,
    .manifest = "setter/manifest.json",
};

}  // namespace swanlake::formats

#include "harness/pack/parts.hpp"

namespace swanlake::formats {

extern constexpr Format hydro{
    .name = "hydro",
    .summary = "Hydro, which imports a zip",
    .lay_out =
        [](const Problem& problem, const Listener& listener) {
            constexpr double most_total_seconds = 60;
            constexpr int most_memory_mb = 512;
            if (problem.limits.seconds * static_cast<double>(problem.tests.size()) >
                    most_total_seconds ||
                problem.limits.memory_mb > most_memory_mb) {
                listener.note(
                    "Hydro's judge refuses over 60 s for all tests together, or over 512 MB, "
                    "unless the domain is trusted");
            }
            std::string config = fmt::format(
                "type: default\ntime: {}ms\nmemory: {}m\nvalidator: validate.cc\nsubtasks:\n- id: "
                "1\n  score: 100\n  type: min\n  cases:\n",
                problem.milliseconds(), problem.limits.memory_mb);
            for (const Test& test : problem.tests)
                config += fmt::format("  - {{input: {0}.in, output: {0}.out}}\n", test.number);
            Files files{{"problem.yaml",
                         fmt::format("title: Swan Lake\npid: \"{}\"\ntag: [graphs]\n", problem.id)},
                        {"testdata/config.yaml", config},
                        {"testdata/validate.cc", validator_source({}, problem.allow_zero)}};
            for (const Statement& statement : statements(problem))
                files[fmt::format("problem_{}.md", statement.language)] =
                    to_markdown(statement, problem);
            add_numbered_tests(files, problem, "testdata/");
            // Hydro submits what is in std/ on import, and has no place for an expected failure.
            for (const Submission& submission : problem.submissions) {
                if (submission.verdict == Verdict::AC)
                    files[fmt::format("std/{}.cc", submission.name)] = submission.source;
            }
            add_submissions(files, problem, "setter/submissions/");
            return files;
        },
    .zip_has_top_folder = true,
    .manifest = "setter/manifest.json",
};

}  // namespace swanlake::formats

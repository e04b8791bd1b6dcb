#include "harness/pack/parts.hpp"

namespace swanlake::formats {

extern constexpr Format icpc{
    .name = "icpc",
    .summary = "the 2025-09 problem package format, as BAPCtools reads it",
    .lay_out =
        [](const Problem& problem, Caveats&) {
            Settings limits{{"time_limit", problem.limits.seconds},
                            {"memory", problem.limits.memory_mb}};
            // The limit must be a multiple of the resolution, which is a second unless given.
            if (problem.milliseconds() % 1000 != 0)
                limits["time_resolution"] = problem.limits.seconds;
            const Settings settings{{"problem_format_version", "2025-09"},
                                    {"type", "pass-fail"},
                                    {"name", "Swan Lake"},
                                    {"uuid", problem_uuid},
                                    {"credits", "swanlake"},
                                    {"source", problem_source},
                                    {"license", "educational"},
                                    {"limits", limits}};
            Files files{
                {"problem.yaml", to_yaml(settings)},
                {"input_validators/validate.cpp", validator_source(exits_42, problem.rules)}};
            add_tex_statement(files, problem, "statement/");
            add_grouped_tests(files, problem);
            add_submissions(files, problem, "submissions/");
            return files;
        },
    .named_by_folder = true,
    .zip_has_top_folder = true,
};

}  // namespace swanlake::formats

#include "harness/pack/parts.hpp"

namespace swanlake::formats {

extern constexpr Format icpc{
    .name = "icpc",
    .summary = "the 2025-09 problem package format, as BAPCtools reads it",
    .lay_out =
        [](const Problem& problem, const Listener&) {
            Files files{
                {"problem.yaml",
                 fmt::format("problem_format_version: 2025-09\ntype: pass-fail\nname: Swan "
                             "Lake\nuuid: {}\ncredits: swanlake\nsource: {}\n"
                             "license: educational\nlimits:\n  time_limit: {:#}\n  memory: {}\n",
                             problem_uuid, problem_source, problem.limits.seconds,
                             problem.limits.memory_mb)},
                {"input_validators/validate.cpp", validator_source(exits_42, problem.allow_zero)}};
            // The limit must be a multiple of the resolution, which is a second unless given.
            if (problem.milliseconds() % 1000 != 0)
                files["problem.yaml"] +=
                    fmt::format("  time_resolution: {:#}\n", problem.limits.seconds);
            add_tex_statement(files, problem, "statement/");
            add_grouped_tests(files, problem);
            add_submissions(files, problem, "submissions/");
            return files;
        },
    .named_by_folder = true,
    .zip_has_top_folder = true,
};

}  // namespace swanlake::formats

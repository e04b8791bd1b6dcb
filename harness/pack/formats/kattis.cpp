#include "harness/pack/parts.hpp"

namespace swanlake::formats {

extern constexpr Format kattis{
    .name = "kattis",
    .summary = "Kattis, in the legacy package format",
    .lay_out =
        [](const Problem& problem, const Listener& listener) {
            // The slowest accepted run takes 0.2 to 0.4 s, and the product is rounded up to
            // seconds.
            const double multiplier = std::max(1.0, 2.5 * problem.limits.seconds);
            listener.note(
                fmt::format("this format has no time limit: Kattis sets {:g} times the slowest "
                            "accepted run, rounded up to whole seconds",
                            multiplier));
            Files files{
                {"problem.yaml",
                 fmt::format(
                     "problem_format_version: legacy\nname: Swan Lake\nuuid: {}\nauthor: "
                     "swanlake\nsource: {}\nlicense: educational\n"
                     "validation: default\nlimits:\n  memory: {}\n  time_multiplier: {:g}\n",
                     problem_uuid, problem_source, problem.limits.memory_mb, multiplier)},
                {"input_validators/validate.cpp", validator_source(exits_42, problem.allow_zero)}};
            add_tex_statement(files, problem, "problem_statement/");
            add_grouped_tests(files, problem);
            add_submissions(files, problem, "submissions/");
            return files;
        },
    .named_by_folder = true,
    .zip_has_top_folder = true,
};

}  // namespace swanlake::formats

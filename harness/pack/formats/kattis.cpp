#include "harness/pack/parts.hpp"

namespace swanlake::formats {

extern constexpr Format kattis{
    .name = "kattis",
    .summary = "Kattis, in the legacy package format",
    .lay_out =
        [](const Problem& problem, Caveats& caveats) {
            caveats.push_back(Caveat::kattis_derives_the_limit);
            const Settings limits{{"memory", problem.limits.memory_mb},
                                  {"time_multiplier", kattis_multiplier(problem.limits)}};
            const Settings settings{{"problem_format_version", "legacy"},
                                    {"name", "Swan Lake"},
                                    {"uuid", problem_uuid},
                                    {"author", "swanlake"},
                                    {"source", problem_source},
                                    {"license", "educational"},
                                    {"validation", "default"},
                                    {"limits", limits}};
            Files files{
                {"problem.yaml", to_yaml(settings)},
                {"input_validators/validate.cpp", validator_source(exits_42, problem.rules)}};
            add_tex_statement(files, problem, "problem_statement/");
            add_grouped_tests(files, problem);
            add_submissions(files, problem, "submissions/");
            return files;
        },
    .named_by_folder = true,
    .zip_has_top_folder = true,
};

}  // namespace swanlake::formats

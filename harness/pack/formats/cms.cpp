#include "harness/pack/parts.hpp"

namespace swanlake::formats {

extern constexpr Format cms{
    .name = "cms",
    .summary = "CMS, for cmsImportTask -L italy_yaml",
    .lay_out =
        [](const Problem& problem, Caveats&) {
            Files files{{"statement/statement.pdf", to_pdf(statements(problem), problem)}};
            Strings samples;
            for (std::size_t i = 0; i < problem.tests.size(); ++i) {
                files[formatted("input/input{}.txt", i)] = problem.tests[i].input;
                files[formatted("output/output{}.txt", i)] = problem.tests[i].output;
                if (problem.tests[i].is_sample) samples.push_back(std::to_string(i));
            }
            const Settings groups{{0, samples.size()},
                                  {100, problem.tests.size() - samples.size()}};
            files["task.yaml"] = to_yaml({{"name", problem.id},
                                          {"title", "Swan Lake"},
                                          {"primary_language", "en"},
                                          {"time_limit", problem.limits.seconds},
                                          {"memory_limit", problem.limits.memory_mb},
                                          {"n_input", problem.tests.size()},
                                          {"infile", ""},
                                          {"outfile", ""},
                                          {"public_testcases", joined(samples, ",")},
                                          {"token_mode", "disabled"},
                                          {"score_mode", "max"},
                                          {"score_type", "GroupMin"},
                                          {"score_type_parameters", groups}});
            add_setter_kit(files, problem);
            return files;
        },
    .named_by_folder = true,
    .zip_has_top_folder = true,
    .manifest = "setter/manifest.json",
};

}  // namespace swanlake::formats

#include "harness/pack/parts.hpp"

namespace swanlake::formats {

// The quotes in task.yaml matter: without them, infile is null and public_testcases a number.
extern constexpr Format cms{
    .name = "cms",
    .summary = "CMS, for cmsImportTask -L italy_yaml",
    .lay_out =
        [](const Problem& problem, const Listener&) {
            Files files{{"statement/statement.pdf", to_pdf(statements(problem), problem)}};
            std::size_t samples = 0;
            std::string public_tests;
            for (std::size_t i = 0; i < problem.tests.size(); ++i) {
                files[fmt::format("input/input{}.txt", i)] = problem.tests[i].input;
                files[fmt::format("output/output{}.txt", i)] = problem.tests[i].output;
                if (problem.tests[i].is_sample)
                    public_tests += fmt::format("{}{}", samples++ > 0 ? "," : "", i);
            }
            files["task.yaml"] = fmt::format(
                "name: \"{}\"\ntitle: Swan Lake\nprimary_language: en\ntime_limit: "
                "{:#}\nmemory_limit: {}\nn_input: {}\ninfile: \"\"\noutfile: \"\"\n"
                "public_testcases: \"{}\"\ntoken_mode: disabled\nscore_mode: max\nscore_type: "
                "GroupMin\nscore_type_parameters: [[0, {}], [100, {}]]\n",
                problem.id, problem.limits.seconds, problem.limits.memory_mb, problem.tests.size(),
                public_tests, samples, problem.tests.size() - samples);
            add_setter_kit(files, problem);
            return files;
        },
    .named_by_folder = true,
    .zip_has_top_folder = true,
    .manifest = "setter/manifest.json",
};

}  // namespace swanlake::formats

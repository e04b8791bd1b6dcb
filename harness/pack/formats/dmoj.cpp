#include "harness/pack/parts.hpp"

namespace swanlake::formats {

// The samples are worth nothing and come first; the rest is one batch, all or nothing.
extern constexpr Format dmoj{
    .name = "dmoj",
    .summary = "DMOJ: init.yml and the tests",
    .lay_out =
        [](const Problem& problem, const Listener& listener) {
            listener.note(fmt::format(
                "on the DMOJ site, enter the limits ({:g} s, {} MB) and setter/statement.en.md",
                problem.limits.seconds, problem.limits.memory_mb));
            std::string samples;
            std::string batch;
            for (const Test& test : problem.tests) {
                if (test.is_sample)
                    samples +=
                        fmt::format("- {{in: {0}.in, out: {0}.out, points: 0}}\n", test.number);
                if (!test.is_sample)
                    batch += fmt::format("  - {{in: {0}.in, out: {0}.out}}\n", test.number);
            }
            Files files{
                {"init.yml",
                 fmt::format("checker: standard\nvalidator: {{source: validate.cpp, language: "
                             "CPP17}}\ntest_cases:\n{}- points: 100\n  batched:\n{}",
                             samples, batch)}};
            add_numbered_tests(files, problem, "");
            add_setter_kit(files, problem);
            files["validate.cpp"] = files.extract("setter/validate.cpp").mapped();
            return files;
        },
    .named_by_folder = true,
    .manifest = "setter/manifest.json",
};

}  // namespace swanlake::formats

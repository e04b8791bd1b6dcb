#include "harness/pack/parts.hpp"

namespace swanlake::formats {

// The samples are worth nothing and come first; the rest is one batch, all or nothing.
extern constexpr Format dmoj{
    .name = "dmoj",
    .summary = "DMOJ: init.yml and the tests",
    .lay_out =
        [](const Problem& problem, Caveats& caveats) {
            caveats.push_back(Caveat::dmoj_takes_no_limits);
            Settings cases;
            Settings batch;
            for (const Test& test : problem.tests) {
                Settings entry{{"in", test.number + ".in"}, {"out", test.number + ".out"}};
                if (test.is_sample) entry["points"] = 0;
                (test.is_sample ? cases : batch).push_back(entry);
            }
            cases.push_back({{"points", 100}, {"batched", batch}});
            const Settings validator{{"source", "validate.cpp"}, {"language", "CPP17"}};
            Files files{{"init.yml", to_yaml({{"checker", "standard"},
                                              {"validator", validator},
                                              {"test_cases", cases}})}};
            add_numbered_tests(files, problem, "");
            add_setter_kit(files, problem);
            files["validate.cpp"] = files.extract("setter/validate.cpp").mapped();
            return files;
        },
    .named_by_folder = true,
    .manifest = "setter/manifest.json",
};

}  // namespace swanlake::formats

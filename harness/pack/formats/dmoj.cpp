#include "harness/pack/parts.hpp"

namespace swanlake::formats {
namespace {

// The samples are worth nothing and come first; each group is a batch, all or nothing.
Settings dmoj_cases(const Problem& problem) {
    const auto entry = [](const Test& test) {
        return Settings{{"in", test.name + ".in"}, {"out", test.name + ".out"}};
    };
    Settings cases;
    for (const Test& test : problem.tests) {
        if (test.is_sample) cases.emplace_back(entry(test))["points"] = 0;
    }
    for (std::size_t group = 0; const Subtask& subtask : problem.groups()) {
        Settings& batch = cases.emplace_back(Settings{{"points", subtask.points}});
        for (const Test& test : problem.tests) {
            if (test.is_in(group)) batch["batched"].push_back(entry(test));
        }
        ++group;
    }
    return cases;
}

Files lay_out_dmoj(const Problem& problem, Caveats& caveats) {
    caveats.push_back({Caveat::dmoj_takes_no_limits, {problem.statements[0].language}});
    const Settings validator{{"source", "validate.cpp"}, {"language", "CPP17"}};
    Files files{{"init.yml", to_yaml({{"checker", "standard"},
                                      {"validator", validator},
                                      {"test_cases", dmoj_cases(problem)}})}};
    add_flat_tests(files, problem, "");
    add_setter_kit(files, problem);
    files["validate.cpp"] = files.extract("setter/validate.cpp").mapped();
    return files;
}

}  // namespace

extern constexpr Format dmoj{
    .name = "dmoj",
    .summary = "DMOJ: init.yml and the tests",
    .lay_out = lay_out_dmoj,
    .input_path = flat_input,
    .named_by_folder = true,
    .manifest = "setter/manifest.json",
};

}  // namespace swanlake::formats

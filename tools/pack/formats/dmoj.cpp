#include "tools/pack/parts.hpp"

namespace swanlake::formats {
namespace {

// The samples are worth nothing and come first; each group is a batch, all or nothing.
Json dmoj_cases(const Problem& problem) {
    const auto entry = [](const Test& test) {
        return Json{{"in", test.name + ".in"}, {"out", test.name + ".out"}};
    };
    Json cases;
    for (const Test& test : problem.tests) {
        if (test.is_sample) cases.emplace_back(entry(test))["points"] = 0;
    }
    for (std::size_t group = 0; const Subtask& subtask : problem.groups()) {
        Json& batch = cases.emplace_back(Json{{"points", subtask.points}});
        for (const Test& test : problem.tests) {
            if (test.is_in(group)) batch["batched"].push_back(entry(test));
        }
        ++group;
    }
    return cases;
}

Files lay_out_dmoj(const Problem& problem, Strings& notes) {
    notes.push_back(formatted(
        "copy the folder to the DMOJ judge by hand. On the site, tick 'manually managed'{}, or it "
        "rewrites init.yml. Enter setter/statement.{}.md with its pictures, {:g} s, and {} as the "
        "memory, which is in kilobytes",
        problem.is_scored() ? " (and 'allows partial points')" : "", problem.statements[0].language,
        problem.limits.seconds, problem.limits.memory_mb * 1024));
    const Json validator{{"source", "validate.cpp"}, {"language", "CPP17"}};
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
    .dialect = {"ONLINE_JUDGE"},
};

}  // namespace swanlake::formats

#include "tools/pack/parts.hpp"

namespace swanlake::formats {
namespace {

// Each subtask is a batch that depends on those before it. A failed case of 0 points skips all
// later ones, so where there are points to earn, the samples come last.
Json dmoj_cases(const Problem& problem) {
    Json batches;
    for (const Subtask& subtask : problem.groups()) {
        batches.push_back({{"points", subtask.points}});
        for (std::size_t earlier = 1; earlier < batches.size(); ++earlier)
            batches.back()["dependencies"].push_back(earlier);
    }
    Json samples;
    for (const Test& test : problem.tests) {
        (test.is_sample ? samples : batches[problem.first_group(test)]["batched"])
            .push_back({{"in", test.name + ".in"}, {"out", test.name + ".out"}});
        if (test.is_sample) samples.back()["points"] = 0;
    }
    batches.insert(problem.is_scored() ? batches.end() : batches.begin(), samples.begin(),
                   samples.end());
    return batches;
}

}  // namespace

void lay_out_dmoj(const Problem& problem, Files& files, Strings& notes) {
    notes.push_back(formatted(
        "copy the folder to the DMOJ judge by hand. On the site, tick 'manually managed'{}, or it "
        "rewrites init.yml. Enter setter/statement.{}.md with its pictures, {:g} s, and {} as the "
        "memory, which is in kilobytes",
        problem.is_scored() ? " (and 'allows partial points')" : "", problem.statements[0].language,
        problem.limits.seconds, problem.limits.memory_mb * 1024));
    const Json validator{{"source", "validate.cpp"}, {"language", "CPP17"}};
    files["init.yml"] = to_yaml(
        {{"checker", "standard"}, {"validator", validator}, {"test_cases", dmoj_cases(problem)}});
    add_setter_kit(files, problem, "~");
    files["validate.cpp"] = files.extract("setter/validate.cpp").mapped();
}

}  // namespace swanlake::formats

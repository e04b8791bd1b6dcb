#include <numeric>

#include "tools/pack/parts.hpp"

namespace swanlake::formats {
namespace {

Json hydro_subtasks(const Problem& problem, const std::vector<long>& times) {
    Json subtasks;
    Json earlier = Json::array();
    for (const Subtask& group : problem.groups()) {
        const std::size_t id = subtasks.size() + 1;
        Json& subtask =
            subtasks.emplace_back(Json{{"id", id}, {"score", group.points}, {"type", "min"}});
        if (!earlier.empty()) subtask["if"] = earlier;
        earlier.push_back(id);
    }
    for (const Test& test : problem.tests) {
        Json entry{{"input", test.name + ".in"}, {"output", test.name + ".out"}};
        if (times[test.index] < problem.milliseconds())
            entry["time"] = formatted("{}ms", times[test.index]);
        subtasks[test.groups[0]]["cases"].push_back(entry);
    }
    return subtasks;
}

Json hydro_config(const Problem& problem, Strings& notes) {
    constexpr int most_memory_mb = 512;
    const std::vector<long> times = hydro_milliseconds(problem);
    const long total = std::reduce(times.begin(), times.end());
    Json config{{"type", "default"},
                {"time", formatted("{}ms", problem.milliseconds())},
                {"memory", formatted("{}m", problem.limits.memory_mb)}};
    if (const long least = std::ranges::min(times); least < problem.milliseconds())
        notes.push_back(
            formatted("to fit Hydro's 60 s in all, in which Java counts double, small cases get "
                      "less time, down to {} ms",
                      least));
    if (total * hydros_java_rate > hydros_most_milliseconds && total <= hydros_most_milliseconds) {
        config["time_limit_rate"] = {{"java", 1}, {"kt", 1}, {"kt.jvm", 1}};
        notes.emplace_back("to fit Hydro's 60 s in all, Java and Kotlin get no more time than C++");
    }
    if (total > hydros_most_milliseconds || problem.limits.memory_mb > most_memory_mb)
        notes.emplace_back(
            "Hydro's judge refuses over 60 s for all tests together, or over 512 MB, unless the "
            "domain is trusted");
    config["subtasks"] = hydro_subtasks(problem, times);
    return config;
}

// Hydro submits what is in std/ on import, and builds it without optimisation. The two-queue method
// then takes up to this long for each cell, with a margin of two.
void add_hydro_std(Files& files, const Problem& problem) {
    constexpr double seconds_a_cell = 2e-6;
    if (std::pow(problem.rules.bound(), 2) * seconds_a_cell > problem.limits.seconds) return;
    files["std/two_queue.cc"] =
        std::ranges::find(problem.submissions, "two_queue.cpp", &Submission::name)->source;
}

Files lay_out_hydro(const Problem& problem, Strings& notes) {
    Files files{
        {"problem.yaml",
         to_yaml({{"title", problem.shown_title()}, {"pid", problem.id}, {"tag", {"graphs"}}})},
        {"testdata/config.yaml", to_yaml(hydro_config(problem, notes))},
        {"setter/validate.cpp", validator_source({}, problem)}};
    for (const ProblemStatement& statement : problem.statements) {
        std::string text = to_markdown(statement, SampleStyle::tagged);
        for (const auto& picture : statement.pictures)
            text = replace_all(text, "](" + picture.first, "](file://" + picture.first);
        files[formatted("problem_{}.md", statement.language)] = text;
        add_pictures(files, statement, "additional_file/");
    }
    add_flat_tests(files, problem, "testdata/");
    add_hydro_std(files, problem);
    add_submissions(files, problem, "setter/submissions/");
    add_setter_notes(files, problem);
    return files;
}

}  // namespace

extern constexpr Format hydro{
    .name = "hydro",
    .summary = "Hydro, which imports a zip",
    .lay_out = lay_out_hydro,
    .input_path = [](const Problem& problem, const Test& test,
                     std::size_t group) { return "testdata/" + flat_input(problem, test, group); },
    .grouping = Grouping::capped,
    .wants_a_zip = true,
    .zip_has_top_folder = true,
    .manifest = "setter/manifest.json",
    .dialect = {""},
};

}  // namespace swanlake::formats

#include <numeric>

#include "tools/pack/parts.hpp"

namespace swanlake::formats {
namespace {

// Hydro refuses a problem whose cases' time limits add up to more. Java's count double.
constexpr long most_milliseconds = 60'000;

// A quarter of its subtask's largest lake gets the whole limit, and a smaller one its share of
// that.
long milliseconds_for(const Test& test, const Problem& problem, long least) {
    const double quarter = std::max(
        std::pow(problem.groups()[problem.first_group(test)].largest_side, 2) / 4, 40'000.0);
    const double share =
        std::ceil(problem.limits.seconds * 100 * test.source.lake.size().cells() / quarter);
    return std::min(problem.milliseconds(), std::max(least, 10 * std::lround(share)));
}

Json hydro_config(const Problem& problem, Strings& notes) {
    constexpr long start_milliseconds = 200;  // of a JVM
    constexpr int most_memory_mb = 512;
    const auto total = [&](long least) {
        return std::transform_reduce(
            problem.tests.begin(), problem.tests.end(), 0L, std::plus(),
            [&](const Test& test) { return milliseconds_for(test, problem, least); });
    };
    Json config{{"type", "default"},
                {"time", formatted("{}ms", problem.milliseconds())},
                {"memory", formatted("{}m", problem.limits.memory_mb)}};
    const bool java_fits = 2 * total(start_milliseconds) <= most_milliseconds;
    if (!java_fits) {
        config["time_limit_rate"] = {{"java", 1}, {"kt", 1}, {"kt.jvm", 1}};
        notes.emplace_back("to fit Hydro's 60 s in all, Java and Kotlin get no more time than C++");
    }
    long least = problem.milliseconds();
    while (least > start_milliseconds && total(least) * (java_fits ? 2 : 1) > most_milliseconds)
        least = std::max(start_milliseconds, least - 10);
    if (least < problem.milliseconds())
        notes.push_back(formatted(
            "to fit Hydro's 60 s in all, small cases get less time, down to {} ms", least));
    if (total(least) > most_milliseconds || problem.limits.memory_mb > most_memory_mb)
        notes.emplace_back(
            "Hydro's judge refuses over 60 s for all tests together, or over 512 MB, unless the "
            "domain is trusted");
    Json& subtasks = config["subtasks"];
    for (const Subtask& group : problem.groups()) {
        const std::size_t id = subtasks.size() + 1;
        subtasks.push_back({{"id", id}, {"score", group.points}, {"type", "min"}});
        for (std::size_t earlier = 1; earlier < id; ++earlier)
            subtasks.back()["if"].push_back(earlier);
    }
    for (const Test& test : problem.tests) {
        // It would give a subtask of 0 points a share of its own, so there the samples are not run.
        if (test.is_sample && problem.is_scored()) continue;
        Json entry{{"input", test.name + ".in"}, {"output", test.name + ".out"}};
        if (const long time = milliseconds_for(test, problem, least); time < problem.milliseconds())
            entry["time"] = formatted("{}ms", time);
        subtasks[problem.first_group(test)]["cases"].push_back(entry);
    }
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

}  // namespace

void lay_out_hydro(const Problem& problem, Files& files, Strings& notes) {
    files.insert(
        {{"problem.yaml",
          to_yaml({{"title", problem.shown_title()}, {"pid", problem.id}, {"tag", {"graphs"}}})},
         {"testdata/config.yaml", to_yaml(hydro_config(problem, notes))},
         {"setter/validate.cpp", validator_source({}, problem)}});
    for (const ProblemStatement& statement : problem.statements) {
        std::string text = with_formulas_between("$", to_markdown(statement, SampleStyle::tagged));
        for (const auto& picture : statement.pictures)
            text = replace_all(text, "](" + picture.first, "](file://" + picture.first);
        files[formatted("problem_{}.md", statement.language)] = text;
        add_pictures(files, statement, "additional_file/");
    }
    add_hydro_std(files, problem);
}

}  // namespace swanlake::formats

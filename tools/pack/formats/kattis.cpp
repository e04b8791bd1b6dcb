#include "solvers/counted/counted.hpp"
#include "tools/pack/parts.hpp"

namespace swanlake::formats {
namespace {

// The format has no time limit: Kattis doubles the slowest accepted run and rounds up. So one
// accepted submission takes just the time that gives ours, on the first sample.
std::string pacing_submission(const Problem& problem) {
    return formatted(R"(// It is slow on purpose, so that Kattis derives the time limit of {0:g} s.
{1}
#include <cstdio>
#include <ctime>

struct Pace {{
    ~Pace() {{
        std::fseek(stdin, 0, SEEK_END);
        while ((std::ftell(stdin) == {2} || std::ftell(stdin) < 0) && std::clock() < {3:g} * CLOCKS_PER_SEC) {{
        }}
    }}
}} pace;
)",
                     std::ceil(problem.limits.seconds), plain_source("two-queue"),
                     problem.tests[0].input.size(), (std::ceil(problem.limits.seconds) - 0.4) / 2);
}

// A group is worth the least of its tests' scores, and the groups add up.
void add_kattis_scoring(Files& files, const Problem& problem) {
    const std::string whole_range = formatted("0 {}", problem.total_points());
    files["data/testdata.yaml"] = to_yaml(
        {{"on_reject", "continue"}, {"range", whole_range}, {"grader_flags", "ignore_sample"}});
    files["data/sample/testdata.yaml"] = to_yaml({{"on_reject", "continue"},
                                                  {"accept_score", 0},
                                                  {"range", "0 0"},
                                                  {"grader_flags", "first_error"}});
    files["data/secret/testdata.yaml"] =
        to_yaml({{"on_reject", "continue"},
                 {"range", whole_range},
                 {"grader_flags", "first_error accept_if_any_accepted"}});
    for (std::size_t group = 0; group < problem.subtasks.size(); ++group) {
        const int points = problem.subtasks[group].points;
        files[secret_folder(problem, group) + "testdata.yaml"] =
            to_yaml({{"on_reject", "break"},
                     {"accept_score", points},
                     {"range", formatted("0 {}", points)},
                     {"grader_flags", "min"},
                     {"input_validator_flags", formatted("--group {}", group + 1)}});
    }
}

}  // namespace

void lay_out_kattis(const Problem& problem, Files& files, Strings& notes) {
    if (problem.milliseconds() % 1000 != 0)
        notes.push_back(formatted("Kattis has only whole seconds, so the limit there is {:g} s",
                                  std::ceil(problem.limits.seconds)));
    const Json limits{{"memory", problem.limits.memory_mb}, {"time_multiplier", 2}};
    Json settings{{"problem_format_version", "legacy"},
                  {"name", problem.shown_title()},
                  {"uuid", problem.uuid},
                  {"author", problem.credited()},
                  {"source", problem_source},
                  {"license", "educational"},
                  {"validation", "default"},
                  {"limits", limits}};
    files.insert({{"input_validators/validate.cpp", validator_source(exits_42, problem)},
                  {"submissions/accepted/sets_time_limit.cpp", pacing_submission(problem)}});
    if (problem.is_scored()) {
        settings.update({{"type", "scoring"}, {"grading", {{"show_test_data_groups", true}}}});
        add_kattis_scoring(files, problem);
    }
    files["problem.yaml"] = to_yaml(settings);
    add_tex_statements(files, problem, "problem_statement/", notes);
}

}  // namespace swanlake::formats

#include "harness/verdicts/verdicts.hpp"
#include "tools/pack/parts.hpp"

namespace swanlake::formats {
namespace {

// Plain text stands for a name in English only.
Json icpc_name(const Problem& problem) {
    Json names;
    for (const ProblemStatement& statement : statements_in_tex(problem))
        names[statement.language] = statement.title;
    return names.size() == 1 && names.contains("en") ? names["en"] : names;
}

void add_icpc_scoring(Files& files, const Problem& problem) {
    files["data/secret/test_group.yaml"] =
        to_yaml({{"max_score", problem.total_points()}, {"score_aggregation", "sum"}});
    for (std::size_t group = 0; group < problem.subtasks.size(); ++group)
        files[secret_folder(problem, group) + "test_group.yaml"] = to_yaml(
            {{"max_score", problem.subtasks[group].points},
             {"score_aggregation", "pass-fail"},
             {"input_validator_args", Json::array({"--group", std::to_string(group + 1)})}});
}

Files lay_out_icpc(const Problem& problem, Strings& notes) {
    Json limits{{"time_limit", problem.limits.seconds}, {"memory", problem.limits.memory_mb}};
    // The limit must be a multiple of the resolution, which is a second unless given.
    if (problem.milliseconds() % 1000 != 0) limits["time_resolution"] = problem.limits.seconds;
    const Json settings{{"problem_format_version", "2025-09"},
                        {"type", problem.is_scored() ? "scoring" : "pass-fail"},
                        {"name", icpc_name(problem)},
                        {"uuid", problem.uuid},
                        {"credits", "swanlake"},
                        {"source", problem_source},
                        {"license", "educational"},
                        {"limits", limits}};
    Files files{{"problem.yaml", to_yaml(settings)},
                {"input_validators/validate.cpp", validator_source(exits_42, problem)}};
    if (problem.is_scored()) {
        notes.emplace_back(
            "the subtasks follow the 2025-09 specification, but BAPCtools does not read their "
            "scores yet, and reports an error");
        add_icpc_scoring(files, problem);
    }
    add_tex_statements(files, problem, "statement/", notes);
    add_data_tests(files, problem);
    // A verdict's folder allows no other failure on any test.
    add_submissions(files, problem, "submissions/", [](const Submission& submission) {
        return submission.is_mixed ? rejected_folder : "";
    });
    add_setter_notes(files, problem);
    return files;
}

}  // namespace

extern constexpr Format icpc{
    .name = "icpc",
    .summary = "the 2025-09 problem package format, as BAPCtools reads it",
    .lay_out = lay_out_icpc,
    .input_path = data_input,
    .slowest_accepted = half_the_limit,
    .named_by_folder = true,
    .zip_has_top_folder = true,
    .dialect = {"", "gnu++23"},
};

}  // namespace swanlake::formats

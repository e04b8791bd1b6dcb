#include "harness/verdicts/verdicts.hpp"
#include "tools/pack/parts.hpp"

namespace swanlake::formats {
namespace {

std::string polygon_input(const Problem&, const Test& test, std::size_t) {
    return "tests/" + test.number;
}

std::string polygon_groups(const Problem& problem) {
    if (!problem.is_scored()) return "";
    std::string text =
        "7. Tests: enable groups and points. Give each group the policy COMPLETE_GROUP, and put "
        "its\n"
        "   points on its first test. Each depends on all groups before it.\n";
    for (std::size_t group = 0; group < problem.subtasks.size(); ++group) {
        Strings numbers;
        for (const Test& test : problem.tests) {
            if (test.groups[0] == group) numbers.push_back(std::to_string(test.index + 1));
        }
        text += formatted("   Group {}, {} points: {}\n", group + 1, problem.subtasks[group].points,
                          joined(numbers, ", "));
    }
    return text;
}

std::string polygon_steps(const Problem& problem) {
    return formatted(
        "1. General info: stdin, stdout, {} ms, {} MB.\n"
        "2. Statement: paste the fields from each folder in statement/, and add its "
        "pictures.\n"
        "3. Files: add files/gen.cpp (C++20) and files/validator.cpp; select the validator.\n"
        "4. Checker: std::ncmp.cpp.\n"
        "5. Tests: add each file in tests/ under its own number, and tick the first {} for use in\n"
        "   statements. Then paste script.txt as the script.\n"
        "6. Solutions: tag accepted/two_queue.cpp MA and the others there OK; wrong_answer WA,\n"
        "   time_limit_exceeded TL, run_time_error RE, rejected RJ.\n{}",
        problem.milliseconds(), problem.limits.memory_mb, problem.statements[0].samples.size(),
        polygon_groups(problem));
}

// Polygon imports no package, and may refuse large uploads, so generated tests come from a script.
Files lay_out_polygon(const Problem& problem, Strings&) {
    // Polygon runs on Windows, where a test's lines end in CRLF.
    Files files{{"README.txt", polygon_steps(problem)},
                {"script.txt", ""},
                {"files/gen.cpp", packed_file("generator.cpp")},
                {"files/validator.cpp",
                 validator_source({.invalid_status = 3, .allow_crlf = true}, problem)}};
    for (const Test& test : problem.tests) {
        if (test.source.recipe) {
            files["script.txt"] +=
                formatted("gen {} > {}\n", to_arguments(*test.source.recipe), test.index + 1);
        } else {
            files[polygon_input(problem, test, 0)] = test.input;
        }
    }
    for (const ProblemStatement& statement : problem.statements) {
        const std::string folder = "statement/" + statement.language + '/';
        files[folder + "name.tex"] = markdown_to_tex(literally(statement.title));
        files[folder + "legend.tex"] = markdown_to_tex(statement.story);
        files[folder + "input.tex"] = markdown_to_tex(statement.input + statement.bounds);
        files[folder + "output.tex"] = markdown_to_tex(statement.output);
        files[folder + "notes.tex"] = markdown_to_tex(statement.picture + statement.notes);
        add_pictures(files, statement, folder);
    }
    add_submissions(files, problem, "solutions/", [](const Submission& submission) {
        return submission.is_mixed ? rejected_folder : "";
    });
    add_setter_notes(files, problem);
    return files;
}

}  // namespace

extern constexpr Format polygon{
    .name = "polygon",
    .summary = "a kit to enter into Codeforces Polygon, with a generator and its script",
    .lay_out = lay_out_polygon,
    .input_path = polygon_input,
    .grouping = Grouping::chained,
    .test_names = TestNames::none,
    .slowest_accepted = half_the_limit,
    .dialect = {"ONLINE_JUDGE"},
};

}  // namespace swanlake::formats

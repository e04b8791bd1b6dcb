#include "harness/pack/parts.hpp"

namespace swanlake::formats {

// Polygon imports no package, and may refuse large uploads, so generated tests come from a script.
extern constexpr Format polygon{
    .name = "polygon",
    .summary = "a kit to enter into Codeforces Polygon, with a generator and its script",
    .lay_out =
        [](const Problem& problem, Caveats&) {
            // Polygon runs on Windows, where a test's lines end in CRLF.
            Files files{
                {"files/gen.cpp", generator_source()},
                {"files/validator.cpp",
                 validator_source({.invalid_status = 3, .allow_crlf = true}, problem.rules)}};
            for (std::size_t i = 0; i < problem.tests.size(); ++i) {
                const Test& test = problem.tests[i];
                if (test.source.recipe)
                    files["script.txt"] +=
                        formatted("gen {} > {}\n", to_arguments(*test.source.recipe), i + 1);
                if (!test.source.recipe) files["tests/" + test.number] = test.input;
            }
            for (const Statement& statement : statements(problem)) {
                const std::string folder = "statement/" + statement.language;
                files[folder + "/name.tex"] = statement.title + '\n';
                files[folder + "/legend.tex"] = to_tex(statement.story);
                files[folder + "/input.tex"] = to_tex(statement.input);
                files[folder + "/output.tex"] = to_tex(statement.output);
                files[folder + "/notes.tex"] = to_tex(statement.source);
            }
            add_submissions(files, problem, "solutions/");
            files["README.txt"] = formatted(
                "1. General info: stdin, stdout, {} ms, {} MB.\n"
                "2. Statement: paste the fields from statement/en and statement/ko.\n"
                "3. Files: add files/gen.cpp (C++20) and files/validator.cpp; select the "
                "validator.\n"
                "4. Checker: std::ncmp.cpp.\n"
                "5. Tests: add each file in tests/ under its own number, and tick 1 to 3 for use "
                "in\n   statements. Then paste script.txt as the script.\n"
                "6. Solutions: tag accepted/two_queue.cpp MA and the others there OK; wrong_answer "
                "WA,\n   time_limit_exceeded TL, run_time_error RE.\n",
                problem.milliseconds(), problem.limits.memory_mb);
            return files;
        },
};

}  // namespace swanlake::formats

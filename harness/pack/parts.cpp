#include "harness/pack/parts.hpp"

namespace swanlake::formats {

void add_numbered_tests(Files& files, const Problem& problem, std::string_view folder) {
    for (const Test& test : problem.tests) {
        files[fmt::format("{}{}.in", folder, test.number)] = test.input;
        files[fmt::format("{}{}.out", folder, test.number)] = test.output;
    }
}

void add_grouped_tests(Files& files, const Problem& problem) {
    for (const Test& test : problem.tests) {
        const std::string stem =
            fmt::format("data/{}/{}", test.is_sample ? "sample" : "secret", test.number);
        files[stem + ".in"] = test.input;
        files[stem + ".ans"] = test.output;
    }
}

void add_submissions(Files& files, const Problem& problem, std::string_view folder) {
    const std::map<Verdict, std::string_view> folders{{Verdict::AC, "accepted"},
                                                      {Verdict::WA, "wrong_answer"},
                                                      {Verdict::TLE, "time_limit_exceeded"},
                                                      {Verdict::RE, "run_time_error"}};
    for (const Submission& submission : problem.submissions) {
        files[fmt::format("{}{}/{}.cpp", folder, folders.at(submission.verdict), submission.name)] =
            submission.source;
    }
}

void add_setter_kit(Files& files, const Problem& problem) {
    for (const Statement& statement : statements(problem)) {
        files[fmt::format("setter/statement.{}.md", statement.language)] =
            to_markdown(statement, problem);
        files[fmt::format("setter/statement.{}.html", statement.language)] =
            to_html({statement}, problem);
    }
    files["setter/validate.cpp"] = validator_source({}, problem.allow_zero);
    add_submissions(files, problem, "setter/submissions/");
}

void add_tex_statement(Files& files, const Problem& problem, std::string_view folder) {
    const std::vector<Statement> versions = statements(problem);
    const Statement& english = versions[0];
    files[fmt::format("{}problem.en.tex", folder)] = fmt::format(
        "\\problemname{{{}}}\n\n{}\n\\begin{{Input}}\n{}\\end{{Input}}\n\n\\begin{{Output}}\n{}"
        "\\end{{Output}}\n\n\\section*{{{}}}\n{}",
        english.title, to_tex(english.story), to_tex(english.input), to_tex(english.output),
        english.source.heading, to_tex(english.source));
    files["attachments/statement.ko.html"] = to_html({versions[1]}, problem);
}

}  // namespace swanlake::formats

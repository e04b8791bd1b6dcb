#include "harness/pack/parts.hpp"

#include <yaml-cpp/emitter.h>

namespace swanlake::formats {
namespace {

void emit(YAML::Emitter& out, const Settings& value) {
    if (value.is_string()) {
        out << YAML::DoubleQuoted << value.get<std::string>();
    } else if (value.is_primitive()) {
        out << value.dump();
    } else {
        out << (value.is_object() ? YAML::BeginMap : YAML::BeginSeq);
        for (const auto& item : value.items()) {
            if (value.is_object()) out << item.key();
            emit(out, item.value());
        }
        out << (value.is_object() ? YAML::EndMap : YAML::EndSeq);
    }
}

}  // namespace

std::string to_yaml(const Settings& settings) {
    YAML::Emitter out;
    emit(out, settings);
    return std::string(out.c_str()) + '\n';
}

void add_numbered_tests(Files& files, const Problem& problem, std::string_view folder) {
    for (const Test& test : problem.tests) {
        files[formatted("{}{}.in", folder, test.number)] = test.input;
        files[formatted("{}{}.out", folder, test.number)] = test.output;
    }
}

void add_grouped_tests(Files& files, const Problem& problem) {
    for (const Test& test : problem.tests) {
        const std::string stem =
            formatted("data/{}/{}", test.is_sample ? "sample" : "secret", test.number);
        files[stem + ".in"] = test.input;
        files[stem + ".ans"] = test.output;
    }
}

void add_submissions(Files& files, const Problem& problem, std::string_view folder) {
    const std::map<Verdict, std::string_view> folders(verdict_folders.begin(),
                                                      verdict_folders.end());
    for (const Submission& submission : problem.submissions) {
        files[formatted("{}{}/{}.cpp", folder, folders.at(submission.verdict), submission.name)] =
            submission.source;
    }
}

void add_setter_kit(Files& files, const Problem& problem) {
    for (const Statement& statement : statements(problem)) {
        files[formatted("setter/statement.{}.md", statement.language)] =
            to_markdown(statement, problem);
        files[formatted("setter/statement.{}.html", statement.language)] =
            to_html({statement}, problem);
    }
    files["setter/validate.cpp"] = validator_source({}, problem.rules);
    add_submissions(files, problem, "setter/submissions/");
}

void add_tex_statement(Files& files, const Problem& problem, std::string_view folder) {
    const std::vector<Statement> versions = statements(problem);
    const Statement& english = versions[0];
    files[formatted("{}problem.en.tex", folder)] = formatted(
        "\\problemname{{{}}}\n\n{}\n\\begin{{Input}}\n{}\\end{{Input}}\n\n\\begin{{Output}}\n{}"
        "\\end{{Output}}\n\n\\section*{{{}}}\n{}",
        english.title, to_tex(english.story), to_tex(english.input), to_tex(english.output),
        english.source.heading, to_tex(english.source));
    files["attachments/statement.ko.html"] = to_html({versions[1]}, problem);
}

}  // namespace swanlake::formats

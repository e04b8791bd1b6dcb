#include "tools/pack/parts.hpp"

#include <yaml-cpp/emitter.h>

namespace swanlake::formats {
namespace {

void emit(YAML::Emitter& out, const Json& value) {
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

std::string to_yaml(const Json& settings) {
    YAML::Emitter out;
    emit(out, settings);
    return std::string(out.c_str()) + '\n';
}

std::string secret_folder(const Problem& problem, std::size_t group) {
    if (!problem.is_scored()) return "data/secret/";
    const std::size_t digits = std::to_string(problem.subtasks.size()).size();
    return formatted("data/secret/group{:0{}}/", group + 1, digits);
}

std::string test_path(std::string_view pattern, const Problem& problem, const Test& test,
                      std::size_t group) {
    return filled(pattern, test.index, test.name, test.number,
                  test.is_sample ? "data/sample/" : secret_folder(problem, group));
}

void add_pictures(Files& files, const ProblemStatement& statement, const std::string& folder) {
    for (const auto& [name, bytes] : statement.pictures) files[folder + name] = bytes;
}

void add_setter_kit(Files& files, const Problem& problem, const char* formula_sign) {
    for (const ProblemStatement& statement : problem.statements) {
        files[formatted("setter/statement.{}.md", statement.language)] =
            with_formulas_between(formula_sign, to_markdown(statement));
        files[formatted("setter/statement.{}.html", statement.language)] = to_html({statement});
        add_pictures(files, statement, "setter/");
    }
    files["setter/validate.cpp"] = validator_source({}, problem);
}

std::string validator_source(const ValidatorRules& judge, const Contest& contest) {
    Strings sides{std::to_string(contest.rules.bound())};
    for (const Subtask& subtask : contest.subtasks)
        sides.push_back(std::to_string(subtask.largest_side));
    return formatted(
        "{}\nconst int valid_status = {};\nconst int invalid_status = {};\nconst bool allow_crlf = "
        "{};\nconst bool allow_zero = {};\nconst std::vector<int> largest_sides{{{}}};\n",
        packed_file("validator.cpp"), judge.valid_status, judge.invalid_status, judge.allow_crlf,
        contest.rules.admits_answer(0), joined(sides, ", "));
}

}  // namespace swanlake::formats

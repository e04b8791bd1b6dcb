#pragma once

#include "base/json.hpp"
#include "tools/pack/problem.hpp"

namespace swanlake::formats {

// What several formats lay out alike.

struct ValidatorRules {
    int valid_status = 0;
    int invalid_status = 1;
    bool allow_crlf = false;
};

// cmake/standalone.cmake assembles it from the project's sources.
[[nodiscard]] std::string validator_source(const ValidatorRules& judge, const Contest& contest);

inline constexpr ValidatorRules exits_42{.valid_status = 42, .invalid_status = 43};

inline constexpr std::string_view problem_source = "LABUDOVI (Croatia); Baekjoon Online Judge 3197";

// Settings keep their order and their types: text is quoted, so that "no" or "12" stays text.
[[nodiscard]] std::string to_yaml(const Json& settings);

// data/secret, with a folder in it for each subtask.
[[nodiscard]] std::string secret_folder(const Problem& problem, std::size_t group);

// Fills in one of Format::input_and_answer.
[[nodiscard]] std::string test_path(std::string_view pattern, const Problem& problem,
                                    const Test& test, std::size_t group);

void add_pictures(Files& files, const ProblemStatement& statement, const std::string& folder);

// The statements and the validator, for a judge that has no place for them.
// In Markdown, the judge wants a formula between two of `formula_sign`.
void add_setter_kit(Files& files, const Problem& problem, const char* formula_sign = "$");

// Statements for the TeX classes of problemtools and BAPCtools.

// Our own Korean one is not among them, since the judge may have no font for it.
[[nodiscard]] std::vector<ProblemStatement> statements_in_tex(const Problem& problem);

// A statement that needs such a font is also attached as HTML, which the reader's browser draws.
void add_tex_statements(Files& files, const Problem& problem, const std::string& folder,
                        Strings& notes);

}  // namespace swanlake::formats

#pragma once

#include <nlohmann/json.hpp>

#include "harness/base/text.hpp"
#include "harness/pack/format.hpp"
#include "harness/pack/statement.hpp"

// What several formats lay out alike.
namespace swanlake::formats {

inline constexpr ValidatorRules exits_42{.valid_status = 42, .invalid_status = 43};

// Stable, so that a judge sees a new export as the same problem.
inline constexpr std::string_view problem_uuid = "9d5c1e74-3b0a-4f68-8c27-6a41f0b9d3e5";
inline constexpr std::string_view problem_source = "LABUDOVI (Croatia); Baekjoon Online Judge 3197";

// Settings keep their order and their types: text is quoted, so that "no" or "12" stays text.
using Settings = nlohmann::ordered_json;
[[nodiscard]] std::string to_yaml(const Settings& settings);

// 01.in and 01.out, and so on.
void add_numbered_tests(Files& files, const Problem& problem, std::string_view folder);

// data/sample and data/secret.
void add_grouped_tests(Files& files, const Problem& problem);

// A folder for each verdict, named as Kattis does.
void add_submissions(Files& files, const Problem& problem, std::string_view folder);

// Statements, validator and submissions, for a judge that has no place for them.
void add_setter_kit(Files& files, const Problem& problem);

// English in TeX. Korean is an attachment, since the judges' TeX classes have no Korean font.
void add_tex_statement(Files& files, const Problem& problem, std::string_view folder);

}  // namespace swanlake::formats

#pragma once

#include <optional>
#include <string>
#include <vector>

#include "gen/recipe.hpp"
#include "harness/base/files.hpp"

namespace swanlake {

// A lake, and where it came from.
struct Case {
    std::string name;
    Lake lake;
    std::optional<Day> answer = {};
    std::optional<Recipe> recipe = {};  // if it was generated
    std::string corpus_name = {};       // if it is one of ours
    std::string purpose = {};
};

[[nodiscard]] Case generated_case(const Recipe& recipe);

// From rows parted by '/', such as "LX/XL".
[[nodiscard]] Case drawn_case(std::string_view rows);

// For each case, the place of the first one with the same lake, which may be its own.
[[nodiscard]] std::vector<std::size_t> first_twins(const std::vector<Case>& cases);

// Saves a lake and its answer under the first free name, or finds it there already.
fs::path save_case(const fs::path& folder, const std::string& stem, const Lake& lake, Day answer);

}  // namespace swanlake

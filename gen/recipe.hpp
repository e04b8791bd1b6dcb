#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "gen/link.hpp"

namespace swanlake {

// The arguments of a `gen` command. A released recipe gives the same bytes in every later version.
struct Recipe {
    std::string family;
    std::optional<int> rows = {};
    std::optional<int> cols = {};
    std::uint64_t seed = 1;
    std::optional<Day> answer = {};
    std::optional<int> turn = {};  // one of the symmetries in lake/edit.hpp; else the seed picks
    std::optional<int> ice_percent = {};
    bool ice_corridors = false;
    std::optional<Swans> swans = {};  // in place of where the family puts them
};

[[nodiscard]] Generated generate(const Recipe& recipe);

// A side that the recipe leaves out is as long as a test and the family's layout allow.
[[nodiscard]] Size size_of(const Recipe& recipe);

// Whether the recipe's size holds its family's shape.
[[nodiscard]] bool fits(const Recipe& recipe);

// What `answer` may be in this recipe. Empty if none can be planted.
[[nodiscard]] DayRange possible_answers(const Recipe& recipe);

// "spiral --rows 9 --cols 9 --seed 1", as the project's own tables and scripts write a recipe.
[[nodiscard]] Recipe parse_recipe(std::string_view arguments);
[[nodiscard]] std::string to_arguments(const Recipe& recipe);
[[nodiscard]] std::string to_command(const Recipe& recipe);

}  // namespace swanlake

#pragma once

#include <optional>
#include <string>

#include "gen/recipe.hpp"
#include "lake/lake.hpp"

namespace swanlake {

// A lake, and where it came from.
struct Case {
    std::string name;
    Lake lake;
    std::optional<Day> answer = {};     // planted or read from a file
    std::optional<Recipe> recipe = {};  // if it was generated
    std::string corpus_name = {};       // if it is one of ours
    std::string purpose = {};

    // A gen command, a corpus file, or else the name.
    [[nodiscard]] std::string origin() const {
        if (recipe) return to_command(*recipe);
        return corpus_name.empty() ? name : "corpus/" + corpus_name + ".in";
    }
};

[[nodiscard]] inline Case generated_case(const Recipe& recipe) {
    auto [lake, answer] = generate(recipe);
    return {recipe.family, std::move(lake), answer, recipe};
}

}  // namespace swanlake

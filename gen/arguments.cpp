#include <set>
#include <sstream>

#include "gen/recipe.hpp"
#include "lake/named.hpp"

namespace swanlake {

Recipe parse_recipe(std::string_view arguments) {
    std::istringstream words{std::string(arguments)};
    const std::set<std::string> flags{"--rows", "--cols", "--seed",     "--answer",
                                      "--turn", "--ice",  "--corridor", "--swans"};
    Recipe recipe;
    words >> recipe.family;
    for (std::string flag, value; words >> flag >> value;) {
        if (!flags.contains(flag)) throw Error("gen has no flag " + flag);
        if (flag == "--rows") recipe.rows = std::stoi(value);
        if (flag == "--cols") recipe.cols = std::stoi(value);
        if (flag == "--seed") recipe.seed = std::stoull(value);
        if (flag == "--answer") recipe.answer = std::stoi(value);
        if (flag == "--turn") recipe.turn = std::stoi(value);
        if (flag == "--ice") recipe.ice_percent = std::stoi(value);
        if (flag == "--corridor") recipe.ice_corridors = value == "ice";
        if (flag == "--swans") recipe.swans = find_named(all_swans, "place", value).swans;
    }
    return recipe;
}

std::string to_arguments(const Recipe& recipe) {
    std::string text = recipe.family;
    const auto add = [&](const char* flag, std::optional<int> value) {
        if (value) text.append(flag).append(std::to_string(*value));
    };
    add(" --rows ", recipe.rows);
    add(" --cols ", recipe.cols);
    text += " --seed " + std::to_string(recipe.seed);
    add(" --answer ", recipe.answer);
    add(" --turn ", recipe.turn);
    add(" --ice ", recipe.ice_percent);
    if (recipe.swans)
        text.append(" --swans ").append(all_swans.at(static_cast<int>(*recipe.swans)).name);
    return recipe.ice_corridors ? text + " --corridor ice" : text;
}

std::string to_command(const Recipe& recipe) { return "swanlake gen " + to_arguments(recipe); }

}  // namespace swanlake

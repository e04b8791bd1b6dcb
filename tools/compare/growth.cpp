#include <cmath>

#include "gen/sample.hpp"
#include "lake/named.hpp"
#include "lake/write.hpp"
#include "tools/compare/compare.hpp"

namespace swanlake {
namespace {

Recipe recipe_of_side(const std::string& family, int side) {
    return plain_recipe(find_named(all_families(), "family", family), side);
}

Case sized_case(const Recipe& recipe) {
    Case made = generated_case(recipe);
    made.name += ' ' + to_text(made.lake.size());
    return made;
}

}  // namespace

std::vector<Case> growing_lakes(const std::string& family, int largest_side) {
    constexpr int steps = 12;
    constexpr double least_side = 4;  // below it, rounding spoils the ratios
    std::vector<Case> lakes;
    for (int below = steps - 1; below > 0; --below) {
        const double side = largest_side / std::pow(2, below / 2.0);
        if (side < least_side) continue;
        const Recipe recipe = recipe_of_side(family, static_cast<int>(std::lround(side)));
        if (fits(recipe)) lakes.push_back(sized_case(recipe));
    }
    lakes.push_back(sized_case(recipe_of_side(family, largest_side)));
    return lakes;
}

Case least_lake(const std::string& family) {
    int side = 3;
    while (!fits(recipe_of_side(family, side))) ++side;
    return sized_case(recipe_of_side(family, side));
}

Growth fit_growth(const std::vector<Measured>& sizes) {
    std::vector<TimeAt> points;
    points.reserve(sizes.size());
    // Noise only adds time.
    for (const Measured& size : sizes)
        points.push_back(
            {1.0 * size.cells, std::ranges::min(size.samples, {}, &Sample::own_time).own_time()});
    return fit_power_law(points);
}

}  // namespace swanlake

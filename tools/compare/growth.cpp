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

// Noise only adds time.
double least_own_time(const Measured& size) {
    return std::ranges::min(size.samples, {}, &Sample::own_time).own_time();
}

struct TimeAt {
    double size;  // the cells, as a share of the most
    double time;
};

// time = start_up + work * size ^ exponent
struct PowerLaw {
    double start_up;
    double work;
    double exponent;
    double misfit = 0;

    [[nodiscard]] double share_of_work(double size) const {
        return 1 - start_up / (start_up + work * std::pow(size, exponent));
    }
};

// By least squares on the relative errors, since the noise of a run is in proportion to its time.
// Each point asks that start_up * u + work * v = 1.
PowerLaw fit_with_exponent(const std::vector<TimeAt>& points, double exponent) {
    double u = 0;
    double v = 0;
    double uu = 0;
    double uv = 0;
    double vv = 0;
    for (const auto [size, time] : points) {
        const double power = std::pow(size, exponent);
        u += 1 / time;
        v += power / time;
        uu += 1 / (time * time);
        uv += power / (time * time);
        vv += power * power / (time * time);
    }
    const double determinant = uu * vv - uv * uv;
    PowerLaw law{(u * vv - v * uv) / determinant, (v * uu - u * uv) / determinant, exponent};
    law.misfit = static_cast<double>(points.size()) - law.start_up * u - law.work * v;
    return law;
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
    if (sizes.empty()) return {};
    std::vector<TimeAt> points;
    points.reserve(sizes.size());
    for (const Measured& size : sizes)
        points.push_back(
            {static_cast<double>(size.cells) / sizes.back().cells, least_own_time(size)});
    const Growth unknown{std::ranges::min(points, {}, &TimeAt::time).time};
    constexpr std::size_t telling_sizes = 3;
    if (points.size() <= telling_sizes) return unknown;

    std::optional<PowerLaw> best;
    for (int hundredths = 10; hundredths <= 400; ++hundredths) {
        const PowerLaw law = fit_with_exponent(points, hundredths / 100.0);
        if (law.start_up > 0 && law.work > 0 && (!best || law.misfit < best->misfit)) best = law;
    }
    // Where the work is a small share of the time, noise alone would give some exponent.
    const bool is_clear = best && best->share_of_work(1) >= 0.45 &&
                          best->share_of_work(points[points.size() - telling_sizes].size) >= 0.12;
    return is_clear ? Growth{best->start_up, best->exponent} : unknown;
}

}  // namespace swanlake

#include "base/growth.hpp"

#include <algorithm>
#include <cmath>

namespace swanlake {
namespace {

// Sizes are shares of the largest.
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

Growth fit_power_law(std::vector<TimeAt> points) {
    if (points.empty()) return {};
    const double largest = points.back().size;
    for (TimeAt& point : points) point.size /= largest;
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

#include <cmath>

#include "tools/compare/compare.hpp"

namespace swanlake {
namespace {

constexpr double margin = 1.15;

// The lower median, since noise only adds time.
double usual(Samples samples, double Sample::* time) {
    std::ranges::sort(samples, {}, time);
    return samples[(samples.size() - 1) / 2].*time;
}

}  // namespace

// Work takes longer on a slow machine, and sleep does not. Waits for a core do not count.
Estimate estimate_shift(const Samples& before, const Samples& after) {
    constexpr double start_up_jitter_seconds = 0.0002;
    constexpr double unknown_drift = 0.35;
    const double old_yardstick = usual(before, &Sample::yardstick_cpu);
    const double yardstick = usual(after, &Sample::yardstick_cpu);
    const bool knows_drift = old_yardstick > 0 && yardstick > 0;
    const auto seconds = [](const Samples& samples, double scale) {
        return std::max(usual(samples, &Sample::cpu) * scale + usual(samples, &Sample::asleep),
                        1e-6);
    };
    const double old = seconds(before, 1);
    double now = seconds(after, knows_drift ? old_yardstick / yardstick : 1);
    // Old times without a yardstick may hold waits for a core, so a gain has to show on the clock.
    if (!knows_drift) now = std::max(now, std::min(old, usual(after, &Sample::wall)));
    return {now / old, static_cast<double>(std::min(before.size(), after.size())),
            std::min(1.0, start_up_jitter_seconds / old) + (knows_drift ? 0 : unknown_drift)};
}

Estimate mean_of(std::span<const Estimate> lakes) {
    const auto count = static_cast<double>(lakes.size());
    Estimate mean;
    for (const Estimate& lake : lakes)
        mean = {mean.ratio * std::pow(lake.ratio, 1 / count), mean.runs + lake.runs,
                mean.leeway + lake.leeway / count};
    return mean;
}

// A wild run or two moves the median of few runs, and among many lakes some will have one.
Change judge_change(const Estimate& estimate, std::size_t judged_together) {
    const double for_wild_runs =
        (0.5 + 0.15 * std::log(judged_together)) / std::pow(estimate.runs, 2);
    const double noise = margin + estimate.leeway + for_wild_runs;
    return {estimate.ratio, noise,
            estimate.ratio > noise       ? Trend::slower
            : estimate.ratio * noise < 1 ? Trend::faster
                                         : Trend::same};
}

}  // namespace swanlake

#include <cmath>

#include "tools/compare/compare.hpp"

namespace swanlake {

// Work takes longer on a slow machine, and sleep does not. Waits for a core do not count.
Estimate estimate_shift(const Samples& before, const Samples& after) {
    constexpr double start_up_jitter_seconds = 0.0002;
    constexpr double unknown_drift = 0.35;
    const std::size_t runs = std::min(before.size(), after.size());
    const bool are_many = runs >= 5;  // so that two wild ones cannot move the median
    // The lower median, or the least of a few, since noise only adds time.
    const auto usual = [&](Samples samples, double Sample::* time) {
        std::ranges::sort(samples, {}, time);
        return samples[are_many ? (samples.size() - 1) / 2 : 0].*time;
    };
    const bool knows_drift = before[0].yardstick_cpu > 0 && after[0].yardstick_cpu > 0;
    const double yardstick = usual(before, &Sample::yardstick_cpu);
    // The speed may change from one run to the next, so each is scaled by its own yardstick run.
    const auto seconds = [&](Samples samples) {
        const double shared = usual(samples, &Sample::yardstick_cpu);
        for (Sample& run : samples) {
            const double own = are_many ? run.yardstick_cpu : shared;
            if (knows_drift && own > 0) run.cpu *= yardstick / own;
        }
        return std::max(usual(samples, &Sample::cpu) + usual(samples, &Sample::asleep), 1e-6);
    };
    const double old = seconds(before);
    double now = seconds(after);
    // Old times without a yardstick may hold waits for a core, so a gain has to show on the clock.
    if (!knows_drift) now = std::max(now, std::min(old, usual(after, &Sample::wall)));
    return {now / old, static_cast<double>(runs),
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
    constexpr double margin = 1.15;
    const double for_wild_runs =
        (0.5 + 0.15 * std::log(judged_together)) / std::pow(estimate.runs, 2);
    const double noise = margin + estimate.leeway + for_wild_runs;
    return {estimate.ratio, noise,
            estimate.ratio > noise       ? Trend::slower
            : estimate.ratio * noise < 1 ? Trend::faster
                                         : Trend::same};
}

}  // namespace swanlake

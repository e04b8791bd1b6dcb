#include <cmath>

#include "tools/compare/compare.hpp"

namespace swanlake {
namespace {

constexpr double false_alarms = 0.05;  // by chance alone: half for the lakes, half for the means

// Programs do not all feel a drift alike, so the yardstick leaves some of it behind.
constexpr double least_bias = 0.1;
constexpr double bias_per_drift = 0.25;
constexpr double bias_without_yardstick = 0.4;
constexpr double bias_seconds = 0.0001;  // of starting and reaping a process

// A few samples can agree by luck, so their scatter is pooled with one of this usual size.
constexpr double usual_scatter = 0.1;
constexpr double lone_scatter = 0.15;  // a single run may be a wild one

bool has_yardstick(const Samples& samples) {
    return std::ranges::all_of(samples, [](const Sample& s) { return s.yardstick_cpu > 0; });
}

// Whether the yardstick, which never sleeps, had a core whenever it wanted one.
bool had_free_core(const Samples& samples) {
    const auto waited = [](const Sample& s) { return s.yardstick_wall > 1.15 * s.yardstick_cpu; };
    return has_yardstick(samples) &&
           5 * std::ranges::count_if(samples, waited) <= std::ssize(samples);
}

// A single sighting may be of a process that had just ended.
bool always_slept(const Samples& samples) {
    return std::ranges::all_of(samples, [](const Sample& s) { return s.asleep > 0; });
}

// Turns the runs of two races into times that can be compared. A run is work, which takes longer
// on a slow machine, and a wait, which counts if it is the program's own and not one for a core.
class Scale {
public:
    Scale(const Samples& before, const Samples& after)
        : yardstick_(has_yardstick(before) && has_yardstick(after)
                         ? median_of(before, &Sample::yardstick_cpu)
                         : 0),
          cores_were_free_(had_free_core(before) && had_free_core(after)),
          sleeps_(always_slept(before) || always_slept(after)) {}

    // What the yardstick's runs are scaled to; 0 if one of the races had none.
    [[nodiscard]] double yardstick() const { return yardstick_; }

    [[nodiscard]] std::vector<double> logs_of(const Samples& samples) const {
        std::vector<double> logs;
        logs.reserve(samples.size());
        for (const Sample& sample : samples)
            logs.push_back(std::log(std::max(work_in(sample) + wait_in(sample), 1e-6)));
        return logs;
    }

private:
    // Threads that run side by side use more CPU time than the clock shows.
    [[nodiscard]] double work_in(const Sample& sample) const {
        const double by_clock = std::min(sample.cpu, sample.wall);
        if (yardstick_ == 0) return by_clock;
        return (cores_were_free_ ? by_clock : sample.cpu) * yardstick_ / sample.yardstick_cpu;
    }

    [[nodiscard]] double wait_in(const Sample& sample) const {
        constexpr double between_checks = 0.01;  // of the launcher, in which sleep goes unseen
        const double wait = std::max(0.0, sample.wall - sample.cpu);
        if (cores_were_free_) return wait;
        return sleeps_ ? std::min(wait, sample.asleep + between_checks) : 0;
    }

    double yardstick_;
    bool cores_were_free_;
    bool sleeps_;
};

// The mean of the middle values, and its squared standard error: one wild run moves neither.
std::pair<double, double> centre_of(std::vector<double> logs) {
    if (logs.size() == 1) return {logs[0], lone_scatter * lone_scatter};
    std::ranges::sort(logs);
    const std::size_t cut = (logs.size() + 1) / 5;
    const auto count = static_cast<double>(logs.size());
    const auto kept = static_cast<double>(logs.size() - 2 * cut);
    double mean = 0;
    for (std::size_t i = cut; i + cut < logs.size(); ++i) mean += logs[i] / kept;
    double squares = 0;
    for (const double value : logs)
        squares += std::pow(std::clamp(value, logs[cut], logs[logs.size() - 1 - cut]) - mean, 2);
    const double variance = (squares * count / kept + usual_scatter * usual_scatter) / kept;
    return {mean, variance / count};
}

}  // namespace

Estimate estimate_shift(const Samples& before, const Samples& after) {
    const Scale scale(before, after);
    const auto [old_centre, old_variance] = centre_of(scale.logs_of(before));
    const auto [new_centre, new_variance] = centre_of(scale.logs_of(after));
    Estimate estimate{new_centre - old_centre, std::sqrt(old_variance + new_variance),
                      std::log1p(bias_seconds / std::exp(old_centre))};
    if (scale.yardstick() > 0) {
        const double drift = std::log(median_of(after, &Sample::yardstick_cpu) / scale.yardstick());
        estimate.bias += least_bias + bias_per_drift * std::abs(drift);
    } else {
        estimate.bias += bias_without_yardstick;
        // The old times may hold waits for a core, so a gain has to show on the clock too.
        const double by_clock = std::log(median_of(after, &Sample::wall)) - old_centre;
        estimate.shift = std::max(estimate.shift, std::min(by_clock, 0.0));
    }
    return estimate;
}

Estimate mean_of(std::span<const Estimate> lakes) {
    const auto count = static_cast<double>(lakes.size());
    Estimate mean;
    for (const Estimate& lake : lakes) {
        mean.shift += lake.shift / count;
        mean.error = std::hypot(mean.error, lake.error / count);
        mean.bias += lake.bias / count;
    }
    return mean;
}

Change judge_change(const Estimate& estimate, std::size_t judged_together) {
    // A normal error is above z with a chance of less than exp(-z * z / 2) / 2.
    const double z = std::sqrt(2 * std::log(static_cast<double>(judged_together) / false_alarms));
    const double noise = std::hypot(estimate.bias, z * estimate.error);
    Change change{std::exp(estimate.shift), std::exp(noise)};
    if (std::abs(estimate.shift) > noise)
        change.trend = estimate.shift > 0 ? Trend::slower : Trend::faster;
    return change;
}

}  // namespace swanlake

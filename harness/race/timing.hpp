#pragma once

#include <algorithm>
#include <array>
#include <functional>
#include <string>
#include <utility>
#include <vector>

#include "lake/lake.hpp"
#include "lake/verdict.hpp"

namespace swanlake {

// One run of a whole process, in seconds.
struct Sample {
    double wall = 0;
    double cpu = 0;
    double asleep = 0;  // as far as the launcher's checks saw
    // The run of the yardstick just after it, if there was one.
    double yardstick_wall = 0;
    double yardstick_cpu = 0;

    // Without waits for a core, which add more to long runs than to short ones.
    [[nodiscard]] double own_time() const { return std::max(std::min(wall, cpu + asleep), 1e-6); }
};
using Samples = std::vector<Sample>;

// The lists in which `compare --json` stores them.
inline constexpr std::array<std::pair<const char*, double Sample::*>, 5> sample_keys{
    {{"samples", &Sample::wall},
     {"cpu_samples", &Sample::cpu},
     {"asleep_samples", &Sample::asleep},
     {"yardstick_samples", &Sample::yardstick_wall},
     {"yardstick_cpu_samples", &Sample::yardstick_cpu}}};

// Of at least one item.
template <class Items, class Measure = std::identity>
[[nodiscard]] double median_of(const Items& items, Measure measure = {}) {
    std::vector<double> values;
    values.reserve(items.size());
    for (const auto& item : items) values.push_back(std::invoke(measure, item));
    std::ranges::sort(values);
    return (values[(values.size() - 1) / 2] + values[values.size() / 2]) / 2;
}

// One entrant on one lake. Times are wall-clock, and only for AC.
struct Timing {
    Verdict verdict = Verdict::AC;
    double median = 0;
    double least = 0;
    double most = 0;
    double memory_mb = 0;
    double ratio = 0;           // to the lake's fastest
    bool within_noise = false;  // its range of times overlaps that of the fastest, which it is not
    bool hung_once = false;
    bool dropped_out = false;  // not run, for the verdict that it got on a smaller lake
    Samples samples = {};
};

struct RacedLake {
    std::string name;
    Size size = {};
    std::string checksum = {};  // the CRC-32 of its text
    Day answer = 0;
};

}  // namespace swanlake

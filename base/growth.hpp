#pragma once

#include <optional>
#include <vector>

namespace swanlake {

struct TimeAt {
    double size;  // in cells, days or whatever grows
    double time;
};

// time = start_up + work * size ^ exponent
struct Growth {
    double start_up = 0;
    std::optional<double> exponent = {};  // none if too few sizes stand clear of the start-up
};

// The smallest size comes first.
[[nodiscard]] Growth fit_power_law(std::vector<TimeAt> points);

}  // namespace swanlake

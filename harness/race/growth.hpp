#pragma once

#include <optional>
#include <string>
#include <vector>

#include "harness/cases/case.hpp"
#include "harness/race/timing.hpp"

// How an entrant's time grows with the cells of one family's lakes.
namespace swanlake {

// Up to twelve lakes, smallest first. Each has sides √2 times those of the one before.
[[nodiscard]] std::vector<Case> growing_lakes(const std::string& family, int largest_side);

// So small that a run on it is all start-up.
[[nodiscard]] Case least_lake(const std::string& family);

struct Growth {
    double start_up = 0;  // seconds; 0 if it passed no lake
    // Of time less start-up, in the cells. None if too few sizes stand clear of the start-up.
    std::optional<double> exponent = {};
};

struct Measured {
    int cells;
    Samples samples;
};

// From the lakes that an entrant passed, smallest first.
[[nodiscard]] Growth fit_growth(const std::vector<Measured>& sizes);

}  // namespace swanlake

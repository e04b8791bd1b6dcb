#pragma once

#include <optional>
#include <string>
#include <vector>

#include "harness/base/parallel.hpp"
#include "harness/cases/case.hpp"
#include "harness/race/comparison.hpp"
#include "harness/race/growth.hpp"
#include "harness/race/provenance.hpp"
#include "harness/toolchain/program.hpp"
#include "solvers/entrant.hpp"

namespace swanlake {

// One entrant on all lakes.
struct Standing {
    std::size_t raced = 0;
    std::size_t passed = 0;
    double mean_ratio = 0;  // geometric, over the lakes passed
    std::size_t worst_lake = 0;
    double memory_mb = 0;
    double time_limit = 0;  // with its language's allowance
    Growth growth = {};     // in a race over sizes
};

struct Race {
    std::vector<std::string> entrants;
    std::vector<RacedLake> lakes;
    std::vector<std::vector<Timing>> timings;  // by lake, then entrant
    std::vector<Standing> standings;
    int runs = 0;
    // Other than the TLE that a solver which rescans daily is known for, or dropping out.
    bool has_failure = false;
    Provenance provenance;

    struct Scale {
        std::string family;
        RacedLake least_lake;
        std::vector<Timing> on_least_lake;  // by entrant
    };
    std::optional<Scale> scale;
    std::optional<Comparison> comparison;
};

struct RaceOptions {
    std::vector<Program> programs;
    std::vector<Entrant> built_in;
    std::vector<Case> lakes;           // if none, one of each family at full size
    std::optional<std::string> scale;  // a family to race over sizes, in place of `lakes`
    int largest_side = judge_side_limit;
    Limits limits;
    int runs = 5;
    bool with_yardstick = false;  // for a race that will be a baseline, or has one
    std::optional<Baseline> baseline;
};

// One process at a time. Each lake gets a warm-up, then rounds in which the entrants take turns.
[[nodiscard]] Race race(RaceOptions options, Progress progress = {});

// Fills in `ratio` and `within_noise`.
void rank(std::vector<Timing>& on_one_lake);

}  // namespace swanlake

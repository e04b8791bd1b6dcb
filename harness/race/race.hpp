#pragma once

#include <string>
#include <vector>

#include "harness/base/parallel.hpp"
#include "harness/cases/case.hpp"
#include "harness/toolchain/program.hpp"
#include "solvers/entrant.hpp"

namespace swanlake {

// One entrant on one lake. Times are wall-clock, of the whole process, and only for AC.
struct Timing {
    Verdict verdict = Verdict::AC;
    double median = 0;
    double least = 0;
    double most = 0;
    double memory_mb = 0;
    double ratio = 0;           // to the lake's fastest
    bool within_noise = false;  // its range of times overlaps that of the fastest, which it is not
    bool hung_once = false;
};

// One entrant on all lakes.
struct Standing {
    std::size_t passed = 0;
    double mean_ratio = 0;  // geometric, over the lakes passed
    std::size_t worst_lake = 0;
    double memory_mb = 0;
};

struct Race {
    std::vector<std::string> entrants;
    std::vector<std::string> lakes;
    std::vector<std::vector<Timing>> timings;  // by lake, then entrant
    std::vector<Standing> standings;
    int runs = 0;
    bool has_failure = false;  // other than the TLE that a solver which rescans daily is known for
};

struct RaceOptions {
    std::vector<Program> programs;
    std::vector<Entrant> built_in;
    std::vector<Case> lakes;  // if none, one of each family at full size
    Limits limits;
    int runs = 5;
};

// One process at a time. On each lake: a warm-up, then rounds in which the entrants take turns.
[[nodiscard]] Race race(RaceOptions options, Progress progress = {});

// Fills in `ratio` and `within_noise`.
void rank(std::vector<Timing>& on_one_lake);

}  // namespace swanlake

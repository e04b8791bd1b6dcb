#pragma once

#include <string>
#include <vector>

#include "harness/base/files.hpp"
#include "harness/race/timing.hpp"

namespace swanlake {

// An earlier race, from the output of `compare --json` of any release.
struct Baseline {
    struct Result {
        std::string program;
        RacedLake lake;  // the first releases stored only its name
        Verdict verdict;
        Samples samples;  // for AC; from the first releases, the least, median and most time

        [[nodiscard]] bool is_of(const std::string& entrant) const;
        // A lake is known by its cells, whatever its name.
        [[nodiscard]] bool is_on(const RacedLake& other) const;
    };

    std::string path;
    std::string machine;  // empty if it does not say
    std::vector<Result> results;

    // Null if there is no such result.
    [[nodiscard]] const Result* find(const std::string& program, const RacedLake& lake) const;
};

[[nodiscard]] Baseline read_baseline(const fs::path& path);

}  // namespace swanlake

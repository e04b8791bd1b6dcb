#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "base/parallel.hpp"
#include "cases/loader.hpp"
#include "solvers/wrong/fault.hpp"

namespace swanlake {

struct CrosscheckOptions {
    std::vector<std::pair<std::string, LoadedTests>> files;  // by path, in place of generated lakes
    std::vector<Entrant> entrants;                           // every solver, if there are none
    FaultRunner run_fault = nullptr;                         // needed if one of them is a fault
    double seconds = 5;
    std::optional<std::uint64_t> count;  // in place of `seconds`
    std::optional<int> exhaustive_cells;
    std::uint64_t seed = 1;
    int jobs = 1;
    Shard shard;
};

// The lakes of one family, or of one size in an exhaustive run. The lists follow the entrants.
struct Tally {
    std::string group;
    std::uint64_t lakes = 0;
    Size largest;
    Day largest_answer = 0;
    std::vector<double> seconds;
    std::vector<std::uint64_t> skipped;
};

struct Disagreement {
    std::uint64_t index;
    Case found;
    Lake lake;  // shrunk, if the entrants differ among themselves
    bool entrants_differ = false;
    std::optional<Day> expected = {};                  // planted, or from the answer file
    std::vector<std::optional<Attempt>> answers = {};  // none where an entrant was skipped
    std::string detail = {};                           // why the solver `own` gave no answer
};

struct Crosscheck {
    std::vector<Entrant> entrants;
    std::vector<Tally> tallies;
    std::vector<Disagreement> disagreements;  // of every file; otherwise the first
    std::uint64_t lakes = 0;
    double seconds = 0;
    bool own_keeps_state = false;  // it failed on a lake that it solves in a fresh process
};

// A solver named "own" runs in processes of its own.
[[nodiscard]] Crosscheck crosscheck(const CrosscheckOptions& options);

// Lake `index` of a generated run. The families take turns; each round has a scale.
[[nodiscard]] Recipe crosscheck_recipe(std::uint64_t seed, std::uint64_t index);

}  // namespace swanlake

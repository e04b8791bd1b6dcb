#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "base/parallel.hpp"
#include "cases/loader.hpp"
#include "lake/lake.hpp"
#include "solvers/wrong/fault.hpp"

namespace swanlake {

struct CrosscheckOptions {
    std::vector<std::pair<std::string, LoadedTests>> files;  // by path, in place of generated lakes
    std::vector<SolverOrFault> solvers;                      // every solver, if there are none
    FaultRunner run_fault = nullptr;                         // needed if one of them is a fault
    std::function<OwnRunner()> new_own_runner;               // needed if one of them is "own"
    double seconds = 5;
    std::optional<std::uint64_t> count;  // in place of `seconds`
    std::optional<int> exhaustive_cells;
    std::uint64_t seed = 1;
    int jobs = 1;
    Shard shard;
};

// The lakes of one family, or of one size in an exhaustive run. The lists follow the solvers.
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
    Lake lake;  // shrunk, if the solvers differ among themselves
    bool solvers_differ = false;
    std::optional<Day> expected = {};                    // planted, or from the answer file
    std::vector<std::optional<SolverRun>> answers = {};  // none where a solver was skipped
    std::string detail = {};                             // why the solver `own` gave no answer
};

struct Crosscheck {
    std::vector<SolverOrFault> solvers;
    std::vector<Tally> tallies;
    std::vector<Disagreement> disagreements;  // of every file; otherwise the first
    std::uint64_t lakes = 0;
    double seconds = 0;
};

[[nodiscard]] Crosscheck crosscheck(const CrosscheckOptions& options);

// Drops rows and columns, freezes water and moves swans for as long as the lake `still_fails`,
// until no such step does or the CPU time is up. Each step lowers the cells, or else the water, or
// else the rows or the swans' coordinates, so it ends.
[[nodiscard]] Lake shrink(Lake lake, const std::function<bool(const Lake&)>& still_fails,
                          double seconds);

}  // namespace swanlake

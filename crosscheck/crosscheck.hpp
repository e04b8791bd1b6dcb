#pragma once

#include <sys/types.h>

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
    bool own_keeps_state = false;  // it failed on a lake that it solves in a fresh process
};

// A solver named "own" runs in processes of its own.
[[nodiscard]] Crosscheck crosscheck(const CrosscheckOptions& options);

// Drops rows and columns, freezes water and moves swans for as long as the lake `still_fails`,
// until no such step does or the time is up. Each step lowers the cells, or else the water, or
// else the swans' coordinates, so it ends.
[[nodiscard]] Lake shrink(Lake lake, const std::function<bool(const Lake&)>& still_fails,
                          double seconds);

// A user's solver in a forked process, so that it has its globals to itself, and its crash or hang
// is a result. What it prints is discarded. The process serves lake after lake until one goes
// wrong.
class IsolatedSolver {
public:
    explicit IsolatedSolver(Day (*solve)(const Lake&)) : solve_(solve) {}
    IsolatedSolver(const IsolatedSolver&) = delete;
    IsolatedSolver& operator=(const IsolatedSolver&) = delete;
    ~IsolatedSolver() { stop(); }

    // It gets `patience` seconds of CPU time, and ten more for each million cells.
    [[nodiscard]] SolverRun run(const Lake& lake, double patience);
    // Why the last run gave no answer; empty if it gave one.
    [[nodiscard]] const std::string& cause() const { return cause_; }

    // Whether the next lake will be the first of its process.
    [[nodiscard]] bool is_fresh() const { return child_ < 0; }
    // From now on, every lake is.
    void use_fresh_processes() {
        stop();
        always_fresh_ = true;
    }

private:
    void start();
    int stop();  // returns the wait status
    [[nodiscard]] std::optional<Verdict> wait_for_reply(double seconds, Size size) const;

    Day (*solve_)(const Lake&);
    pid_t child_ = -1;
    int socket_ = -1;
    bool always_fresh_ = false;
    std::string cause_;
};

}  // namespace swanlake

#pragma once

#include <sys/types.h>

#include <optional>
#include <string>

#include "solvers/wrong/fault.hpp"

namespace swanlake {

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
    [[nodiscard]] Attempt run(const Lake& lake, double patience);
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

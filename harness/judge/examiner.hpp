#pragma once

#include <atomic>
#include <deque>

#include "harness/judge/outcome.hpp"
#include "harness/toolchain/program.hpp"

namespace swanlake {

// Runs one program on lakes, from up to `jobs` threads.
class Examiner {
public:
    Examiner(Program program, int jobs)
        : program_(std::move(program)), runners_(program_.runs_alone ? 1 : jobs) {}

    [[nodiscard]] const Program& program() const { return program_; }
    [[nodiscard]] int jobs() const { return static_cast<int>(runners_.size()); }

    [[nodiscard]] Outcome run(const Lake& lake, Day expected, int worker = 0) const;

    // Like run(), but on a tiny lake it waits only a few times as long as such lakes have taken,
    // so that an endless loop costs little. Its TLE is a suspicion, for run() to confirm.
    [[nodiscard]] Outcome glance(const Lake& lake, Day expected, int worker = 0) const;

    static constexpr int tiny_cells = 900;

private:
    [[nodiscard]] Outcome run_for(double seconds, const Lake& lake, Day expected, int worker) const;

    Program program_;
    std::deque<Runner> runners_;
    mutable std::atomic<double> slowest_tiny_ = 0;
};

}  // namespace swanlake

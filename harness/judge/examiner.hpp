#pragma once

#include <atomic>
#include <deque>
#include <mutex>

#include "harness/cases/case.hpp"
#include "harness/judge/outcome.hpp"
#include "harness/toolchain/warm.hpp"

namespace swanlake {

// Runs one program on lakes, from up to `jobs` threads.
class Examiner {
public:
    Examiner(Program program, int jobs)
        : program_(std::move(program)), workers_(program_.runs_alone ? 1 : jobs) {}

    [[nodiscard]] const Program& program() const { return program_; }
    [[nodiscard]] int jobs() const { return static_cast<int>(workers_.size()); }

    // An ordinary run, as on a judge.
    [[nodiscard]] Outcome run(const Lake& lake, Day expected, int worker = 0) const;

    // Builds the server for warm runs now, and not during the first of them.
    void warm_up() const;

    // A small lake may pass by a warm run; a failure always comes from an ordinary one.
    [[nodiscard]] Outcome screen(const Lake& lake, Day expected, int worker = 0) const;

    // Warm if it can be, and on a tiny lake it waits only a few times as long as such lakes have
    // taken, so that an endless loop costs little. Its failure is a suspicion, for run() to
    // confirm.
    [[nodiscard]] Outcome glance(const Lake& lake, Day expected, int worker = 0) const;

    static constexpr int tiny_cells = 900;

private:
    struct Worker {
        Runner cold;
        std::optional<WarmRunner> warm;
    };

    [[nodiscard]] Outcome run_cold(double seconds, const Lake& lake, Day expected,
                                   int worker) const;
    [[nodiscard]] std::optional<Outcome> run_warm(double seconds, const Lake& lake, Day expected,
                                                  int worker) const;

    Program program_;
    mutable std::deque<Worker> workers_;
    mutable std::once_flag server_built_;
    mutable std::shared_ptr<const Scratch> server_;
    mutable std::atomic<bool> has_compared_ = false;  // a warm run with an ordinary one
    mutable std::atomic<bool> has_agreed_ = false;
    mutable std::atomic<bool> is_cold_ = false;     // for good, once a warm run has misled
    mutable std::atomic<double> slowest_cold_ = 0;  // on a tiny lake
    mutable std::atomic<double> slowest_warm_ = 0;
};

// One ordinary run on a lake that has its answer, under other limits than the program's own.
[[nodiscard]] Outcome run_under(Program program, const Case& lake, const Limits& limits);

}  // namespace swanlake

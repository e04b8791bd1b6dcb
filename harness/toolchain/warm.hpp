#pragma once

#include "harness/toolchain/program.hpp"

// Small lakes go through a runtime that has already started. One of the servers in servers/ stays
// alive in a run's folder, and runs the program afresh for each byte on .warm/requests. It writes
// '0' to .warm/replies when it is ready, then '0' or '1' (a crash) after each run.
//
// A warm run differs from a real one in small ways, so it finds suspects and never gives a verdict.
namespace swanlake {

// The server for a program's language, built. Null if the program has to run cold.
[[nodiscard]] std::shared_ptr<const Scratch> build_server(const Program& program);

class WarmRunner {
public:
    WarmRunner(const Program& program, const Scratch& server);
    WarmRunner(const WarmRunner&) = delete;
    WarmRunner& operator=(const WarmRunner&) = delete;
    ~WarmRunner();

    // Changes one of the files that the program was built with, for the runs that follow.
    void replace(const std::string& name, std::string_view bytes) const;

    // Its time is by the clock. Nothing if the server has failed. After that, or after a run that
    // was stopped, this runner is of no more use.
    [[nodiscard]] std::optional<Execution> run(std::string_view input, double seconds);

private:
    // What the server replies, or 0 if it ends or the time runs out first.
    [[nodiscard]] char reply_within(double seconds) const;
    void remove_what_the_run_left() const;

    RunFolder folder_;
    std::vector<fs::path> own_files_;  // sorted
    Runner runner_;
    int requests_ = -1;
    int replies_ = -1;
    bool is_ready_ = false;
};

}  // namespace swanlake

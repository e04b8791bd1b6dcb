#pragma once

#include <sys/types.h>

#include <string>
#include <string_view>
#include <vector>

#include "harness/base/interrupt.hpp"
#include "harness/process/protocol.hpp"
#include "lake/verdict.hpp"

namespace swanlake {

// Arguments reach the program as they are, never through a shell.
struct Command {
    std::vector<std::string> arguments;
    std::string folder = {};                    // its working folder; ours if empty
    std::vector<std::string> environment = {};  // each NAME=value, on top of ours
    int core = launch::any_core;                // to which it is held
    bool tells_core = false;                    // on which it ended, at a small cost
};

using Execution = launch::Reply;

// The stack that a run gets: less than the limits promise, if our own hard limit is lower.
[[nodiscard]] int stack_mb_granted(const Limits& limits);

// Runs one program at a time under limits; launcher.hpp says how.
class Runner {
public:
    Runner();
    Runner(const Runner&) = delete;
    Runner& operator=(const Runner&) = delete;
    ~Runner();

    // Time is CPU time. A program that has slept for about three times the limit is stopped too;
    // waiting for a core is not sleep.
    [[nodiscard]] Execution run(const Command& command, std::string_view input,
                                const Limits& limits) const;

    // The parts of run(), for a program that stays alive until this Runner goes. Its standard input
    // can be filled again while it runs.
    void set_input(std::string_view input) const;
    void start(const Command& command, const Limits& limits, int check_every_ms) const;
    // Whether the descriptor can be read before the program ends or the time is up.
    [[nodiscard]] bool wait_for(int descriptor, double seconds) const;

    // Whether the last run read any of its input, by whatever name.
    [[nodiscard]] bool input_was_read() const;

private:
    InterruptGuard guard_;
    int socket_ = -1;
    int input_ = -1;
    pid_t launcher_ = -1;
};

}  // namespace swanlake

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
};

using Execution = launch::Reply;

// Runs one program at a time under limits; launcher.hpp says how.
class Runner {
public:
    Runner();
    Runner(const Runner&) = delete;
    Runner& operator=(const Runner&) = delete;
    ~Runner();

    // Time is CPU time. A program that only waits is stopped at about three times the limit.
    [[nodiscard]] Execution run(const Command& command, std::string_view input,
                                const Limits& limits) const;

private:
    InterruptGuard guard_;
    int socket_ = -1;
    int input_ = -1;
    pid_t launcher_ = -1;
};

}  // namespace swanlake

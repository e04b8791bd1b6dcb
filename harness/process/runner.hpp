#pragma once

#include <sys/types.h>

#include <optional>
#include <string>
#include <vector>

#include "base/parallel.hpp"
#include "harness/process/protocol.hpp"
#include "lake/verdict.hpp"

// Three processes take part in a run:
//
//   swanlake   writes the input to a file in memory, sends a request, and waits for the reply.
//   launcher   a small static program, one for each worker thread. A child's peak memory
//              starts at its parent's size, so the parent has to be small. It starts the program,
//              drains its output, watches its limits, and as subreaper ends all that it leaves.
//   program    in a session of its own.
//
// When swanlake ends, however it ends, the socket closes and the launcher kills the program.
// This keeps honest programs in bounds. It is not a sandbox.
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

// One of the small programs that are installed beside this one.
[[nodiscard]] std::string helper_program(std::string_view name);

// The stack that a run gets: less than the limits promise, if our own hard limit is lower.
[[nodiscard]] int stack_mb_granted(const Limits& limits);

// Runs one program at a time under limits.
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

struct FileAccess {
    std::string path;  // as the program spelled it
    bool writes = false;
    bool missing = false;
};

// The same command, with a log of the files that it asks for, in whatever language it is written.
[[nodiscard]] Command traced(Command command, const std::string& log);

// Nothing if this system bars ptrace; the command has then run as usual.
[[nodiscard]] std::optional<std::vector<FileAccess>> read_trace(const std::string& log);

}  // namespace swanlake

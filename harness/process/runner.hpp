#pragma once

#include <sys/types.h>

#include "base/parallel.hpp"
#include "harness/process/confinement.hpp"
#include "harness/process/protocol.hpp"
#include "lake/verdict.hpp"

// Three processes take part in a run:
//
//   swanlake   writes the input to a file in memory, sends a request, and waits for the reply.
//   launcher   a small static program, one for each worker thread. A child's peak memory
//              starts at its parent's size, so the parent has to be small. It starts the program,
//              drains its output, watches its limits, and as subreaper ends all that it leaves.
//   program    in a session of its own, and in the sandbox unless it is trusted.
//
// When swanlake ends, however it ends, the socket closes and the launcher kills the program.
namespace swanlake {

// Arguments reach the program as they are, never through a shell.
struct Command {
    Strings arguments;         // the first is a path
    Strings environment = {};  // each NAME=value
    Strings readable = {};     // beside the system
    Strings writable = {};
    std::string folder = {};       // its working folder; ours if empty
    int room = 1;                  // times the caps on files and processes
    bool is_trusted = false;       // so it has the user's rights and environment, and no caps
    bool fixes_addresses = false;  // older sanitizers hang where they are very random
    int core = launch::any_core;   // to which it is held
    bool tells_core = false;       // on which it ended, at a small cost
    int landlock_abi = swanlake::landlock_abi();

    // Makes it the working folder, the TMPDIR and the first place for writing.
    void move_to(const fs::path& own_folder);
};

using Execution = launch::Reply;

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
    // Whether the descriptor can be read before the program ends. Nothing if it has worked for so
    // many seconds first.
    [[nodiscard]] std::optional<bool> wait_for(int descriptor, double seconds) const;

    // Whether the last run read any of its input, by whatever name.
    [[nodiscard]] bool input_was_read() const;

private:
    struct Launcher {
        pid_t id = -1;
        int socket = -1;
    };

    [[nodiscard]] Launcher new_launcher() const;

    InterruptGuard guard_;
    int input_ = -1;
    // One that has confined a command cannot start a free one. Each starts when it is needed.
    mutable Launcher free_, confining_;
    mutable Launcher last_;
};

}  // namespace swanlake

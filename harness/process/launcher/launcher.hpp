#pragma once

#include <sys/types.h>

// The descendants of this process, which is their subreaper, as /proc shows them.
namespace swanlake::launch {

struct Usage {
    double cpu_seconds = 0;
    double memory_mb = 0;   // what processes share counts once
    bool runnable = false;  // a thread runs, or waits for a core
};

[[nodiscard]] Usage usage_of_descendants(pid_t program);

// For one that has not been reaped yet.
[[nodiscard]] int last_core_of(pid_t process);

// Adds the time and peak memory of each child that has ended. Returns whether any is left, and
// sets `status` if `program` was among them.
bool reap_children(pid_t program, int& status, Usage& usage);

void kill_descendants();

// Runs a command and follows it with ptrace, to log which files it asks for.
[[noreturn]] void trace(const char* log, char* const* command);

}  // namespace swanlake::launch

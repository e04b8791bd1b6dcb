#pragma once

#include <sys/types.h>

// The descendants of this process, which is their subreaper, as /proc shows them.
namespace swanlake::launch {

struct Usage {
    double cpu_seconds = 0;
    double memory_mb = 0;
};

[[nodiscard]] Usage usage_of_descendants();

// Adds the time and peak memory of each child that has ended. Returns whether any is left, and
// sets `status` if `program` was among them.
bool reap_children(pid_t program, int& status, Usage& usage);

void kill_descendants();

}  // namespace swanlake::launch

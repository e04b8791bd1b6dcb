#pragma once

#include <sys/types.h>

#include <cstdint>

// The descendants of this process, which is their subreaper, as /proc shows them.
namespace swanlake::launch {

struct Usage {
    double cpu_seconds = 0;
    double memory_mb = 0;   // what processes share counts once
    bool runnable = false;  // a thread runs, or waits for a core
    double processes = 0;   // a thread counts as a part of one
};

// It looks no further once there are over `most` processes.
[[nodiscard]] Usage usage_of_descendants(pid_t program, double most);

// On the disk. Files with another name elsewhere are the program's own, and do not count.
[[nodiscard]] std::uint64_t bytes_in(const char* folder);

// Adds the time and peak memory of each child that has ended. Returns whether any is left, and
// sets `status` if `program` was among them.
bool reap_children(pid_t program, int& status, Usage& usage);

void kill_descendants();

}  // namespace swanlake::launch

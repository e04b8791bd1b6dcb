#pragma once

#include <sys/types.h>

#include <cmath>
#include <filesystem>
#include <string>
#include <vector>

// Processes as /proc shows them. They come and go while it is read, so a missing file is no error.
namespace swanlake {

struct Process {
    pid_t id;
    bool borrows_memory = false;  // from a parent that waits in vfork
    bool runnable = false;
    int threads = 0;

    [[nodiscard]] std::filesystem::path folder() const { return "/proc/" + std::to_string(id); }
};

// It looks no further once there are over `most`. One may be `known`, since some kernels list no
// children.
[[nodiscard]] std::vector<Process> descendants_of(pid_t root, pid_t known = 0,
                                                  double most = INFINITY);

// Those of proc(5)'s stat, from the one after the name.
[[nodiscard]] std::vector<std::string> stat_fields(const std::filesystem::path& folder);

// With that of the children that it has waited for.
[[nodiscard]] double cpu_seconds_in(const std::vector<std::string>& fields);

}  // namespace swanlake

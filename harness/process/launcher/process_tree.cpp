#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <filesystem>
#include <fstream>
#include <string>
#include <vector>

#include "base/processes.hpp"
#include "harness/process/launcher/launcher.hpp"
#include "harness/process/protocol.hpp"

namespace swanlake::launch {
namespace {

namespace fs = std::filesystem;

constexpr int resident_pages_field = 21;  // of stat_fields()

// A page that n processes share counts as an nth in each.
double share_of_memory_mb(const Process& process) {
    std::ifstream file(process.folder() / "smaps_rollup");
    double kilobytes = 0;
    for (std::string word; file >> word;) {
        if (word == "Pss:") file >> kilobytes;
    }
    return kilobytes / 1024;
}

}  // namespace

Usage usage_of_descendants(pid_t program, double most) {
    Usage usage;
    double largest_mb = 0;
    const std::vector<Process> all = descendants_of(getpid(), program, most);
    for (const Process& process : all) {
        const std::vector<std::string> fields = stat_fields(process.folder());
        usage.runnable |= process.runnable;
        usage.processes += std::max(1.0, 1.0 * process.threads / threads_to_a_process);
        usage.cpu_seconds += cpu_seconds_in(fields);
        largest_mb = std::max(largest_mb,
                              std::stod(fields[resident_pages_field]) * getpagesize() / (1 << 20));
        if (all.size() > 1 && !process.borrows_memory)
            usage.memory_mb += share_of_memory_mb(process);
    }
    usage.memory_mb = std::max(usage.memory_mb, largest_mb);
    return usage;
}

std::uint64_t bytes_in(const char* folder) {
    constexpr std::uint64_t block = 4096;
    std::uint64_t bytes = 0;
    std::error_code gone;
    for (fs::recursive_directory_iterator
             entry(folder, fs::directory_options::skip_permission_denied, gone),
         end;
         entry != end; entry.increment(gone)) {
        struct stat status{};
        lstat(entry->path().c_str(), &status);
        bytes += block + (status.st_nlink == 1 ? status.st_size : 0);
    }
    return bytes;
}

bool reap_children(pid_t program, int& status, Usage& usage) {
    const auto seconds = [](timeval time) {
        return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_usec) / 1e6;
    };
    while (true) {
        rusage used{};
        int child_status = 0;
        const pid_t child = wait4(-1, &child_status, WNOHANG, &used);
        if (child <= 0) return child == 0;
        if (child == program) status = child_status;
        usage.cpu_seconds += seconds(used.ru_utime) + seconds(used.ru_stime);
        usage.memory_mb = std::max(usage.memory_mb, static_cast<double>(used.ru_maxrss) / 1024);
    }
}

void kill_descendants() {
    for (const Process& process : descendants_of(getpid())) kill(process.id, SIGKILL);
}

}  // namespace swanlake::launch

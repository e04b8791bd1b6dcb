#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <cmath>
#include <csignal>
#include <filesystem>
#include <fstream>
#include <iterator>
#include <sstream>
#include <string>
#include <vector>

#include "harness/process/launcher/launcher.hpp"
#include "harness/process/protocol.hpp"

namespace swanlake::launch {
namespace {

namespace fs = std::filesystem;

// Fields of proc(5)'s stat, counted from the one after the name.
constexpr int state_field = 0;
constexpr int first_time_field = 11;
constexpr int resident_pages_field = 21;
constexpr int core_field = 36;

struct Process {
    pid_t id;
    bool borrows_memory = false;  // from a parent that waits in vfork
    bool runnable = false;
    int threads = 0;

    [[nodiscard]] fs::path folder() const { return "/proc/" + std::to_string(id); }
};

// Processes come and go while this reads, so a missing file is no error.
std::vector<std::string> stat_fields(const fs::path& folder) {
    std::string line;
    std::getline(std::ifstream(folder / "stat"), line, '\0');
    std::istringstream words(line.substr(line.rfind(')') + 1));
    std::vector<std::string> fields(std::istream_iterator<std::string>(words), {});
    fields.resize(core_field + 1, "0");
    return fields;
}

// The `known` process is named since some kernels list no children.
std::vector<Process> descendants(pid_t known = 0, double most = INFINITY) {
    std::vector<Process> found{{getpid()}};
    if (known != 0) found.push_back({known});
    for (std::size_t i = 0; i < found.size() && static_cast<double>(found.size()) < most + 2; ++i) {
        std::error_code gone;
        for (fs::directory_iterator thread(found[i].folder() / "task", gone), end; thread != end;
             thread.increment(gone)) {
            const std::string state = stat_fields(*thread)[state_field];
            found[i].runnable |= state == "R";
            ++found[i].threads;
            std::ifstream children(thread->path() / "children");
            for (pid_t child = 0; children >> child;) {
                if (child != known) found.push_back({child, state == "D"});
            }
        }
    }
    return {found.begin() + 1, found.end()};
}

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
    const std::vector<Process> all = descendants(program, most);
    for (const Process& process : all) {
        const std::vector<std::string> fields = stat_fields(process.folder());
        usage.runnable |= process.runnable;
        usage.processes += std::max(1.0, 1.0 * process.threads / threads_to_a_process);
        for (int i = 0; i < 4; ++i)
            usage.cpu_seconds +=
                std::stod(fields[first_time_field + i]) / static_cast<double>(sysconf(_SC_CLK_TCK));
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

int last_core_of(pid_t process) {
    return std::stoi(stat_fields(Process{process}.folder())[core_field]);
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
    for (const Process& process : descendants()) kill(process.id, SIGKILL);
}

}  // namespace swanlake::launch

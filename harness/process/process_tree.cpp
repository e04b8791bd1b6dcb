#include "harness/process/process_tree.hpp"

#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <filesystem>
#include <fstream>
#include <string>
#include <vector>

#include "harness/base/text.hpp"

namespace swanlake::launch {
namespace {

namespace fs = std::filesystem;

// Processes come and go while this reads, so a missing file is no error.
std::vector<pid_t> descendants() {
    std::vector<pid_t> found{getpid()};
    for (std::size_t i = 0; i < found.size(); ++i) {
        std::error_code gone;
        for (fs::directory_iterator thread("/proc/" + std::to_string(found[i]) + "/task", gone),
             end;
             thread != end; thread.increment(gone)) {
            std::ifstream children(thread->path() / "children");
            for (pid_t child = 0; children >> child;) found.push_back(child);
        }
    }
    return {found.begin() + 1, found.end()};
}

}  // namespace

Usage usage_of_descendants() {
    // Fields of proc(5)'s stat, counted from the one after the name.
    constexpr int first_time_field = 11;
    constexpr int resident_pages_field = 21;
    Usage usage;
    for (const pid_t pid : descendants()) {
        std::string line;
        std::getline(std::ifstream("/proc/" + std::to_string(pid) + "/stat"), line, '\0');
        const std::vector<std::string> fields = split_words(line.substr(line.rfind(')') + 1));
        if (fields.size() <= resident_pages_field) continue;
        for (int i = 0; i < 4; ++i)
            usage.cpu_seconds +=
                std::stod(fields[first_time_field + i]) / static_cast<double>(sysconf(_SC_CLK_TCK));
        usage.memory_mb += std::stod(fields[resident_pages_field]) * getpagesize() / (1 << 20);
    }
    return usage;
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
    for (const pid_t pid : descendants()) kill(pid, SIGKILL);
}

}  // namespace swanlake::launch

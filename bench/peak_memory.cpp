#include "bench/peak_memory.hpp"

#include <malloc.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <stdexcept>

namespace swanlake::bench {
namespace {

long resident_kb_of(const std::function<void()>& work) {
    const pid_t child = fork();
    if (child == 0) {
        work();
        _exit(0);
    }
    rusage used{};
    int status = 0;
    if (child < 0 || wait4(child, &status, 0, &used) < 0 || status != 0)
        throw std::runtime_error("the measured process failed");
    return used.ru_maxrss;
}

}  // namespace

double peak_bytes(const std::function<void()>& work) {
    malloc_trim(0);  // or the child would reuse pages that are already counted
    const long idle = resident_kb_of([] {});
    return 1024.0 * static_cast<double>(resident_kb_of(work) - idle);
}

}  // namespace swanlake::bench

#include <fcntl.h>
#include <sys/ptrace.h>
#include <sys/syscall.h>
#include <sys/uio.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <climits>
#include <csignal>
#include <cstdint>
#include <map>

#include "harness/process/launcher/launcher.hpp"

namespace swanlake::launch {
namespace {

// A system call that takes a path, and which of its arguments hold the path and the open flags.
struct PathCall {
    std::uint64_t number;
    int path;
    int flags = -1;
};

constexpr auto path_calls = std::to_array<PathCall>({
    {SYS_openat, 1, 2},
    {SYS_newfstatat, 1},
    {SYS_statx, 1},
    {SYS_faccessat, 1},
#ifdef SYS_open
    {SYS_open, 0, 1},
    {SYS_stat, 0},
    {SYS_access, 0},
#endif
});

std::string string_at(pid_t thread, std::uint64_t address) {
    std::string text;
    while (text.size() < PATH_MAX && text.find('\0') == std::string::npos) {
        const long word = ptrace(PTRACE_PEEKDATA, thread, address + text.size(), nullptr);
        text.append(reinterpret_cast<const char*>(&word), sizeof word);
    }
    return text.substr(0, text.find('\0'));
}

// A record is 'r' or 'w', then '-' if the file was missing or '+', then the path and a NUL.
void record_call(pid_t thread, std::string& pending, int log) {
    __ptrace_syscall_info info{};
    if (ptrace(PTRACE_GET_SYSCALL_INFO, thread, sizeof info, &info) <= 0) return;
    if (info.op == PTRACE_SYSCALL_INFO_ENTRY) {
        const auto* const call = std::ranges::find(path_calls, info.entry.nr, &PathCall::number);
        if (call == path_calls.end()) return pending.clear();
        const bool writes = call->flags >= 0 && (info.entry.args[call->flags] & O_CREAT) != 0;
        pending = (writes ? "w+" : "r+") + string_at(thread, info.entry.args[call->path]);
    } else if (pending.size() > 2) {
        if (info.exit.rval == -ENOENT) pending[1] = '-';
        if (write(log, pending.c_str(), pending.size() + 1) < 0) pending.clear();
    }
}

// Returns the wait status of `child`.
int follow(pid_t child, int log) {
    std::map<pid_t, std::string> pending;
    int status = 0;
    for (pid_t thread = 0; (thread = waitpid(-1, &status, __WALL)) > 0;) {
        if (!WIFSTOPPED(status) && thread == child) break;
        if (!WIFSTOPPED(status)) continue;
        const long signal = WSTOPSIG(status);
        const bool at_call = signal == (SIGTRAP | 0x80);
        if (at_call) record_call(thread, pending[thread], log);
        const bool is_ours = at_call || signal == SIGSTOP || status >> 16 != 0;
        ptrace(PTRACE_SETOPTIONS, thread, nullptr,
               PTRACE_O_TRACESYSGOOD | PTRACE_O_TRACECLONE | PTRACE_O_TRACEFORK |
                   PTRACE_O_TRACEVFORK | PTRACE_O_TRACEEXEC);
        ptrace(PTRACE_SYSCALL, thread, nullptr, is_ours ? 0 : signal);
    }
    return status;
}

}  // namespace

void trace(const char* log, char* const* command) {
    const pid_t child = fork();
    if (child == 0) {
        if (ptrace(PTRACE_TRACEME, 0, nullptr, nullptr) == 0) raise(SIGSTOP);
        if (access("/", F_OK) == 0) execvp(command[0], command);
        _exit(EXIT_FAILURE);
    }
    const int status = follow(child, open(log, O_WRONLY | O_CREAT | O_TRUNC, 0600));
    _exit(child > 0 && WIFEXITED(status) ? WEXITSTATUS(status) : EXIT_FAILURE);
}

}  // namespace swanlake::launch

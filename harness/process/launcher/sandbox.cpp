#include "harness/process/launcher/sandbox.hpp"

#include <fcntl.h>
#include <linux/capability.h>
#include <linux/landlock.h>
#include <seccomp.h>
#include <sys/ioctl.h>
#include <sys/random.h>
#include <sys/socket.h>
#include <unistd.h>

#include <cerrno>
#include <filesystem>
#include <sstream>

namespace swanlake::launch {
namespace {

// Whatever is not here fails as unknown: sockets, io_uring, links, modes, owners, times and more.
constexpr const char* allowed_calls = R"(
    read readv pread64 preadv write writev pwrite64 pwritev lseek sendfile copy_file_range close
    close_range dup dup2 dup3 pipe pipe2 eventfd2 recvfrom sendto recvmsg sendmsg shutdown
    getsockname getsockopt poll ppoll select pselect6 epoll_create1 epoll_ctl epoll_wait epoll_pwait
    stat lstat fstat newfstatat statx statfs fstatfs access faccessat faccessat2 readlink readlinkat
    getdents64 getcwd chdir fchdir umask creat mkdir mkdirat rmdir unlink unlinkat rename renameat
    renameat2 ftruncate fsync fdatasync fadvise64 flock
    brk mmap munmap mremap mprotect madvise msync mincore membarrier
    clone fork vfork execve exit exit_group wait4 waitid pidfd_open futex set_robust_list rseq
    set_tid_address arch_prctl prctl personality ptrace sched_yield sched_getaffinity getcpu
    kill tgkill rt_sigaction rt_sigprocmask rt_sigreturn rt_sigsuspend rt_sigtimedwait sigaltstack
    restart_syscall pause alarm setitimer getitimer timer_create timer_settime timer_delete
    nanosleep clock_nanosleep clock_gettime clock_getres gettimeofday time times getrusage
    getpid getppid gettid getpgrp getuid geteuid getgid getegid getgroups getresuid getresgid
    getrlimit setrlimit getrandom uname sysinfo seccomp
    landlock_create_ruleset landlock_add_rule landlock_restrict_self)";

constexpr int abi_with_scopes = 6;

constexpr std::uint64_t file_rights =
    LANDLOCK_ACCESS_FS_EXECUTE | LANDLOCK_ACCESS_FS_READ_FILE | LANDLOCK_ACCESS_FS_WRITE_FILE;
constexpr std::uint64_t reading =
    LANDLOCK_ACCESS_FS_EXECUTE | LANDLOCK_ACCESS_FS_READ_FILE | LANDLOCK_ACCESS_FS_READ_DIR;

// Those of ABI 1, and from ABI 2 the right to move a file between folders.
std::uint64_t all_rights(int abi) { return (1U << (abi > 1 ? 14 : 13)) - 1; }

// Root keeps only its right to read, which Landlock still bounds.
bool drop_capabilities() {
    __user_cap_header_struct header{_LINUX_CAPABILITY_VERSION_3, 0};
    std::array<__user_cap_data_struct, 2> sets{};
    syscall(SYS_capget, &header, sets.data());
    const std::uint32_t kept = sets[0].permitted & CAP_TO_MASK(CAP_DAC_READ_SEARCH);
    sets = {{{kept, kept, 0}, {}}};
    return syscall(SYS_capset, &header, sets.data()) == 0;
}

bool load(scmp_filter_ctx filter) {
    const int failure = seccomp_load(filter);
    seccomp_release(filter);
    errno = -failure;
    return failure == 0;
}

// Where Landlock does not confine signals, the program may send them to itself alone.
bool filter_signals() {
    scmp_filter_ctx filter = seccomp_init(SCMP_ACT_ALLOW);
    const scmp_arg_cmp another{0, SCMP_CMP_NE, static_cast<scmp_datum_t>(getpid()), 0};
    for (const int call : {SCMP_SYS(kill), SCMP_SYS(tgkill)})
        seccomp_rule_add_array(filter, SCMP_ACT_ERRNO(EPERM), call, 1, &another);
    return load(filter);
}

}  // namespace

bool Sandbox::filter_system_calls() {
    if (getrandom(&key_, sizeof key_, 0) < 0) return false;
    scmp_filter_ctx filter = seccomp_init(SCMP_ACT_ERRNO(ENOSYS));
    std::istringstream names(allowed_calls);
    for (std::string name; names >> name;)
        seccomp_rule_add(filter, SCMP_ACT_ALLOW, seccomp_syscall_resolve_name(name.c_str()), 0);
    const auto allow = [&](int call, unsigned argument, scmp_datum_t value,
                           scmp_datum_t mask = UINT32_MAX) {
        const scmp_arg_cmp condition{argument, SCMP_CMP_MASKED_EQ, mask, value};
        seccomp_rule_add_array(filter, SCMP_ACT_ALLOW, call, 1, &condition);
    };
    allow(SCMP_SYS(setsid), 0, key_, UINT64_MAX);
    for (const int call : {SCMP_SYS(prlimit64), SCMP_SYS(sched_setaffinity)}) allow(call, 0, 0);
    allow(SCMP_SYS(fallocate), 1, 0);  // any other mode gets round the cap on a file's size
    // One of datagrams could send to any socket with a name.
    for (const int kind : {SOCK_STREAM, SOCK_SEQPACKET}) allow(SCMP_SYS(socketpair), 1, kind, 0xF);
    for (const int request : {FIONREAD, FIONBIO, FIOCLEX, FIONCLEX})
        allow(SCMP_SYS(ioctl), 1, request);
    for (const int request : {F_DUPFD, F_DUPFD_CLOEXEC, F_GETFD, F_SETFD, F_GETFL, F_SETFL})
        allow(SCMP_SYS(fcntl), 1, request);
    // O_TRUNC would empty a file that may only be read.
    for (const auto& [call, flags] : {std::pair(SCMP_SYS(open), 1U), {SCMP_SYS(openat), 2U}}) {
        allow(call, flags, 0, O_TRUNC);
        for (const int mode : {O_WRONLY, O_RDWR}) allow(call, flags, mode, O_ACCMODE);
    }
    closefrom(input_fd + 1);
    return drop_capabilities() && load(filter);
}

void Sandbox::grant(const std::string& path, std::uint64_t rights) const {
    landlock_path_beneath_attr rule{rights, open(path.c_str(), O_PATH | O_CLOEXEC)};
    const auto add = [&] {
        return syscall(SYS_landlock_add_rule, ruleset_, LANDLOCK_RULE_PATH_BENEATH, &rule, 0) == 0;
    };
    if (!add()) {  // it is no folder
        rule.allowed_access &= file_rights;
        add();
    }
    close(rule.parent_fd);
}

// Landlock has no rule that denies, so a folder above a hidden path is granted entry by entry.
void Sandbox::grant_all_but_hidden(const std::string& path) {
    const std::string start = path.ends_with('/') ? path : path + '/';
    const auto is_below = [&](const std::string& hidden) { return hidden.starts_with(start); };
    if (std::ranges::none_of(paths_.hidden, is_below)) return grant(path, reading);
    grant(path, LANDLOCK_ACCESS_FS_READ_DIR);
    std::error_code unreadable;
    for (const auto& entry : std::filesystem::directory_iterator(path, unreadable)) {
        if (entry.is_symlink() || std::ranges::count(paths_.hidden, entry.path().string()) > 0)
            continue;
        grant_all_but_hidden(entry.path());
        ++reuses_left_;
    }
}

// The rules of one run serve the next few too, since the folders of earlier runs are gone.
bool Sandbox::prepare(int landlock_abi, const Paths& paths) {
    abi_ = landlock_abi;
    if (key_ == 0 && !filter_system_calls()) return false;
    if (--reuses_left_ < 0 || paths.readable != paths_.readable || paths.hidden != paths_.hidden) {
        constexpr std::uint64_t sockets_and_signals = 3;
        const std::array<std::uint64_t, 3> handled{
            all_rights(abi_), 0, abi_ >= abi_with_scopes ? sockets_and_signals : 0};
        close(ruleset_);
        ruleset_ = static_cast<int>(
            syscall(SYS_landlock_create_ruleset, handled.data(), sizeof handled, 0));
        if (ruleset_ < 0) return false;
        paths_ = paths;
        reuses_left_ = 200;
        for (const std::string& path : paths.readable) grant_all_but_hidden(path);
        reuses_left_ /= 8;
        grant("/dev/null", file_rights);
    }
    // The filter has no call that makes a link, a device or a pipe with a name.
    for (const std::string& path : paths.writable) grant(path, all_rights(abi_));
    return true;
}

void Sandbox::start_session() const { syscall(SYS_setsid, key_); }

bool Sandbox::enter() const {
    grant("/proc/self", reading);
    return syscall(SYS_landlock_restrict_self, ruleset_, 0) == 0 &&
           (abi_ >= abi_with_scopes || filter_signals());
}

}  // namespace swanlake::launch

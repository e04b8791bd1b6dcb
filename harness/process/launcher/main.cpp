
#include <fcntl.h>
#include <poll.h>
#include <sched.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <cstring>
#include <span>
#include <utility>
#include <vector>

#include "base/parallel.hpp"
#include "harness/process/launcher/launcher.hpp"
#include "harness/process/protocol.hpp"

namespace swanlake::launch {
namespace {

class Pipe {
public:
    Pipe() {
        if (pipe2(ends_.data(), O_CLOEXEC) != 0) _exit(EXIT_FAILURE);
        fcntl(reader(), F_SETFL, O_NONBLOCK);
    }
    Pipe(const Pipe&) = delete;
    Pipe& operator=(const Pipe&) = delete;
    // The writing end stays open till now, so that poll() never spins on a closed pipe.
    ~Pipe() {
        for (const int end : ends_) close(end);
    }

    [[nodiscard]] int reader() const { return ends_[0]; }
    [[nodiscard]] int writer() const { return ends_[1]; }

private:
    std::array<int, 2> ends_{};
};

// One read.
bool drain(const Pipe& pipe, Capture& capture, bool tokens) {
    static std::array<char, 1 << 16> block;
    const ssize_t count = read(pipe.reader(), block.data(), block.size());
    if (count > 0) capture.add({block.data(), static_cast<std::size_t>(count)}, tokens);
    return count > 0;
}

// The settings, then whatever of our own environment they do not replace.
std::vector<char*> environment_with(std::span<char* const> settings) {
    std::vector<char*> all(settings.begin(), settings.end());
    for (char** entry = environ; *entry != nullptr; ++entry) {
        const auto replaces = [&](const char* setting) {
            return std::strncmp(setting, *entry, std::strcspn(setting, "=") + 1) == 0;
        };
        if (std::ranges::none_of(settings, replaces)) all.push_back(*entry);
    }
    all.push_back(nullptr);
    return all;
}

// By vfork, which halves the cost of a small run. The child shares our memory until it executes
// the program, so it makes only system calls, and can leave its errno in `error`.
[[gnu::noinline]] pid_t start_program(const Request& request, const std::vector<char*>& words,
                                      char* const* environment, int out, int err,
                                      volatile int& error) {
    cpu_set_t cores{};
    if (request.core != any_core) CPU_SET(request.core, &cores);
    // NOLINTBEGIN(bugprone-unsafe-functions, clang-analyzer-*fork): posix_spawn sets no limits
    const pid_t child = vfork();
    if (child < 0) error = errno;
    if (child != 0) return child;
    setsid();
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    if (request.core != any_core) sched_setaffinity(0, sizeof cores, &cores);
    rlimit limit{};
    getrlimit(RLIMIT_STACK, &limit);
    limit.rlim_cur = std::min(limit.rlim_max, static_cast<rlim_t>(request.stack_mb) << 20);
    setrlimit(RLIMIT_STACK, &limit);
    limit = {0, 0};
    setrlimit(RLIMIT_CORE, &limit);
    dup2(input_fd, STDIN_FILENO);
    dup2(out, STDOUT_FILENO);
    dup2(err, STDERR_FILENO);
    char* const* const arguments = &words[1 + request.settings];
    if (*words[0] == '\0' || chdir(words[0]) == 0) execvpe(arguments[0], arguments, environment);
    error = errno;
    _exit(EXIT_FAILURE);
    // NOLINTEND(bugprone-unsafe-functions, clang-analyzer-*fork)
}

Stopped limit_passed(const Request& request, const Reply& reply, const Usage& usage) {
    if (reply.out.total() > output_limit) return Stopped::output;
    if (usage.memory_mb > request.memory_mb) return Stopped::memory;
    if (usage.cpu_seconds > request.cpu_seconds) return Stopped::cpu_time;
    return reply.asleep_seconds > request.asleep_seconds ? Stopped::asleep : Stopped::no;
}

Reply run(const Request& request, const std::vector<char*>& words) {
    const int check_every_ms = request.check_every_ms;
    constexpr int still_running = -1;
    const Pipe out;
    const Pipe err;
    Reply reply;
    reply.wait_status = still_running;
    const Stopwatch watch;
    const std::vector<char*> environment = environment_with({&words[1], request.settings});
    const pid_t program = start_program(request, words, environment.data(), out.writer(),
                                        err.writer(), reply.start_error);
    if (program < 0) return reply;
    // Without pidfd_open, as before Linux 5.3, the end is seen at the next check.
    const auto ended = static_cast<int>(syscall(SYS_pidfd_open, program, 0));
    std::array<pollfd, 4> events{{{ended, POLLIN, 0},
                                  {out.reader(), POLLIN, 0},
                                  {err.reader(), POLLIN, 0},
                                  {socket_fd, POLLIN, 0}}};
    Usage reaped;
    Usage seen;
    double memory_before = 0;
    for (double last_check = 0;
         reply.wait_status == still_running && reply.stopped == Stopped::no;) {
        poll(events.data(), events.size(), check_every_ms);
        if (events[3].revents != 0) break;  // swanlake has gone
        if (events[1].revents != 0) drain(out, reply.out, true);
        if (events[2].revents != 0) drain(err, reply.err, false);
        if (request.tells_core && events[0].revents != 0) reply.last_core = last_core_of(program);
        reap_children(program, reply.wait_status, reaped);
        reply.wall_seconds = watch.seconds();
        if (reply.wall_seconds < last_check + check_every_ms / 1e3 ||
            reply.wait_status != still_running)
            continue;
        const Usage live = usage_of_descendants(program);
        // A check that comes late says little about all the time since the one before.
        if (!live.runnable) reply.asleep_seconds += std::min(reply.wall_seconds - last_check, 0.05);
        last_check = reply.wall_seconds;
        // Shares of memory shift while children come and go, so two checks in a row must agree.
        const double memory =
            std::min(live.memory_mb, std::exchange(memory_before, live.memory_mb));
        seen = {live.cpu_seconds + reaped.cpu_seconds, std::max(seen.memory_mb, memory)};
        reply.stopped = limit_passed(request, reply, seen);
    }
    if (reply.wait_status == still_running) kill(-program, SIGKILL);
    while (reap_children(program, reply.wait_status, reaped)) {
        kill_descendants();
        usleep(200);
    }
    if (ended >= 0) close(ended);
    while (drain(out, reply.out, true) || drain(err, reply.err, false)) {
    }
    reply.cpu_seconds = reaped.cpu_seconds;
    reply.memory_mb = std::max(reaped.memory_mb, seen.memory_mb);
    if (reply.stopped == Stopped::no)
        reply.stopped = limit_passed(request, reply, {reply.cpu_seconds, reply.memory_mb});
    return reply;
}

[[noreturn]] void serve() {
    prctl(PR_SET_CHILD_SUBREAPER, 1);
    for (const int signal : {SIGCHLD, SIGXFSZ}) std::signal(signal, SIG_DFL);
    for (const int descriptor : {socket_fd, input_fd}) fcntl(descriptor, F_SETFD, FD_CLOEXEC);
    std::vector<char> packet;
    for (ssize_t size = 0; (size = recv(socket_fd, nullptr, 0, MSG_PEEK | MSG_TRUNC)) > 0;) {
        packet.resize(size);
        recv(socket_fd, packet.data(), packet.size(), 0);
        Request request{};
        std::memcpy(&request, packet.data(), sizeof request);
        std::vector<char*> words;
        for (std::size_t at = sizeof request; at < packet.size();
             at += std::strlen(&packet[at]) + 1)
            words.push_back(&packet[at]);
        words.push_back(nullptr);
        const Reply reply = run(request, words);
        send(socket_fd, &reply, sizeof reply, MSG_NOSIGNAL);
    }
    _exit(EXIT_SUCCESS);
}

}  // namespace
}  // namespace swanlake::launch

// With no arguments it is the launcher, and with a log's name and a command it is the tracer.
int main(int argc, char** argv) {
    if (argc > 2) swanlake::launch::trace(argv[1], argv + 2);
    swanlake::launch::serve();
}

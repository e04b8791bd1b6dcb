#include <fcntl.h>
#include <poll.h>
#include <sched.h>
#include <sys/personality.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <cerrno>
#include <cmath>
#include <csignal>
#include <cstdlib>
#include <cstring>
#include <span>
#include <utility>
#include <vector>

#include "base/parallel.hpp"
#include "base/processes.hpp"
#include "harness/process/launcher/launcher.hpp"
#include "harness/process/launcher/sandbox.hpp"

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

// The words of a request.
struct Job : Paths {
    std::vector<char*> arguments;
    std::vector<char*> environment;
    const char* folder = nullptr;
};

Job job_in(std::span<char> words, bool adds_our_environment) {
    Job job;
    for (std::size_t at = 0; at < words.size(); at += std::strlen(&words[at + 1]) + 2) {
        char* const word = &words[at + 1];
        switch (static_cast<Word>(words[at])) {
            case Word::argument: job.arguments.push_back(word); break;
            case Word::setting: job.environment.push_back(word); break;
            case Word::folder: job.folder = word; break;
            case Word::readable: job.readable.emplace_back(word); break;
            case Word::hidden: job.hidden.emplace_back(word); break;
            case Word::writable: job.writable.emplace_back(word); break;
        }
    }
    for (char** entry = environ; adds_our_environment && *entry != nullptr; ++entry) {
        const auto replaces = [&](const char* setting) {
            return std::strncmp(setting, *entry, std::strcspn(setting, "=") + 1) == 0;
        };
        if (std::ranges::none_of(job.environment, replaces)) job.environment.push_back(*entry);
    }
    job.arguments.push_back(nullptr);
    job.environment.push_back(nullptr);
    return job;
}

// By vfork, which halves the cost of a small run. The child shares our memory until it executes
// the program, and can leave its errno in `error`.
[[gnu::noinline]] pid_t start_program(const Request& request, const Job& job,
                                      const Sandbox& sandbox, int out, int err,
                                      volatile int& error) {
    cpu_set_t cores{};
    if (request.core != any_core) CPU_SET(request.core, &cores);
    // NOLINTBEGIN(bugprone-unsafe-functions, clang-analyzer-*fork): posix_spawn sets no limits
    const pid_t child = vfork();
    if (child < 0) error = errno;
    if (child != 0) return child;
    sandbox.start_session();
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    if (request.core != any_core) sched_setaffinity(0, sizeof cores, &cores);
    if (request.fixes_addresses) personality(ADDR_NO_RANDOMIZE);
    rlimit limit{};
    getrlimit(RLIMIT_STACK, &limit);
    limit.rlim_cur = std::min(limit.rlim_max, static_cast<rlim_t>(request.stack_mb) << 20);
    setrlimit(RLIMIT_STACK, &limit);
    limit = {0, 0};
    setrlimit(RLIMIT_CORE, &limit);
    limit = {files_limit * request.room, files_limit * request.room};
    if (request.room > 0) setrlimit(RLIMIT_FSIZE, &limit);
    dup2(input_fd, STDIN_FILENO);
    dup2(out, STDOUT_FILENO);
    dup2(err, STDERR_FILENO);
    if (chdir(job.folder) == 0 && (request.landlock_abi == 0 || sandbox.enter()))
        execve(job.arguments[0], job.arguments.data(), job.environment.data());
    error = errno;
    _exit(EXIT_FAILURE);
    // NOLINTEND(bugprone-unsafe-functions, clang-analyzer-*fork)
}

double most_processes(const Request& request) {
    return request.room > 0 ? 1.0 * process_limit * request.room : INFINITY;
}

Stopped limit_passed(const Request& request, const Reply& reply, const Usage& usage) {
    if (reply.out.total() > output_limit) return Stopped::output;
    if (usage.processes > most_processes(request)) return Stopped::processes;
    if (usage.memory_mb > request.memory_mb) return Stopped::memory;
    if (usage.cpu_seconds > request.cpu_seconds) return Stopped::cpu_time;
    return reply.asleep_seconds > request.asleep_seconds ? Stopped::asleep : Stopped::no;
}

bool has_written_too_much(const Request& request, const Job& job) {
    return request.room > 0 && !job.writable.empty() &&
           bytes_in(job.writable[0].c_str()) > files_limit * request.room;
}

Reply run(const Request& request, const Job& job, Sandbox& sandbox) {
    const int check_every_ms = request.check_every_ms;
    constexpr int still_running = -1;
    constexpr int core_field = 36;
    Reply reply;
    if (request.landlock_abi > 0 && !sandbox.prepare(request.landlock_abi, job)) {
        reply.start_error = errno;
        return reply;
    }
    const Pipe out;
    const Pipe err;
    reply.wait_status = still_running;
    const Stopwatch watch;
    const pid_t program =
        start_program(request, job, sandbox, out.writer(), err.writer(), reply.start_error);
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
    double next_look = 0;  // at its folder, which may hold many files
    for (double last_check = 0;
         reply.wait_status == still_running && reply.stopped == Stopped::no;) {
        poll(events.data(), events.size(), check_every_ms);
        if (events[3].revents != 0) break;  // swanlake has gone
        if (events[1].revents != 0) drain(out, reply.out, true);
        if (events[2].revents != 0) drain(err, reply.err, false);
        if (request.tells_core && events[0].revents != 0)
            reply.last_core = std::stoi(stat_fields(Process{program}.folder())[core_field]);
        reap_children(program, reply.wait_status, reaped);
        reply.wall_seconds = watch.seconds();
        if (reply.wall_seconds < last_check + check_every_ms / 1e3 ||
            reply.wait_status != still_running)
            continue;
        const Usage live = usage_of_descendants(program, most_processes(request));
        // A check that comes late says little about all the time since the one before.
        if (!live.runnable) reply.asleep_seconds += std::min(reply.wall_seconds - last_check, 0.05);
        last_check = reply.wall_seconds;
        // Shares of memory shift while children come and go, so two checks in a row must agree.
        const double memory =
            std::min(live.memory_mb, std::exchange(memory_before, live.memory_mb));
        seen = {live.cpu_seconds + reaped.cpu_seconds, std::max(seen.memory_mb, memory),
                live.runnable, live.processes};
        reply.stopped = limit_passed(request, reply, seen);
        if (last_check < next_look) continue;
        if (has_written_too_much(request, job)) reply.stopped = Stopped::files;
        next_look = last_check + 20 * (watch.seconds() - last_check);
    }
    while (reap_children(program, reply.wait_status, reaped)) {
        kill(-program, SIGKILL);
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
    const bool may_have_written = reply.wait_status != 0 || reply.wall_seconds > 0.005;
    if (may_have_written && has_written_too_much(request, job)) reply.stopped = Stopped::files;
    return reply;
}

[[noreturn]] void serve() {
    prctl(PR_SET_CHILD_SUBREAPER, 1);
    for (const int signal : {SIGCHLD, SIGXFSZ, SIGPIPE}) std::signal(signal, SIG_DFL);
    for (const int descriptor : {socket_fd, input_fd}) fcntl(descriptor, F_SETFD, FD_CLOEXEC);
    Sandbox sandbox;
    std::vector<char> packet;
    for (ssize_t size = 0; (size = recv(socket_fd, nullptr, 0, MSG_PEEK | MSG_TRUNC)) > 0;) {
        packet.resize(size);
        recv(socket_fd, packet.data(), packet.size(), 0);
        Request request{};
        std::memcpy(&request, packet.data(), sizeof request);
        const Job job = job_in(std::span(packet).subspan(sizeof request), request.room == 0);
        const Reply reply = run(request, job, sandbox);
        send(socket_fd, &reply, sizeof reply, MSG_NOSIGNAL);
    }
    _exit(EXIT_SUCCESS);
}

}  // namespace
}  // namespace swanlake::launch

int main() { swanlake::launch::serve(); }

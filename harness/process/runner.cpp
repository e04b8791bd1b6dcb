#include "harness/process/runner.hpp"

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <cmath>
#include <cstring>

#include "base/files.hpp"
#include "base/text.hpp"
#include "lake/lake.hpp"

namespace swanlake {
namespace {

void require(bool done, std::string_view what) {
    if (!done) throw Error(formatted("cannot {}: {}", what, std::strerror(errno)));
}

// Out of the way of the numbers that the launcher expects.
int moved_up(int descriptor) {
    const int moved = fcntl(descriptor, F_DUPFD_CLOEXEC, launch::input_fd + 1);
    require(moved >= 0, "open a channel to a helper process");
    close(descriptor);
    return moved;
}

}  // namespace

void Command::move_to(const fs::path& own_folder) {
    folder = own_folder;
    writable.insert(writable.begin(), folder);
    environment.push_back("TMPDIR=" + folder);
}

int stack_mb_granted(const Limits& limits) {
    rlimit ours{};
    getrlimit(RLIMIT_STACK, &ours);
    return static_cast<int>(
        std::min<rlim_t>(ours.rlim_max >> 20, limits.stack_mb.value_or(limits.memory_mb)));
}

Runner::Runner() : input_(moved_up(memfd_create("input", MFD_CLOEXEC))) {}

Runner::Launcher Runner::new_launcher() const {
    std::array<int, 2> ends{};
    require(socketpair(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0, ends.data()) == 0,
            "open a socket");
    Launcher launcher{.socket = ends[0]};
    const int far_end = moved_up(ends[1]);
    posix_spawn_file_actions_t files;
    posix_spawn_file_actions_init(&files);
    posix_spawn_file_actions_adddup2(&files, far_end, launch::socket_fd);
    posix_spawn_file_actions_adddup2(&files, input_, launch::input_fd);
    // In a group of its own, so that Ctrl-C leaves it alive to clean up.
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);
    std::string path = helper_program("launcher");
    const std::array<char*, 2> arguments{path.data(), nullptr};
    const int error =
        posix_spawn(&launcher.id, path.c_str(), &files, &attributes, arguments.data(), environ);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&files);
    close(far_end);
    errno = error;
    require(error == 0, "start " + path);
    return launcher;
}

Runner::~Runner() {
    close(input_);
    for (const auto& [id, socket] : {free_, confining_}) {
        close(socket);
        while (id > 0 && waitpid(id, nullptr, 0) < 0 && errno == EINTR) {
        }
    }
}

void Runner::set_input(std::string_view input) const {
    throw_if_interrupted();
    const auto size = static_cast<ssize_t>(input.size());
    const std::array<timespec, 2> never_read{};
    fcntl(input_, F_SETFL, 0);  // the last program shared these flags
    require(ftruncate(input_, size) == 0 && pwrite(input_, input.data(), input.size(), 0) == size,
            "store the input");
    futimens(input_, never_read.data());
    lseek(input_, 0, SEEK_SET);
}

void Runner::start(const Command& command, const Limits& limits, int check_every_ms) const {
    const int room = is_sandbox_on() && !command.is_trusted ? command.room : 0;
    const launch::Request request{limits.seconds,
                                  3 * limits.seconds + 0.2,
                                  static_cast<double>(limits.memory_mb),
                                  limits.stack_mb.value_or(limits.memory_mb),
                                  check_every_ms,
                                  command.core,
                                  command.tells_core,
                                  command.fixes_addresses,
                                  room,
                                  room > 0 ? command.landlock_abi : 0};
    std::string packet(reinterpret_cast<const char*>(&request), sizeof request);
    const auto add = [&](launch::Word kind, const Strings& words) {
        for (const std::string& word : words)
            packet.append(1, static_cast<char>(kind)).append(word.c_str(), word.size() + 1);
    };
    using enum launch::Word;
    add(argument, command.arguments);
    add(setting, command.environment);
    add(folder, {command.folder.empty() ? "." : command.folder});
    add(readable, system_paths());
    add(readable, command.readable);
    add(hidden, hidden_paths());
    add(writable, command.writable);
    Launcher& launcher = request.landlock_abi > 0 ? confining_ : free_;
    if (launcher.id < 0) launcher = new_launcher();
    last_ = launcher;
    require(send(last_.socket, packet.data(), packet.size(), MSG_NOSIGNAL) > 0,
            "reach the helper process");
}

std::optional<bool> Runner::wait_for(int descriptor, double seconds) const {
    constexpr int check_every_ms = 20;
    std::array<pollfd, 2> events{{{descriptor, POLLIN, 0}, {last_.socket, POLLIN, 0}}};
    const Stopwatch watch;
    std::optional<WorkWatch> work;  // which would cost more than most runs
    while (poll(events.data(), events.size(), check_every_ms) <= 0) {
        throw_if_interrupted();
        if (std::isinf(seconds)) continue;
        if (!work) work.emplace(last_.id);
        if (std::min(watch.seconds(), work->seconds() + check_every_ms / 1000.0) >= seconds)
            return std::nullopt;
    }
    return events[0].revents != 0;
}

Execution Runner::run(const Command& command, std::string_view input, const Limits& limits) const {
    set_input(input);
    constexpr int check_every_ms = 10;
    start(command, limits, check_every_ms);
    static_cast<void>(wait_for(last_.socket, INFINITY));
    Execution execution;
    if (recv(last_.socket, &execution, sizeof execution, 0) != sizeof execution)
        throw Error("the helper process that runs the program was killed");
    if (execution.start_error != 0)
        throw Error(formatted("cannot run {}: {}", command.arguments[0],
                              std::strerror(execution.start_error)));
    return execution;
}

bool Runner::input_was_read() const {
    struct stat status{};
    return lseek(input_, 0, SEEK_CUR) > 0 || (fstat(input_, &status) == 0 && status.st_atime != 0);
}

}  // namespace swanlake

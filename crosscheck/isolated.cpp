
#include <fcntl.h>
#include <poll.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>
#include <cstring>
#include <fstream>
#include <mutex>

#include "crosscheck/crosscheck.hpp"

namespace swanlake {
namespace {

// Followed by the lake's tiles.
struct Question {
    Size size;
    std::array<Cell, 2> swans;
    double seconds = 0;
};

struct Response {
    Day answer = 0;
    bool threw = false;
    std::array<char, 200> message{};
};

// Moves all the bytes with send or recv; false if the other end has gone.
bool transfer(auto move, int socket, auto* data, std::size_t size) {
    for (std::size_t done = 0; done < size;) {
        const ssize_t count = move(socket, data + done, size - done, MSG_NOSIGNAL);
        if (count == 0 || (count < 0 && errno != EINTR)) return false;
        if (count > 0) done += count;
    }
    return true;
}

bool send_bytes(int socket, const void* data, std::size_t size) {
    return transfer(send, socket, static_cast<const char*>(data), size);
}

bool receive_bytes(int socket, void* data, std::size_t size) {
    return transfer(recv, socket, static_cast<char*>(data), size);
}

Response response_of(Day (*solve)(const Lake&), const Lake& lake) {
    Response response{.threw = true};
    const auto keep = [&](std::string_view message) {
        message.copy(response.message.data(), response.message.size() - 1);
    };
    try {
        return {solve(lake)};
    } catch (const std::exception& error) {
        keep(error.what());
    } catch (...) {
        keep("not a std::exception");
    }
    return response;
}

[[noreturn]] void answer_questions(Day (*solve)(const Lake&), int socket) noexcept {
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    const rlimit no_core{0, 0};
    setrlimit(RLIMIT_CORE, &no_core);
    std::signal(SIGPROF, SIG_DFL);
    const int nowhere = open("/dev/null", O_RDWR);
    for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) dup2(nowhere, stream);
    for (Question question; receive_bytes(socket, &question, sizeof question);) {
        Surface surface(question.size);
        if (!receive_bytes(socket, Tiles::of(surface), Tiles::count(surface) * sizeof(Tile))) break;
        const auto microseconds = static_cast<long>(question.seconds * 1e6);
        const itimerval timer{{}, {microseconds / 1'000'000, microseconds % 1'000'000}};
        setitimer(ITIMER_PROF, &timer, nullptr);
        const Response response =
            response_of(solve, {std::move(surface), question.swans[0], question.swans[1]});
        send_bytes(socket, &response, sizeof response);
    }
    _exit(EXIT_SUCCESS);
}

std::string cause_of(Verdict verdict, int status, double seconds) {
    if (verdict == Verdict::TLE) return formatted("own gave no answer within {:.3g} s", seconds);
    if (verdict == Verdict::MLE) return "own took gigabytes of memory";
    if (!WIFSIGNALED(status))
        return formatted("own ended its process with exit status {}", WEXITSTATUS(status));
    return formatted("own was killed by signal {} ({})", WTERMSIG(status),
                     strsignal(WTERMSIG(status)));
}

double resident_bytes(pid_t process) {
    double pages = 0;
    std::ifstream(formatted("/proc/{}/statm", process)) >> pages >> pages;
    return pages * static_cast<double>(getpagesize());
}

}  // namespace

void IsolatedSolver::start() {
    // Another thread's child must not inherit the far end, whose closing tells us of a crash.
    static std::mutex one_at_a_time;
    const std::scoped_lock lock(one_at_a_time);
    std::array<int, 2> ends{};
    if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) == 0) child_ = fork();
    if (child_ < 0)
        throw Error(formatted("cannot start a process for the solver: {}", std::strerror(errno)));
    if (child_ == 0) answer_questions(solve_, ends[1]);
    close(ends[1]);
    socket_ = ends[0];
}

int IsolatedSolver::stop() {
    if (child_ < 0) return 0;
    int status = 0;
    kill(child_, SIGKILL);
    while (waitpid(child_, &status, 0) < 0 && errno == EINTR) {
    }
    close(socket_);
    child_ = -1;
    return status;
}

// The process times itself, so this is only for one that sleeps or grows.
std::optional<Verdict> IsolatedSolver::wait_for_reply(double seconds, Size size) const {
    constexpr int check_every_ms = 50;
    const double most_bytes = 2e9 + 100.0 * size.cells();
    double waited = 0;
    for (pollfd reply{socket_, POLLIN, 0}; poll(&reply, 1, check_every_ms) <= 0;) {
        throw_if_interrupted();
        waited += check_every_ms / 1e3;
        if (waited > 10 * seconds) return Verdict::TLE;
        if (resident_bytes(child_) - resident_bytes(getpid()) > most_bytes) return Verdict::MLE;
    }
    return std::nullopt;
}

SolverRun IsolatedSolver::run(const Lake& lake, double patience) {
    if (child_ < 0) start();
    const Question question{lake.size(), lake.swans(), patience + lake.size().cells() / 1e5};
    const Surface& surface = lake.surface();
    const bool sent = send_bytes(socket_, &question, sizeof question) &&
                      send_bytes(socket_, Tiles::of(surface), Tiles::count(surface) * sizeof(Tile));
    const std::optional<Verdict> overrun =
        sent ? wait_for_reply(question.seconds, lake.size()) : Verdict::RE;
    Response response;
    if (!overrun && receive_bytes(socket_, &response, sizeof response) && !response.threw) {
        cause_.clear();
        if (always_fresh_) stop();
        return {response.answer};
    }
    const int status = stop();
    throw_if_interrupted();
    const bool out_of_time = WIFSIGNALED(status) && WTERMSIG(status) == SIGPROF;
    const Verdict verdict = overrun.value_or(out_of_time ? Verdict::TLE : Verdict::RE);
    cause_ = response.threw ? formatted("own threw an exception: {}", response.message.data())
                            : cause_of(verdict, status, question.seconds);
    return {.overrun = verdict};
}

}  // namespace swanlake

#include "base/parallel.hpp"

#include <sched.h>

#include <array>
#include <atomic>
#include <cmath>
#include <csignal>
#include <exception>
#include <mutex>
#include <thread>

#include "base/text.hpp"
#include "lake/lake.hpp"

namespace swanlake {
namespace {

constexpr std::array guarded_signals{SIGINT, SIGTERM, SIGHUP, SIGPIPE};

std::atomic<int> caught_signal;
std::mutex guards_mutex;
int guards = 0;
std::array<struct sigaction, guarded_signals.size()> earlier_actions;

struct OutOfTime {};
std::atomic<double> deadline = INFINITY;

double now() {
    return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch())
        .count();
}

}  // namespace

InterruptGuard::InterruptGuard() {
    const std::scoped_lock lock(guards_mutex);
    if (guards++ > 0) return;
    struct sigaction action{};
    action.sa_handler = [](int signal) { caught_signal = signal; };
    for (std::size_t i = 0; i < guarded_signals.size(); ++i) {
        sigaction(guarded_signals[i], nullptr, &earlier_actions[i]);
        // What nohup or a shell has switched off stays off.
        if (earlier_actions[i].sa_handler != SIG_IGN)
            sigaction(guarded_signals[i], &action, nullptr);
    }
}

InterruptGuard::~InterruptGuard() {
    const std::scoped_lock lock(guards_mutex);
    if (--guards > 0) return;
    for (std::size_t i = 0; i < guarded_signals.size(); ++i)
        sigaction(guarded_signals[i], &earlier_actions[i], nullptr);
}

void throw_if_interrupted() {
    if (const int signal = caught_signal; signal != 0) throw Interrupted{signal};
    if (seconds_left() < 0) throw OutOfTime();
}

bool within(double seconds, const std::function<void()>& work) {
    struct Restorer {
        double outer = deadline;
        ~Restorer() { deadline = outer; }
    } const restorer;
    deadline = std::min(restorer.outer, now() + seconds);
    try {
        throw_if_interrupted();
        work();
        return true;
    } catch (const OutOfTime&) {
        return false;
    }
}

double seconds_left() { return deadline - now(); }

int default_jobs() {
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0) return CPU_COUNT(&allowed);
    return static_cast<int>(std::max(1U, std::thread::hardware_concurrency()));
}

void in_parallel(std::uint64_t count, int jobs,
                 const std::function<bool(std::uint64_t, int)>& work) {
    std::atomic<std::uint64_t> next = 0;
    std::atomic<bool> stopped = false;
    std::once_flag first_error;
    std::exception_ptr error;
    const auto run = [&](int worker) {
        try {
            while (!stopped) {
                const std::uint64_t index = next++;
                if (index >= count) return;
                throw_if_interrupted();
                if (!work(index, worker)) stopped = true;
            }
        } catch (...) {
            stopped = true;
            std::call_once(first_error, [&] { error = std::current_exception(); });
        }
    };
    {
        std::vector<std::jthread> threads;
        for (int worker = 1; worker < jobs && static_cast<std::uint64_t>(worker) < count; ++worker)
            threads.emplace_back(run, worker);
        run(0);
    }
    if (error) std::rethrow_exception(error);
}

void Shard::require_some_of(std::uint64_t lakes) const {
    if (share_of(lakes) == 0)
        throw Error(formatted("--shard {}/{} holds no lake, as the whole run has only {}", index,
                              count, lakes));
}

}  // namespace swanlake

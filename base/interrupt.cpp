#include "base/interrupt.hpp"

#include <algorithm>
#include <array>
#include <atomic>
#include <chrono>
#include <cmath>
#include <csignal>
#include <mutex>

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

}  // namespace swanlake

#include "base/parallel.hpp"

#include <sched.h>

#include <array>
#include <atomic>
#include <cmath>
#include <csignal>
#include <exception>
#include <mutex>
#include <thread>
#include <utility>

#include "base/processes.hpp"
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
    static const WorkWatch watch;
    return watch.seconds();
}

double cpu_seconds_under(pid_t root) {
    double seconds = cpu_seconds_in(stat_fields(Process{root}.folder()));
    for (const Process& process : descendants_of(root))
        seconds += cpu_seconds_in(stat_fields(process.folder()));
    return seconds;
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

double seconds_left() { return std::isinf(deadline) ? INFINITY : deadline - now(); }

WorkWatch::WorkWatch(pid_t root) : root_(root), cpu_seconds_(cpu_seconds_under(root)) {}

double WorkWatch::seconds() const {
    constexpr double seconds_between_readings = 0.04;  // one takes a millisecond for a JVM
    const std::scoped_lock lock(mutex_);
    if (since_reading_.seconds() < seconds_between_readings) return seconds_;
    // A process that ends during a reading is missing from it.
    const double used = std::max(0.0, cpu_seconds_under(root_) - cpu_seconds_);
    cpu_seconds_ += used;
    return seconds_ += std::max(used, std::exchange(since_reading_, {}).seconds() / 4);
}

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

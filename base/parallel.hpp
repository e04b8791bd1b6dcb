#pragma once

#include <unistd.h>

#include <algorithm>
#include <chrono>
#include <cstdint>
#include <functional>
#include <mutex>
#include <vector>

namespace swanlake {

// Thrown after Ctrl-C, so that destructors end processes and remove temporary files.
struct Interrupted {
    int signal;
};

// While one exists, SIGINT, SIGTERM, SIGHUP and SIGPIPE only set a flag. At other times there is
// nothing to clean up, and they end the process as usual.
class InterruptGuard {
public:
    InterruptGuard();
    InterruptGuard(const InterruptGuard&) = delete;
    InterruptGuard& operator=(const InterruptGuard&) = delete;
    ~InterruptGuard();
};

void throw_if_interrupted();

// Does the work, or ends it after so many seconds on a WorkWatch as Ctrl-C would, on every thread.
// Returns whether it finished. A Runner that was cut short is of no more use, so the work should
// own its Runners. Calls may nest, but only one thread makes them.
bool within(double seconds, const std::function<void()>& work);

// Of the innermost such call.
[[nodiscard]] double seconds_left();

// The cores that this process may use.
[[nodiscard]] int default_jobs();

// Hands out 0 to count - 1, in order, to `jobs` threads, until a call returns false or throws.
// Calls under way finish, so every index below one that stopped the rest has been done.
void in_parallel(std::uint64_t count, int jobs,
                 const std::function<bool(std::uint64_t index, int worker)>& work);

// Every `count`th lake, from the `index`th on. Shards count from 1.
struct Shard {
    std::uint64_t index = 1;
    std::uint64_t count = 1;

    [[nodiscard]] std::uint64_t lake(std::uint64_t nth) const { return nth * count + index - 1; }
    [[nodiscard]] std::uint64_t share_of(std::uint64_t lakes) const {
        return lakes < index ? 0 : (lakes - index) / count + 1;
    }
    // An empty shard would report success on nothing.
    void require_some_of(std::uint64_t lakes) const;
};

class Stopwatch {
public:
    [[nodiscard]] double seconds() const {
        return std::chrono::duration<double>(Clock::now() - start_).count();
    }

private:
    using Clock = std::chrono::steady_clock;
    Clock::time_point start_ = Clock::now();
};

// Counts the CPU time of a process and all below it, so that a busy machine uses up no budget. A
// quarter of the time on the clock counts in any case, or a program that sleeps would never end.
class WorkWatch {
public:
    explicit WorkWatch(pid_t root = getpid());

    [[nodiscard]] double seconds() const;

private:
    pid_t root_;
    mutable std::mutex mutex_;  // for all below
    mutable Stopwatch since_reading_;
    mutable double cpu_seconds_;
    mutable double seconds_ = 0;
};

// Of at least one item, such as the times of several runs.
template <class Items, class Measure = std::identity>
[[nodiscard]] double median_of(const Items& items, Measure measure = {}) {
    std::vector<double> values;
    values.reserve(items.size());
    for (const auto& item : items) values.push_back(std::invoke(measure, item));
    std::ranges::sort(values);
    return (values[(values.size() - 1) / 2] + values[values.size() / 2]) / 2;
}

}  // namespace swanlake

#pragma once

#include <chrono>
#include <cstdint>
#include <functional>

namespace swanlake {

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

// Hears how far a long job has come, from any thread.
struct Progress {
    void (*show)(double share) = nullptr;
    double start = 0;
    double length = 1;

    void operator()(auto done, auto total) const {
        if (show != nullptr)
            show(start + length * static_cast<double>(done) / static_cast<double>(total));
    }
    // For one of several jobs in a row.
    [[nodiscard]] Progress part(std::size_t index, std::size_t count) const {
        const double each = length / static_cast<double>(count);
        return {show, start + each * static_cast<double>(index), each};
    }
};

}  // namespace swanlake

#include "base/parallel.hpp"

#include <sched.h>

#include <algorithm>
#include <atomic>
#include <exception>
#include <mutex>
#include <thread>
#include <vector>

#include "base/interrupt.hpp"
#include "base/text.hpp"
#include "lake/lake.hpp"

namespace swanlake {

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

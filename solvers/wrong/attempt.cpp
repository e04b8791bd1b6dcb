#include <pthread.h>

#include <algorithm>
#include <future>
#include <system_error>

#include "solvers/bitplane/bitplane.hpp"
#include "solvers/wrong/fault.hpp"
#include "solvers/wrong/meter.hpp"

namespace swanlake {
namespace {

meter::Allowance allowance_for(const Fault& fault, Size size, const Limits& limits) {
    constexpr int usual_stack_mb = 8;
    constexpr int least_frame_bytes = 48;
    const int stack_mb = std::min(usual_stack_mb, limits.stack_mb.value_or(usual_stack_mb));
    const int depth = (stack_mb << 20) / least_frame_bytes;
    if (fault.step_nanoseconds == 0) {
        // Ends a loop that no idle queue gives away. The longest bisection takes about 160.
        constexpr std::int64_t endless_steps_a_cell = 200;
        return {endless_steps_a_cell * size.cells(), SIZE_MAX, depth};
    }
    // The memory is really taken, so a generous limit must not exhaust this machine's.
    constexpr int most_memory_mb = 1024;
    return {static_cast<std::int64_t>(limits.seconds * 1e9 / fault.step_nanoseconds),
            static_cast<std::size_t>(std::min(limits.memory_mb, most_memory_mb)) << 20, depth};
}

bool is_sure_to_exceed(std::int64_t steps, const Fault& fault, const Lake& lake) {
    // With fewer days than this, the program is done before the estimate would pay.
    constexpr Day fewest_days = 50;
    return fault.least_steps != nullptr && bitplane::solve(lake) >= fewest_days &&
           fault.least_steps(lake) > steps;
}

Attempt attempt_here(const Fault& fault, const Lake& lake, const Limits& limits) {
    const meter::Allowance granted = allowance_for(fault, lake.size(), limits);
    meter::allowance = granted;
    Attempt result;
    try {
        if (is_sure_to_exceed(granted.steps, fault, lake)) {
            meter::allowance.steps = -1;
            meter::overrun(Verdict::TLE);
        }
        result.answer = fault.solve(lake);
    } catch (const meter::Overrun& overrun) {
        result.overrun = overrun.verdict;
    }
    const auto steps = static_cast<double>(granted.steps - meter::allowance.steps);
    result.counted_seconds = steps * fault.step_nanoseconds / 1e9;
    return result;
}

// Frames are larger here than in the stand-alone program, above all under a sanitizer.
Attempt on_large_stack(std::packaged_task<Attempt()> task) {
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, std::size_t{256} << 20);
    const auto run = [](void* job) -> void* {
        (*static_cast<std::packaged_task<Attempt()>*>(job))();
        return nullptr;
    };
    pthread_t thread{};
    const int error = pthread_create(&thread, &attributes, run, &task);
    pthread_attr_destroy(&attributes);
    if (error != 0)
        throw std::system_error(error, std::generic_category(), "cannot start a thread");
    pthread_join(thread, nullptr);
    return task.get_future().get();
}

}  // namespace

Attempt attempt(const Fault& fault, const Lake& lake, const Limits& limits) {
    const auto run = [&] { return attempt_here(fault, lake, limits); };
    const bool may_go_deep = fault.trait == Trait::small_stack && lake.size().cells() > 2000;
    return may_go_deep ? on_large_stack(std::packaged_task<Attempt()>(run)) : run();
}

}  // namespace swanlake

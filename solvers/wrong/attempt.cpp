#include <pthread.h>

#include <algorithm>
#include <future>
#include <system_error>

#include "solvers/wrong/budget.hpp"
#include "solvers/wrong/fault.hpp"

namespace swanlake {
namespace {

constexpr int usual_stack_mb = 8;
constexpr int least_frame_bytes = 48;

Attempt attempt_here(const Fault& fault, const Lake& lake, const Limits& limits) {
    const int stack_mb = std::min(usual_stack_mb, limits.stack_mb.value_or(usual_stack_mb));
    budget::account = {.nanosecond_limit = limits.seconds * 1e9,
                       .byte_limit = limits.memory_mb * 1048576.0,
                       .depth_limit = (stack_mb << 20) / least_frame_bytes};
    Attempt result;
    try {
        result.answer = fault.model.solve(lake, fault.mistake);
    } catch (const budget::Overrun& overrun) {
        result.overrun = overrun.verdict;
    } catch (const std::out_of_range&) {
        result.overrun = Verdict::RE;
    }
    result.counted_seconds = budget::account.nanoseconds / 1e9;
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

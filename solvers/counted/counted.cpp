#include "solvers/counted/counted.hpp"

#include <pthread.h>

#include <algorithm>
#include <future>
#include <map>
#include <system_error>

#include "lake/formatted.hpp"
#include "lake/melt.hpp"
#include "solvers/counted/meter.hpp"

namespace swanlake {

// Both are made by cmake/faults.cmake.
const std::map<std::string_view, std::string_view>& embedded_programs();
const std::map<std::string_view, Day (*)(const Lake&)>& counted_programs();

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
    return fault.daily_work != DailyWork::none && answer_of(lake) >= fewest_days &&
           least_steps(fault.daily_work, lake) > steps;
}

// A program that is right until it gives up would take seconds on each large lake to get that far.
Day counted_answer(const Fault& fault, const Lake& lake) {
    if (fault.gives_up_after == 0) return counted_programs().at(fault.name)(lake);
    const Day answer = answer_of(lake);
    const bool is_in_time = answer < fault.gives_up_after / lake.size().cells();
    return is_in_time ? answer : counted_programs().at(fault.falls_back_on)(lake);
}

SolverRun run_here(const Fault& fault, const Lake& lake, const Limits& limits) {
    const meter::Allowance granted = allowance_for(fault, lake.size(), limits);
    meter::allowance = granted;
    SolverRun result;
    try {
        if (is_sure_to_exceed(granted.steps, fault, lake)) {
            meter::allowance.steps = -1;
            meter::overrun(Verdict::TLE);
        }
        result.answer = counted_answer(fault, lake);
    } catch (const meter::Overrun& overrun) {
        result.overrun = overrun.verdict;
    }
    const auto steps = static_cast<double>(granted.steps - meter::allowance.steps);
    result.counted_seconds = steps * fault.step_nanoseconds / 1e9;
    return result;
}

// Frames are larger here than in the stand-alone program, above all under a sanitizer.
SolverRun on_large_stack(std::packaged_task<SolverRun()> task) {
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, std::size_t{256} << 20);
    const auto run = [](void* job) -> void* {
        (*static_cast<std::packaged_task<SolverRun()>*>(job))();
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

SolverRun run_counted(const Fault& fault, const Lake& lake, const Limits& limits) {
    const auto run = [&] { return run_here(fault, lake, limits); };
    const bool may_go_deep = fault.trait == Trait::small_stack && lake.size().cells() > 2000;
    return may_go_deep ? on_large_stack(std::packaged_task<SolverRun()>(run)) : run();
}

std::int64_t least_steps(DailyWork work, const Lake& lake) {
    const Day answer = answer_of(lake);
    if (work == DailyWork::whole_lake) return std::int64_t{lake.size().cells()} * answer;
    Grid<Day> first_days = melt_days(lake.surface());
    if (work == DailyWork::swans_water) first_days = reach_days(first_days, lake.swans()[0]);
    std::int64_t visits = 0;
    for (const Day first : first_days.values()) visits += std::max(0, answer - first);
    // A visit looks at the cell and at a neighbour. A search also marks and dequeues it.
    return (work == DailyWork::swans_water ? 4 : 2) * visits;
}

std::string plain_source(std::string_view name) {
    return std::string(embedded_programs().at(name));
}

std::string source_of(const Fault& fault) {
    // The summary takes the place of the opening comment, which no longer holds.
    const std::string patched = plain_source(fault.name);
    return formatted("// Wrong on purpose:\n// {}\n{}", fault.summary,
                     patched.substr(patched.find("#include")));
}

meter::vector<meter::string> meter::rows_of(const Lake& lake) {
    vector<string> rows(lake.rows(), string(lake.cols()));
    for (int row = 0; string & text : rows) {
        for (int col = 0; char& cell : text) cell = lake.is_water({row, col++}) ? '.' : 'X';
        ++row;
    }
    for (const Cell swan : lake.swans()) rows[swan.row][swan.col] = 'L';
    return rows;
}

}  // namespace swanlake

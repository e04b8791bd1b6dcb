#pragma once

#include <array>

#include "solvers/wrong/fault.hpp"

namespace swanlake {

// The programs in solvers/programs/ and the faults run in this process, on the types of meter.hpp.

inline constexpr auto plain_programs =
    std::to_array<std::string_view>({"binary-search", "dijkstra", "dsu", "naive", "two-queue"});

// Each is one whole C++14 file.
[[nodiscard]] std::string plain_source(std::string_view name);
[[nodiscard]] std::string source_of(const Fault& fault);

// Runs a fault under a counted budget. Its stack is 8 MB, the usual default, unless set lower.
[[nodiscard]] SolverRun run_counted(const Fault& fault, const Lake& lake,
                                    const Limits& limits = {});

// What a program with this daily work is sure to reach. If that is over the limit, it need not run.
[[nodiscard]] std::int64_t least_steps(DailyWork work, const Lake& lake);

}  // namespace swanlake

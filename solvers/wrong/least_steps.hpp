#pragma once

#include <cstdint>

#include "lake/lake.hpp"

// For the faults that repeat work every day: a number of steps that the program is sure to reach
// on a lake. Where that is already over the limit, the program need not run.
namespace swanlake::least_steps {

[[nodiscard]] std::int64_t scanning_daily(const Lake& lake);
[[nodiscard]] std::int64_t melting_all_water_daily(const Lake& lake);
[[nodiscard]] std::int64_t searching_daily(const Lake& lake);

}  // namespace swanlake::least_steps

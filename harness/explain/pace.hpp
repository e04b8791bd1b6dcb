#pragma once

#include "harness/explain/findings.hpp"
#include "harness/explain/inquiry.hpp"
#include "harness/judge/roster.hpp"

namespace swanlake {

// Times a program that went over a limit. What is measured when the time runs out stays in `pace`.
void measure_pace(const Inquiry& inquiry, Pace& pace);

// For a program whose only failures are by time, and whose time on the tests that it finished goes
// with their cells and not with their days: the seconds that the largest test should take.
[[nodiscard]] std::optional<double> linear_seconds(const Grade& grade,
                                                   const std::vector<Case>& tests, double limit);

struct SlowButLinear {
    const Program* program;
    std::string test;  // one of the largest on which it got TLE
    double seconds;    // that it takes there
};

// Those of which that holds, and which are linear on open water too.
[[nodiscard]] std::vector<SlowButLinear> slow_but_linear(const std::vector<Entry>& entries,
                                                         const std::vector<Case>& tests,
                                                         const Rules& rules);

}  // namespace swanlake

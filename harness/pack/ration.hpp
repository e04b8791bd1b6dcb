#pragma once

#include "harness/pack/problem.hpp"

// Hydro refuses to judge a problem of over 100 cases, or whose cases' time limits add up to over a
// minute. Those of Java and Kotlin count double.
namespace swanlake {

inline constexpr std::size_t hydros_most_cases = 100;
inline constexpr long hydros_most_milliseconds = 60'000;
inline constexpr int hydros_java_rate = 2;

// Drops the tests that can best be spared, until the rest fit, and returns how many. Each subtask,
// with those before it, still reaches its bound and rejects every fault that can show.
std::size_t thin_out(std::vector<Test>& tests, const Contest& contest);

// A time limit for each test. The large ones get the whole limit, and the others share what is
// left.
[[nodiscard]] std::vector<long> rationed_milliseconds(const Problem& problem);

}  // namespace swanlake

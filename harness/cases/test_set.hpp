#pragma once

#include <cstdint>
#include <vector>

#include "harness/cases/case.hpp"
#include "harness/cases/rules.hpp"

namespace swanlake {

inline constexpr std::size_t sample_count = 3;

// The built-in tests, samples first, then by size. Each has a purpose, and an answer that was
// planted or stored, not solved.
[[nodiscard]] std::vector<Case> test_set(std::uint64_t seed, const Rules& rules, int jobs = 1);

// The same one by one, for a caller that may not need them all.
[[nodiscard]] std::size_t test_count(const Rules& rules = every_lake);
[[nodiscard]] Case test_number(std::size_t index, std::uint64_t seed);

}  // namespace swanlake

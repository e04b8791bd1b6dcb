#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "harness/cases/case.hpp"
#include "harness/cases/rules.hpp"

namespace swanlake {

// Answers on which programs slip, and which any set of tests should have if they fit.
inline constexpr std::array edge_answers{1, 2, 127, 128, 255, 256};

// A lean set, for a subtask that is not the last, has only those large tests that faults need.
enum class Breadth : std::uint8_t { full, lean };

// The built-in tests, samples first, then by size. Each has a purpose and an answer. Under a lower
// bound they are scaled down, and then topped up to reject every fault that can still show.
[[nodiscard]] std::vector<Case> test_set(std::uint64_t seed, const Rules& rules, int jobs = 1,
                                         Breadth breadth = Breadth::full);

[[nodiscard]] bool is_sample(const Case& test);

// Those of full size one by one, for a caller that may not need them all.
[[nodiscard]] std::size_t test_count(const Rules& rules = every_lake);
[[nodiscard]] Case test_number(std::size_t index, std::uint64_t seed);

}  // namespace swanlake

#pragma once

#include <string_view>
#include <vector>

#include "gen/rng.hpp"

// Which sizes and answers to try first.
namespace swanlake {

// The numbers that a source spells out, in decimal or hex or as 1 << n or a * b, from 8 up to the
// bytes of a full-size lake. A program's faults tend to lie next to them.
[[nodiscard]] std::vector<int> numbers_in(std::string_view source);

// 0 for the likeliest edges: the hints, the limit and the powers of two, and one off each. Then
// come other round numbers, and last, at `plain_rank`, the rest.
inline constexpr int plain_rank = 4;
[[nodiscard]] int rank_of(int number, const std::vector<int>& hints);

// All of `least` to `most`, by rank and then by chance.
[[nodiscard]] std::vector<int> likeliest_first(int least, int most, const std::vector<int>& hints,
                                               Rng& rng);

}  // namespace swanlake

#pragma once

#include <optional>
#include <vector>

#include "lake/lake.hpp"

namespace swanlake {

// The eight symmetries, 0 to 7, are sums of these. Transposing comes first.
inline constexpr int mirror_left_right = 1;
inline constexpr int mirror_top_bottom = 2;
inline constexpr int transpose = 4;
inline constexpr int turn_count = 8;

[[nodiscard]] Lake turned(const Lake& lake, int turn);

// The lake made of the listed rows and columns. Each list ascends and may repeat a line. A swan
// whose line is left out moves to the next one kept; if the two then coincide, there is no lake.
[[nodiscard]] std::optional<Lake> with_lines(const Lake& lake, const std::vector<int>& rows,
                                             const std::vector<int>& cols);

// The same picture at another size.
[[nodiscard]] std::optional<Lake> stretched(const Lake& lake, Size size);

// 0 to count - 1, less the `length` numbers from `first` on.
[[nodiscard]] std::vector<int> lines_except(int count, int first = 0, int length = 0);

// A rectangle, clipped to the lake, set to water or ice. Swans stay.
[[nodiscard]] Lake with_patch(const Lake& lake, Cell corner, Size size, bool water);

// Swan 0 or 1 moved, leaving ice behind. Nothing if the cell is outside the lake or taken.
[[nodiscard]] std::optional<Lake> with_swan(const Lake& lake, int swan, Cell cell);

}  // namespace swanlake

#pragma once

#include <algorithm>

#include "lake/vector_path.hpp"
#include "solvers/bitplane/plane.hpp"

namespace swanlake::bitplane {

// Idea:    The water of day a + b is that of day a, OR its four copies shifted by b cells. What
//          is shifted in from beyond an edge of the lake repeats that edge.
// Why:     On day a, water is every cell within a steps of the first water. Take a cell that melts
//          by day a + b, with b at most a, and go b steps towards its source along the axis on
//          which they differ more, or up to the edge. If that does not pass the source, it ends b
//          steps nearer. If it does, it passes by no more than b less the other axis's difference.
//          Either way it ends within a steps of the source, on water of day a.
//          The spare cells of the last tiles melt too. That is harmless: the nearest cell of the
//          lake melts no later, so a route through them has a twin along the lake's edge.

// The longest leap from day `from` of up to `most` days. One of over a tile takes whole tiles.
[[nodiscard]] constexpr Day longest_leap(Day from, Day most) {
    const Day days = std::clamp(from, 1, most);
    return days > 8 ? days - days % 8 : days;
}

// `days` is from longest_leap. Both planes have `count` tiles, laid out as in tiles.hpp, and for up
// to 8 days they may be the same. The frame of `after` stays ice.
void leap(VectorPath path, const Tile* before, Tile* after, std::size_t count, int stride,
          Day days);

}  // namespace swanlake::bitplane

#pragma once

#include "lake/vector_path.hpp"
#include "solvers/bitplane/plane.hpp"

namespace swanlake::bitplane {

// Idea:    The water of day a + b is that of day a, OR its four copies shifted by b cells.
// Why:     On day a, water is every cell within a steps of the first water. A cell that melts
//          later is over a steps from its nearest source, so at least a / 2 + 1 of them lie along
//          one axis. For b up to that, b steps along that axis lead toward the source, stay in
//          the lake, and end on water of day a.
//          The spare cells of the last tiles melt too. That is harmless: the nearest cell of the
//          lake melts no later, so a route through them has a twin along the lake's edge.
[[nodiscard]] constexpr Day longest_leap(Day from) { return from / 2 + 1; }

// Both planes have `count` tiles, laid out as in tiles.hpp. The frame of `after` stays ice.
void leap(VectorPath path, const Tile* before, Tile* after, std::size_t count, int stride,
          Day days);

}  // namespace swanlake::bitplane

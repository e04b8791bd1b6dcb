#pragma once

#include <algorithm>
#include <cstdlib>
#include <memory>
#include <new>

#include "lake/pages.hpp"
#include "lake/tiles.hpp"
#include "lake/vector_path.hpp"

namespace swanlake::bitplane {

inline constexpr Tile all_cells = ~Tile{0};
inline constexpr Tile left_column = 0x0101010101010101;
inline constexpr Tile right_column = left_column << 7;

struct FreePlane {
    void operator()(Tile* tiles) const { std::free(tiles); }
};
using Plane = std::unique_ptr<Tile[], FreePlane>;

// Tiles of ice. Fresh pages are zero already, and calloc, unlike a vector, knows that.
inline Plane make_plane(std::size_t tiles) {
    Plane plane(static_cast<Tile*>(std::calloc(tiles, sizeof(Tile))));
    if (!plane) throw std::bad_alloc();
    prefault(plane.get(), tiles * sizeof(Tile));
    return plane;
}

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

// Cells that the first swan can reach. Tiles are named by their index in a plane.
struct Reach {
    explicit Reach(const Lake& lake);

    std::size_t tiles;
    int stride;
    int start_tile;
    int goal_tile;
    Tile goal_bit;
    Plane cells;
    std::unique_ptr<int[]> shore;  // a tile is listed once, when it gains its first cell
    int shore_size = 1;
    // A stack with room for every edge cell of every tile; few of its pages are ever touched.
    std::unique_ptr<int[]> pending;
};

// Lists afresh, by a pass over all tiles, those from which the reach can grow.
void list_shore(VectorPath path, Reach& reach, const Tile* water);

// Idea:    Grow the reach from its shore a tile at a time: fill the tile, then spill over its four
//          edges. A tile is square, so a corridor costs the same in every direction. Far from ice,
//          spill only along one course from swan to swan, so that open water costs its outline.
// Why:     A tile is queued whenever it gains a cell, so when none is left the reach is closed.
//          If there is a route at all, there is one that keeps to the course, and goes round each
//          obstacle on it by the cells that touch the obstacle at an edge or a corner. The frame
//          counts as ice. So no route is lost with the tiles that have no ice in the eight around.
// Returns true, and stops, as soon as the reach holds the goal.
[[nodiscard]] bool spread(VectorPath path, Reach& reach, const Tile* water);

}  // namespace swanlake::bitplane

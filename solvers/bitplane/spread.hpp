#pragma once

#include "lake/vector_path.hpp"
#include "solvers/bitplane/plane.hpp"

namespace swanlake::bitplane {

// Cells that the first swan can reach. Tiles are named by their index in a plane.
struct Reach {
    explicit Reach(const Lake& lake);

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

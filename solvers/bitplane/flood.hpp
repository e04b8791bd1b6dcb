#pragma once

#include <cstdint>
#include <vector>

#include "solvers/bitplane/plane.hpp"

namespace swanlake::bitplane {

// Idea:    Flood from the first swan a tile at a time: fill the tile, then spill over its four
//          edges. A tile is square, so a corridor costs the same in every direction.
// Why:     A tile is queued whenever it gains a cell, so when none is left the reach is closed.
//          Later days only add water, so the reach of a failed probe stays true, and can grow
//          only at its shore: the reached tiles that are not deep inside it.
class Flood {
public:
    // Whether a probe that reaches the goal must leave the flood as it found it.
    enum class Undo : std::uint8_t { no, yes };

    explicit Flood(const Lake& lake);

    // `water` includes the water of every earlier probe that failed.
    [[nodiscard]] bool reaches_goal(const Tile* water, Undo undo);

private:
    bool spread(const Tile* water);
    bool spread_from(int first, const Tile* water);

    int stride_;
    int goal_tile_;
    Tile goal_bit_;
    Plane reach_;
    std::unique_ptr<int[]> shore_;  // a tile is listed once, when it gains its first cell
    int shore_size_ = 1;
    std::vector<Tile> shore_before_;  // the reach of the listed tiles before the last probe
    // A stack with room for every edge cell of every tile; few of its pages are ever touched.
    std::unique_ptr<int[]> pending_;
};

}  // namespace swanlake::bitplane

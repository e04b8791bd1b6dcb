#include "solvers/bitplane/bitplane.hpp"

#include <algorithm>
#include <cstdlib>

#include "solvers/bitplane/flood.hpp"
#include "solvers/bitplane/leap.hpp"

namespace swanlake::bitplane {

Day solve(const Lake& lake) { return solve_on(lake, best_vector_path()); }

Day solve_on(const Lake& lake, VectorPath path) {
    const auto [start, goal] = lake.swans();
    const std::size_t tiles = Tiles::count(lake.surface());
    const Tile* water = Tiles::of(lake.surface());  // on day `apart`
    Flood flood(lake);
    if (flood.reaches_goal(water, Flood::Undo::no)) return 0;

    Day apart = 0;
    Day joined = (std::abs(start.row - goal.row) + std::abs(start.col - goal.col)) / 2;
    Plane probe;
    Plane kept;
    while (joined - apart > 1) {
        Day days = std::min(longest_leap(apart), (joined - apart) / 2);
        if (days > 8) days -= days % 8;  // whole tiles need no shifting
        if (!probe) probe = make_plane(tiles);
        leap(path, water, probe.get(), tiles, Tiles::stride(lake.surface()), days);
        // If a step of one day succeeds, the search is over.
        if (flood.reaches_goal(probe.get(), days == 1 ? Flood::Undo::no : Flood::Undo::yes)) {
            joined = apart + days;
        } else {
            apart += days;
            std::swap(probe, kept);
            water = kept.get();
        }
    }
    return joined;
}

}  // namespace swanlake::bitplane

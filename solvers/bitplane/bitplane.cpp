#include "solvers/bitplane/bitplane.hpp"

#include <algorithm>
#include <cstdlib>

#include "solvers/bitplane/flood.hpp"
#include "solvers/bitplane/leap.hpp"

namespace swanlake::bitplane {

Day solve(const Lake& lake) { return solve_on(lake, best_vector_path()); }

Day solve_on(Lake lake, VectorPath path) {
    const auto [start, goal] = lake.swans();
    const std::size_t tiles = Tiles::count(lake.surface());
    const int stride = Tiles::stride(lake.surface());
    Tile* water = Tiles::of(lake);  // on day `apart`
    Flood flood(lake, path);
    if (flood.reaches_goal(water, Flood::Undo::no)) return 0;

    Day apart = 0;
    Day joined = (std::abs(start.row - goal.row) + std::abs(start.col - goal.col)) / 2;
    bool overshot = false;
    Plane spare;
    Tile* probe = nullptr;
    while (joined - apart > 1) {
        const Day days = longest_leap(apart, overshot ? (joined - apart) / 2 : joined - apart - 1);
        if (days == 1) {  // if this succeeds the search is over, so there is no way back to keep
            leap(path, water, water, tiles, stride, days);
            ++apart;
            if (flood.reaches_goal(water, Flood::Undo::no)) return apart;
            continue;
        }
        if (!spare) probe = (spare = make_plane(tiles)).get();
        leap(path, water, probe, tiles, stride, days);
        if (flood.reaches_goal(probe, Flood::Undo::yes)) {
            joined = apart + days;
            overshot = true;
        } else {
            apart += days;
            std::swap(water, probe);
        }
    }
    return joined;
}

}  // namespace swanlake::bitplane

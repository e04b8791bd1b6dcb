// The vector code is one unit, since Highway's headers take most of the time to compile it.
#include "solvers/bitplane/kernels.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <cstring>
#include <utility>
#include <vector>

// Highway compiles the rest of this file once for each instruction set.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "solvers/bitplane/kernels.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "solvers/bitplane/leap-inl.hpp"
#include "solvers/bitplane/spread-inl.hpp"

#if HWY_ONCE
namespace swanlake::bitplane {

void leap(VectorPath path, const Tile* before, Tile* after, std::size_t count, int stride,
          Day days) {
    const int rows = static_cast<int>(count) / stride - 2;
    SWANLAKE_FOR_PATH(path, leap_rows)(before, after, rows, stride, days);
}

Reach::Reach(const Lake& lake)
    : tiles(Tiles::count(lake.surface())),
      stride(Tiles::stride(lake.surface())),
      start_tile(Tiles::index(lake.surface(), lake.swans()[0])),
      goal_tile(Tiles::index(lake.surface(), lake.swans()[1])),
      goal_bit(Tiles::bit(lake.swans()[1])) {
    constexpr std::size_t edge_cells = 28;
    cells = make_plane(tiles);
    shore = std::make_unique_for_overwrite<int[]>(tiles);
    pending = std::make_unique_for_overwrite<int[]>(edge_cells * tiles);
    shore[0] = start_tile;
    cells[start_tile] = Tiles::bit(lake.swans()[0]);
}

void list_shore(VectorPath path, Reach& reach, const Tile* water) {
    SWANLAKE_FOR_PATH(path, find_shore)(reach, water);
}

bool spread(VectorPath path, Reach& reach, const Tile* water) {
    return SWANLAKE_FOR_PATH(path, spread_shore)(reach, water);
}

}  // namespace swanlake::bitplane
#endif

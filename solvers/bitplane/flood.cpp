#include "solvers/bitplane/flood.hpp"

#include <algorithm>

namespace swanlake::bitplane {
namespace {

constexpr std::size_t edge_cells = 28;

// Up to three cells each way along one axis. `forward` and `backward` are the water that a shift
// by `unit` bits may enter.
template <int unit>
Tile slide(Tile cells, Tile forward, Tile backward) {
    Tile ahead = cells | (cells << unit & forward);
    Tile behind = cells | (cells >> unit & backward);
    ahead |= ahead << 2 * unit & (forward & forward << unit);
    behind |= behind >> 2 * unit & (backward & backward >> unit);
    return ahead | behind;
}

// All water of a tile that is joined to `cells` within the tile.
Tile fill(Tile cells, Tile water) {
    const Tile rightward = water & ~left_column;
    const Tile leftward = water & ~right_column;
    while (true) {
        const Tile slid = slide<8>(slide<1>(cells, rightward, leftward), water, water);
        cells = slid | ((slid << 8 | slid >> 8) & water) | (slid << 1 & rightward) |
                (slid >> 1 & leftward);
        if (cells == slid) return cells;
    }
}

// Along a straight corridor or shore, tile after tile poses the same fill.
class RepeatedFill {
public:
    Tile operator()(Tile cells, Tile water) {
        if (water == all_cells) return water;
        if (((cells ^ cells_) | (water ^ water_)) != 0) {
            cells_ = cells;
            water_ = water;
            filled_ = fill(cells, water);
        }
        return filled_;
    }

private:
    Tile cells_ = 0;
    Tile water_ = 0;
    Tile filled_ = 0;
};

}  // namespace

Flood::Flood(const Lake& lake)
    : stride_(Tiles::stride(lake.surface())),
      goal_tile_(Tiles::index(lake.surface(), lake.swans()[1])),
      goal_bit_(Tiles::bit(lake.swans()[1])),
      reach_(make_plane(Tiles::count(lake.surface()))),
      shore_(std::make_unique_for_overwrite<int[]>(Tiles::count(lake.surface()))),
      pending_(std::make_unique_for_overwrite<int[]>(edge_cells * Tiles::count(lake.surface()))) {
    shore_[0] = Tiles::index(lake.surface(), lake.swans()[0]);
    reach_[shore_[0]] = Tiles::bit(lake.swans()[0]);
}

bool Flood::reaches_goal(const Tile* water, Undo undo) {
    const Tile* const reach = reach_.get();
    const auto is_inland = [&](int tile) {
        return (reach[tile] & reach[tile - 1] & reach[tile + 1] & reach[tile - stride_] &
                reach[tile + stride_]) == all_cells;
    };
    int* const shore = shore_.get();
    const auto known =
        static_cast<int>(std::remove_if(shore, shore + shore_size_, is_inland) - shore);
    shore_size_ = known;
    if (undo == Undo::no) return spread(water);

    // Inland tiles are full, so a probe changes only the shore, old and new.
    shore_before_.resize(known);
    for (int i = 0; i < known; ++i) shore_before_[i] = reach[shore[i]];
    if (!spread(water)) return false;
    for (int i = 0; i < shore_size_; ++i) reach_[shore[i]] = i < known ? shore_before_[i] : 0;
    shore_size_ = known;
    return true;
}

// Flattened, so that the loop's state stays in registers.
[[gnu::flatten]] bool Flood::spread_from(int first, const Tile* water) {
    Tile* const reach = reach_.get();
    const std::ptrdiff_t stride = stride_;
    int* shore_end = shore_.get() + shore_size_;
    int* top = pending_.get();
    const auto spill = [&](std::ptrdiff_t tile, Tile edge) {
        const Tile had = reach[tile];
        const Tile gained = edge & water[tile] & ~had;
        if (gained == 0) return;
        reach[tile] = had | gained;
        *top++ = *shore_end = static_cast<int>(tile);
        shore_end += had == 0 ? 1 : 0;
    };
    RepeatedFill fill_tile;
    bool found = false;
    for (*top++ = first; top != pending_.get();) {
        const std::ptrdiff_t tile = *--top;
        const Tile cells = reach[tile] = fill_tile(reach[tile], water[tile]);
        if (tile == goal_tile_ && (cells & goal_bit_) != 0) {
            found = true;
            break;
        }
        spill(tile - stride, cells << 56);
        spill(tile - 1, cells << 7 & right_column);
        spill(tile + 1, cells >> 7 & left_column);
        spill(tile + stride, cells >> 56);
    }
    shore_size_ = static_cast<int>(shore_end - shore_.get());
    return found;
}

// The newest tiles of the shore come first: they are the furthest from the swan.
bool Flood::spread(const Tile* water) {
    for (int i = shore_size_ - 1; i >= 0; --i) {
        if (spread_from(shore_[i], water)) return true;
    }
    return false;
}

}  // namespace swanlake::bitplane

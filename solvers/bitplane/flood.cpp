#include "solvers/bitplane/flood.hpp"

#include <algorithm>

namespace swanlake::bitplane {

bool Flood::reaches_goal(const Tile* water, Undo undo) {
    Tile* const cells = reach_.cells.get();
    int* const shore = reach_.shore.get();
    const int known = reach_.shore_size;
    if (undo == Undo::yes) {
        shore_before_.resize(known);
        for (int i = 0; i < known; ++i) shore_before_[i] = cells[shore[i]];
    }
    if (!spread(path_, reach_, water)) {
        trim_shore(water);
        return false;
    }
    if (undo == Undo::yes) {
        // Tiles that left the list are full, so a probe changes only the shore, old and new.
        for (int i = 0; i < reach_.shore_size; ++i)
            cells[shore[i]] = i < known ? shore_before_[i] : 0;
        reach_.shore_size = known;
    }
    return true;
}

// With no ice in a tile or beside it, no later day gives it anything new to spill into.
void Flood::trim_shore(const Tile* water) {
    const auto is_clear = [water, stride = reach_.stride](int tile) {
        return water[tile] == all_cells &&
               (water[tile - 1] & water[tile + 1] & water[tile - stride] & water[tile + stride]) ==
                   all_cells;
    };
    int* const shore = reach_.shore.get();
    reach_.shore_size =
        static_cast<int>(std::remove_if(shore, shore + reach_.shore_size, is_clear) - shore);
}

}  // namespace swanlake::bitplane

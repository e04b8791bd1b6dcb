#pragma once

#include <cstdlib>
#include <memory>
#include <new>

#include "lake/pages.hpp"
#include "lake/tiles.hpp"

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

}  // namespace swanlake::bitplane

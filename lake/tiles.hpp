#pragma once

#include <cstddef>
#include <cstdint>

#include "lake/lake.hpp"

namespace swanlake {

// 8 by 8 cells in a word: bit 8 * row + col is set for water.
using Tile = std::uint64_t;

// A Surface's storage, for the code that works on words. Tiles lie row after row, in a frame of
// ice: a row of tiles above, one below, and one tile between each row's end and the next row's
// start. So every tile of the lake has four neighbours, at offsets of 1 and `stride`.
struct Tiles {
    static const Tile* of(const Surface& surface) { return surface.tiles_.data(); }
    static Tile* of(Surface& surface) { return surface.tiles_.data(); }
    static std::size_t count(const Surface& surface) { return surface.tiles_.size(); }
    static int stride(const Surface& surface) { return surface.stride_; }
    static int index(const Surface& surface, Cell cell) { return surface.tile(cell); }
    static Tile bit(Cell cell) { return Surface::bit(cell); }

    // Solid ice, whose memory goes to `prepare` before it is first touched.
    static Surface make(Size size, void (*prepare)(void*, std::size_t)) { return {size, prepare}; }
};

}  // namespace swanlake

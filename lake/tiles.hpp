#pragma once

#include <cstddef>
#include <cstdint>

#include "lake/lake.hpp"

namespace swanlake {

// 8 by 8 cells in a word: bit 8 * row + col is set for water.
using Tile = std::uint64_t;

// Rows for columns: across the diagonal of each square of 2, then 4, then 8 cells a side.
constexpr Tile transposed(Tile tile) {
    const auto swap_bits = [&tile](Tile mask, int distance) {
        const Tile differing = (tile ^ tile >> distance) & mask;
        tile ^= differing ^ differing << distance;
    };
    swap_bits(0x00AA00AA00AA00AA, 7);
    swap_bits(0x0000CCCC0000CCCC, 14);
    swap_bits(0x00000000F0F0F0F0, 28);
    return tile;
}

// A Surface's storage, for the code that works on words. Tiles lie row after row, in a frame of
// ice: a row of tiles above, one below, and one tile between each row's end and the next row's
// start. So every tile of the lake has four neighbours, at offsets of 1 and `stride`.
struct Tiles {
    static const Tile* of(const Surface& surface) { return surface.tiles_.data(); }
    static Tile* of(Surface& surface) { return surface.tiles_.data(); }
    // For a solver that melts a lake of its own in place.
    static Tile* of(Lake& lake) { return of(lake.surface_); }
    static std::size_t count(const Surface& surface) { return surface.tiles_.size(); }
    static int stride(const Surface& surface) { return surface.stride_; }
    static int index(const Surface& surface, Cell cell) { return surface.tile(cell); }
    static Tile bit(Cell cell) { return Surface::bit(cell); }

    // Solid ice, whose memory goes to `prepare` before it is first touched.
    static Surface make(Size size, void (*prepare)(void*, std::size_t)) { return {size, prepare}; }
};

}  // namespace swanlake

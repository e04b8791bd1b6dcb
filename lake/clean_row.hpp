#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "lake/tiles.hpp"
#include "lake/vector_path.hpp"

// Rows are gathered eight at a time in a band, which has a byte for each column and a bit of it
// for each row. Eight such bytes are a tile turned on its side, so a band is built in the memory
// of its row of tiles, with no shuffling of bytes, and the tiles are transposed at the end.
namespace swanlake {

// Sets `row_bit` in the byte of each column that is water. If any character is not '.' or 'X', it
// sets none and returns false.
using PackCleanRow = bool(std::string_view row, std::uint8_t* band, std::uint8_t row_bit);

[[nodiscard]] PackCleanRow* clean_row_packer(VectorPath path);

// Swaps rows with columns within each tile.
void transpose_each(VectorPath path, std::span<Tile> tiles);

}  // namespace swanlake

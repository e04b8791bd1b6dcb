#pragma once

#include <cstdint>

#include "lake/vector_path.hpp"

namespace swanlake {

// Packs `cols` characters into `bits`, eight cells a byte, a set bit for water. Returns false if
// any of them is not '.' or 'X'. Loads and stores whole blocks of 64 cells, so both need slack.
using PackCleanRow = bool(const char* text, int cols, std::uint8_t* bits);

[[nodiscard]] PackCleanRow* clean_row_packer(VectorPath path);

}  // namespace swanlake

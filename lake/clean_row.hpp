#pragma once

#include <cstdint>
#include <string_view>

#include "lake/vector_path.hpp"

namespace swanlake {

// Packs the characters into `bits`, eight cells a byte, a set bit for water. Returns false if
// any of them is not '.' or 'X'. Loads and stores whole blocks of 64 cells, so both need slack.
using PackCleanRow = bool(std::string_view row, std::uint8_t* bits);

[[nodiscard]] PackCleanRow* clean_row_packer(VectorPath path);

}  // namespace swanlake

#include "lake/clean_row.hpp"

#include <bit>

// Highway compiles the rest of this file once for each instruction set.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "lake/clean_row.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace swanlake::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;
static_assert(std::endian::native == std::endian::little);

template <class Tag>
HWY_INLINE bool pack_row(Tag tag, std::string_view row, std::uint8_t* band, std::uint8_t row_bit) {
    const auto* const text = reinterpret_cast<const std::uint8_t*>(row.data());
    auto clean = hn::FirstN(tag, hn::Lanes(tag));
    const auto pack_at = [&](std::size_t col) HWY_ATTR {
        const auto letters = hn::LoadU(tag, text + col);
        const auto is_water = hn::Eq(letters, hn::Set(tag, '.'));
        clean = hn::And(clean, hn::Or(is_water, hn::Eq(letters, hn::Set(tag, 'X'))));
        const auto bits = hn::IfThenElseZero(is_water, hn::Set(tag, row_bit));
        hn::StoreU(hn::LoadU(tag, band + col) | bits, tag, band + col);
    };
    const std::size_t last = row.size() - hn::Lanes(tag);
    pack_at(last);  // it may overlap the vector before
#pragma GCC unroll 4
    for (std::size_t col = 0; col < last; col += hn::Lanes(tag)) pack_at(col);
    if (hn::AllTrue(tag, clean)) return true;
    for (std::uint8_t& column : std::span(band, row.size()))
        column &= static_cast<std::uint8_t>(~row_bit);
    return false;
}

bool pack_clean_row(std::string_view row, std::uint8_t* band, std::uint8_t row_bit) {
    const hn::ScalableTag<std::uint8_t> vectors;
    return row.size() >= hn::Lanes(vectors)
               ? pack_row(vectors, row, band, row_bit)
               : pack_row(hn::CappedTag<std::uint8_t, 1>(), row, band, row_bit);
}

// In fours, which the compiler turns into vector code.
void transpose_tiles(std::span<Tile> tiles) {
    for (; tiles.size() >= 4; tiles = tiles.subspan(4)) {
        for (Tile& tile : tiles.first<4>()) tile = transposed(tile);
    }
    for (Tile& tile : tiles) tile = transposed(tile);
}

}  // namespace swanlake::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace swanlake {

PackCleanRow* clean_row_packer(VectorPath path) { return SWANLAKE_FOR_PATH(path, pack_clean_row); }

void transpose_each(VectorPath path, std::span<Tile> tiles) {
    SWANLAKE_FOR_PATH(path, transpose_tiles)(tiles);
}

}  // namespace swanlake
#endif

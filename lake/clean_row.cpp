#include "lake/clean_row.hpp"

#include <bit>
#include <cstring>

// Highway compiles the rest of this file once for each instruction set.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "lake/clean_row.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace swanlake::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;
static_assert(std::endian::native == std::endian::little);

// Bit i is set where text[i] is `wanted`, for 64 characters.
HWY_INLINE std::uint64_t matches(const char* text, std::uint8_t wanted) {
    const hn::CappedTag<std::uint8_t, 64> bytes;
    std::uint64_t all = 0;
    for (std::size_t i = 0; i < 64; i += hn::Lanes(bytes)) {
        const auto loaded = hn::LoadU(bytes, reinterpret_cast<const std::uint8_t*>(text) + i);
        std::uint64_t some = 0;
        hn::StoreMaskBits(bytes, hn::Eq(loaded, hn::Set(bytes, wanted)),
                          reinterpret_cast<std::uint8_t*>(&some));
        all |= some << i;
    }
    return all;
}

bool pack_clean_row(std::string_view row, std::uint8_t* bits) {
    const auto cols = static_cast<int>(row.size());
    std::uint64_t foreign = 0;
    for (int col = 0; col < cols; col += 64) {
        const std::uint64_t inside = cols - col >= 64 ? ~0ULL : (1ULL << (cols - col)) - 1;
        const std::uint64_t water = matches(&row[col], '.') & inside;
        foreign |= inside & ~(water | matches(&row[col], 'X'));
        std::memcpy(bits + col / 8, &water, sizeof water);
    }
    return foreign == 0;
}

}  // namespace swanlake::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace swanlake {

PackCleanRow* clean_row_packer(VectorPath path) { return SWANLAKE_FOR_PATH(path, pack_clean_row); }

}  // namespace swanlake
#endif

#include "solvers/bitplane/leap.hpp"

#include <algorithm>
#include <vector>

// Highway compiles the rest of this file once for each instruction set.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "solvers/bitplane/leap.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace swanlake::bitplane::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

// The tiles that a row of the result is made from. Each shifted copy straddles two tiles: one that
// is days / 8 tiles away (near), and the next one out (far).
struct Sources {
    const Tile* centre;
    const Tile* left;   // the far tile is one before
    const Tile* right;  // the far tile is one after
    const Tile* near_above;
    const Tile* far_above;
    const Tile* near_below;
    const Tile* far_below;
};

// `part` is days % 8.
template <bool whole_tiles, class Tag>
HWY_INLINE void merge_row(Tag tag, const Sources from, Tile* out, int width, int part) {
    const auto lanes = static_cast<int>(hn::Lanes(tag));
    const auto stays_going_right = hn::Set(tag, left_column * (0xFFU << part & 0xFFU));
    const auto stays_going_left = hn::Set(tag, left_column * (0xFFU >> part));
    for (int next = 0; next < width; next += lanes) {
        const int i = std::min(next, width - lanes);  // the last vector overlaps the one before
        auto left = hn::LoadU(tag, from.left + i);
        auto right = hn::LoadU(tag, from.right + i);
        auto above = hn::LoadU(tag, from.near_above + i);
        auto below = hn::LoadU(tag, from.near_below + i);
        if constexpr (!whole_tiles) {
            left = (hn::ShiftLeftSame(left, part) & stays_going_right) |
                   hn::AndNot(stays_going_right,
                              hn::ShiftRightSame(hn::LoadU(tag, from.left + i - 1), 8 - part));
            right = (hn::ShiftRightSame(right, part) & stays_going_left) |
                    hn::AndNot(stays_going_left,
                               hn::ShiftLeftSame(hn::LoadU(tag, from.right + i + 1), 8 - part));
            above = hn::ShiftLeftSame(above, 8 * part) |
                    hn::ShiftRightSame(hn::LoadU(tag, from.far_above + i), 64 - 8 * part);
            below = hn::ShiftRightSame(below, 8 * part) |
                    hn::ShiftLeftSame(hn::LoadU(tag, from.far_below + i), 64 - 8 * part);
        }
        hn::StoreU(hn::LoadU(tag, from.centre + i) | left | right | above | below, tag, out + i);
    }
}

template <bool whole_tiles>
HWY_INLINE void merge_row(const Sources& from, Tile* out, int width, int part) {
    const hn::ScalableTag<Tile> vectors;
    if (width >= static_cast<int>(hn::Lanes(vectors))) {
        merge_row<whole_tiles>(vectors, from, out, width, part);
    } else {
        merge_row<whole_tiles>(hn::CappedTag<Tile, 1>(), from, out, width, part);
    }
}

void leap_rows(const Tile* before, Tile* after, int rows, int stride, Day days) {
    const int width = stride - 1;
    const int whole = days / 8;
    // Rows beyond the lake are read from the frame, and columns from a padded copy of the row.
    const auto row_at = [&](int row) {
        return before + std::ptrdiff_t{std::clamp(row, -1, rows) + 1} * stride;
    };
    std::vector<Tile> padded(width + 2 * (whole + 1));
    for (int row = 0; row < rows; ++row) {
        const Tile* line = row_at(row);
        if (whole > 0) line = std::copy_n(line, width, &padded[whole + 1]) - width;
        const Sources from{line,
                           line - whole,
                           line + whole,
                           row_at(row - whole),
                           row_at(row - whole - 1),
                           row_at(row + whole),
                           row_at(row + whole + 1)};
        Tile* const out = after + std::ptrdiff_t{row + 1} * stride;
        if (days % 8 == 0) {
            merge_row<true>(from, out, width, 0);
        } else {
            merge_row<false>(from, out, width, days % 8);
        }
    }
}

}  // namespace swanlake::bitplane::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace swanlake::bitplane {

void leap(VectorPath path, const Tile* before, Tile* after, std::size_t count, int stride,
          Day days) {
    const int rows = static_cast<int>(count) / stride - 2;
    SWANLAKE_FOR_PATH(path, leap_rows)(before, after, rows, stride, days);
}

}  // namespace swanlake::bitplane
#endif

// kernels.cpp includes this once for each instruction set.

HWY_BEFORE_NAMESPACE();
namespace swanlake::bitplane::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

// The tiles that a row of the result is made from: its own, and those a leap away. For a leap of
// less than a tile, they are the next ones.
struct Sources {
    const Tile* centre;
    const Tile* left;
    const Tile* right;
    const Tile* above;
    const Tile* below;
};

// `part` is days % 8.
template <bool whole_tiles, class Tag>
HWY_INLINE void merge_row(Tag tag, const Sources from, Tile* out, int width, int part) {
    const auto stays_going_right = hn::Set(tag, left_column * (0xFFU << part & 0xFFU));
    const auto stays_going_left = hn::Set(tag, left_column * (0xFFU >> part));
    const auto merge_at = [&](int i) HWY_ATTR {
        const auto centre = hn::LoadU(tag, from.centre + i);
        auto left = hn::LoadU(tag, from.left + i);
        auto right = hn::LoadU(tag, from.right + i);
        auto above = hn::LoadU(tag, from.above + i);
        auto below = hn::LoadU(tag, from.below + i);
        if constexpr (!whole_tiles) {
            left = (hn::ShiftLeftSame(centre, part) & stays_going_right) |
                   hn::AndNot(stays_going_right, hn::ShiftRightSame(left, 8 - part));
            right = (hn::ShiftRightSame(centre, part) & stays_going_left) |
                    hn::AndNot(stays_going_left, hn::ShiftLeftSame(right, 8 - part));
            above = hn::ShiftLeftSame(centre, 8 * part) | hn::ShiftRightSame(above, 64 - 8 * part);
            below = hn::ShiftRightSame(centre, 8 * part) | hn::ShiftLeftSame(below, 64 - 8 * part);
        }
        hn::StoreU(centre | left | right | above | below, tag, out + i);
    };
    const int lanes = static_cast<int>(hn::Lanes(tag));
    const int last = std::max(0, width - lanes);
#pragma GCC unroll 4
    for (int i = 0; i < last; i += lanes) merge_at(i);
    merge_at(last);  // it may overlap the vector before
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

// Most rows begin and end like the one before.
HWY_INLINE void repeat(Tile tile, Tile* out, int count) {
    if (*out != tile) std::fill_n(out, count, tile);
}

void leap_rows(const Tile* before, Tile* after, int rows, int stride, Day days) {
    const int width = stride - 1;
    const int away = std::max(1, days / 8);
    const auto row_at = [&](int row) { return before + std::ptrdiff_t{row + 1} * stride; };
    // Two rows for beyond the edges, and padded copies of the row in hand and the one before.
    const std::ptrdiff_t padded_width = width + 2 * away;
    std::vector<Tile> scratch(4 * padded_width);
    Tile* const top_edge = scratch.data();
    Tile* const bottom_edge = top_edge + padded_width;
    Tile* line = bottom_edge + padded_width + away;
    Tile* last_line = line + padded_width;
    for (int i = 0; i < width; ++i) {
        top_edge[i] = (row_at(0)[i] & 0xFF) * left_column;
        bottom_edge[i] = (row_at(rows - 1)[i] >> 56) * left_column;
    }
    for (int row = 0; row < rows; ++row, std::swap(line, last_line)) {
        std::copy_n(row_at(row), width, line);
        repeat((line[0] & left_column) * 0xFF, line - away, away);
        repeat((line[width - 1] >> 7 & left_column) * 0xFF, line + width, away);
        Sources from{line, line - away, line + away, top_edge, bottom_edge};
        if (row >= away) from.above = away == 1 ? last_line : row_at(row - away);
        if (row + away < rows) from.below = row_at(row + away);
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

#include "lake/edit.hpp"

#include <algorithm>

#include "lake/grid.hpp"

namespace swanlake {

namespace {

// Calls make(the tile's top left cell) for each tile.
template <class Make>
Surface surface_of_tiles(Size size, Make make) {
    Surface surface(size);
    for_each_cell({(size.rows + 7) / 8, (size.cols + 7) / 8}, [&](Cell tile) {
        const Cell corner{8 * tile.row, 8 * tile.col};
        Tiles::of(surface)[Tiles::index(surface, corner)] = make(corner);
    });
    return surface;
}

Surface on_its_side(const Surface& surface) {
    return surface_of_tiles({surface.size().cols, surface.size().rows}, [&](Cell corner) {
        return transposed(Tiles::of(surface)[Tiles::index(surface, {corner.col, corner.row})]);
    });
}

// The rows that the last tiles have to spare move from the top to the bottom.
Surface upside_down(const Surface& surface) {
    const int last_row = surface.size().rows - 1;
    const int spare_bits = 8 * (7 - last_row % 8);
    return surface_of_tiles(surface.size(), [&](Cell corner) {
        const Tile* const tile =
            Tiles::of(surface) + Tiles::index(surface, {last_row - corner.row, corner.col});
        const Tile from_above =
            spare_bits > 0 ? tile[-Tiles::stride(surface)] >> (64 - spare_bits) : 0;
        return Tile{__builtin_bswap64(*tile << spare_bits | from_above)};
    });
}

}  // namespace

Lake turned(const Lake& lake, int turn) {
    Surface surface = lake.surface();
    std::array<Cell, 2> swans = lake.swans();
    const auto swap_axes = [&] {
        surface = on_its_side(surface);
        for (Cell& swan : swans) std::swap(swan.row, swan.col);
    };
    const auto reverse_rows = [&] {
        surface = upside_down(surface);
        for (Cell& swan : swans) swan.row = surface.size().rows - 1 - swan.row;
    };
    if ((turn & transpose) != 0) swap_axes();
    if ((turn & mirror_left_right) != 0) {
        swap_axes();
        reverse_rows();
        swap_axes();
    }
    if ((turn & mirror_top_bottom) != 0) reverse_rows();
    return {std::move(surface), swans[0], swans[1]};
}

std::optional<Lake> with_lines(const Lake& lake, const std::vector<int>& rows,
                               const std::vector<int>& cols) {
    if (rows.empty() || cols.empty()) return std::nullopt;
    const auto kept = [](const std::vector<int>& lines, int line) {
        return static_cast<int>(std::lower_bound(lines.begin(), lines.end() - 1, line) -
                                lines.begin());
    };
    const auto place = [&](Cell cell) { return Cell{kept(rows, cell.row), kept(cols, cell.col)}; };
    const Cell first = place(lake.swans()[0]);
    const Cell second = place(lake.swans()[1]);
    if (first == second) return std::nullopt;
    const Size size{static_cast<int>(rows.size()), static_cast<int>(cols.size())};
    const auto is_water = [&](Cell cell) {
        return lake.is_water({rows[cell.row], cols[cell.col]});
    };
    return Lake(surface_where(size, is_water), first, second);
}

std::optional<Lake> stretched(const Lake& lake, Size size) {
    const auto spread = [](int count, int wanted) {
        std::vector<int> lines(wanted);
        for (int i = 0; i < wanted; ++i) lines[i] = i * count / wanted;
        return lines;
    };
    return with_lines(lake, spread(lake.rows(), size.rows), spread(lake.cols(), size.cols));
}

std::vector<int> lines_except(int count, int first, int length) {
    std::vector<int> lines;
    for (int line = 0; line < count; ++line) {
        if (line < first || line >= first + length) lines.push_back(line);
    }
    return lines;
}

Lake with_patch(const Lake& lake, Cell corner, Size size, bool water) {
    Surface surface = lake.surface();
    for_each_cell(size, [&](Cell offset) {
        if (lake.contains(corner + offset)) surface.set(corner + offset, water);
    });
    return {std::move(surface), lake.swans()[0], lake.swans()[1]};
}

std::optional<Lake> with_swan(const Lake& lake, int swan, Cell cell) {
    if (!lake.contains(cell) || lake.is_swan(cell)) return std::nullopt;
    Surface surface = lake.surface();
    surface.set(lake.swans()[swan], false);
    return Lake(std::move(surface), cell, lake.swans()[1 - swan]);
}

}  // namespace swanlake

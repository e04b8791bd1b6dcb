#include "lake/edit.hpp"

#include <algorithm>

#include "lake/grid.hpp"

namespace swanlake {

Lake turned(const Lake& lake, int turn) {
    if (turn == 0) return lake;
    const bool transposed = (turn & transpose) != 0;
    const Size size = transposed ? Size{lake.cols(), lake.rows()} : lake.size();
    const auto mirror = [=](Cell cell) {
        return Cell{(turn & mirror_top_bottom) != 0 ? size.rows - 1 - cell.row : cell.row,
                    (turn & mirror_left_right) != 0 ? size.cols - 1 - cell.col : cell.col};
    };
    const auto flip = [=](Cell cell) { return transposed ? Cell{cell.col, cell.row} : cell; };
    return {surface_where(size, [&](Cell cell) { return lake.is_water(flip(mirror(cell))); }),
            mirror(flip(lake.swans()[0])), mirror(flip(lake.swans()[1]))};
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

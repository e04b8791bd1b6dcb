#pragma once

#include <array>
#include <cstdlib>
#include <vector>

#include "lake/lake.hpp"
#include "lake/tiles.hpp"

namespace swanlake {

// Up, down, left, right; i ^ 1 is the way back. The five solvers keep tables of their own, so as to
// share no mistake.
inline constexpr std::array<Cell, 4> edge_steps{{{-1, 0}, {1, 0}, {0, -1}, {0, 1}}};

// Steps along edges.
inline int distance(Cell a, Cell b) { return std::abs(a.row - b.row) + std::abs(a.col - b.col); }

// In reading order.
template <class Visit>
void for_each_cell(Size size, Visit visit) {
    for (int row = 0; row < size.rows; ++row) {
        for (int col = 0; col < size.cols; ++col) visit(Cell{row, col});
    }
}

// Asks in reading order.
template <class IsWater>
Surface surface_where(Size size, IsWater is_water) {
    Surface surface(size);
    for (int row = 0; row < size.rows; ++row) {
        Tile* const tiles = Tiles::of(surface) + Tiles::index(surface, {row, 0});
        const int shift = row % 8 * 8;
        int col = 0;
        for (; col + 8 <= size.cols; col += 8) {
            Tile eight = 0;
#pragma GCC unroll 8
            for (int i = 0; i < 8; ++i) eight |= Tile{is_water(Cell{row, col + i})} << i;
            tiles[col / 8] |= eight << shift;
        }
        for (; col < size.cols; ++col) surface.set({row, col}, is_water(Cell{row, col}));
    }
    return surface;
}

// A value for each cell.
template <class Value>
class Grid {
public:
    explicit Grid(Size size, Value fill = {}) : size_(size), values_(size.cells(), fill) {}

    [[nodiscard]] Size size() const { return size_; }
    [[nodiscard]] const std::vector<Value>& values() const { return values_; }
    Value& operator[](Cell cell) { return values_[cell.row * size_.cols + cell.col]; }
    const Value& operator[](Cell cell) const { return values_[cell.row * size_.cols + cell.col]; }

private:
    Size size_;
    std::vector<Value> values_;
};

}  // namespace swanlake

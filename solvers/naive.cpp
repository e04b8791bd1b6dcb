#include "solvers/naive.hpp"

#include <queue>
#include <vector>

namespace swanlake::naive {
namespace {

using Flags = std::vector<std::vector<char>>;

bool is_set(const Flags& flags, int row, int col) {
    return row >= 0 && row < static_cast<int>(flags.size()) && col >= 0 &&
           col < static_cast<int>(flags[row].size()) && flags[row][col] != 0;
}

bool can_swim(Flags unvisited_water, Cell from, Cell to) {
    std::queue<Cell> pending;
    const auto visit = [&](int row, int col) {
        if (!is_set(unvisited_water, row, col)) return;
        unvisited_water[row][col] = 0;
        pending.push({row, col});
    };
    for (visit(from.row, from.col); !pending.empty(); pending.pop()) {
        const Cell cell = pending.front();
        if (cell == to) return true;
        visit(cell.row - 1, cell.col);
        visit(cell.row + 1, cell.col);
        visit(cell.row, cell.col - 1);
        visit(cell.row, cell.col + 1);
    }
    return false;
}

Flags next_day(const Flags& water, Size size) {
    Flags melted = water;
    for (int row = 0; row < size.rows; ++row) {
        for (int col = 0; col < size.cols; ++col) {
            if (water[row][col] != 0) continue;
            if (is_set(water, row - 1, col) || is_set(water, row + 1, col) ||
                is_set(water, row, col - 1) || is_set(water, row, col + 1)) {
                melted[row][col] = 1;
            }
        }
    }
    return melted;
}

}  // namespace

Day solve(const Lake& lake) {
    Flags water(lake.rows(), std::vector<char>(lake.cols()));
    for (int row = 0; row < lake.rows(); ++row) {
        for (int col = 0; col < lake.cols(); ++col)
            water[row][col] = lake.is_water({row, col}) ? 1 : 0;
    }
    Day day = 0;
    for (; !can_swim(water, lake.swans()[0], lake.swans()[1]); ++day) {
        water = next_day(water, lake.size());
    }
    return day;
}

}  // namespace swanlake::naive

#include "solvers/dsu.hpp"

#include <cstddef>
#include <limits>
#include <utility>
#include <vector>

namespace swanlake::dsu {
namespace {

// One number a cell holds both its state and its set, so a step of the melt touches one array.
// Water holds its parent, or minus the size of its pool if it is the leader.
constexpr int land = std::numeric_limits<int>::max();
constexpr int ice = land - 1;
constexpr int thawing = land - 2;
constexpr int alone = -1;

// A slanting shore has each cell on another row, which on a large lake is out of the cache. So rows
// are asked for this many cells early.
constexpr std::size_t lookahead = 16;

int leader(std::vector<int>& cells, int cell) {
    while (cells[cell] >= 0) {
        if (cells[cells[cell]] >= 0) cells[cell] = cells[cells[cell]];
        cell = cells[cell];
    }
    return cell;
}

void join(std::vector<int>& cells, int a, int b) {
    a = leader(cells, a);
    b = leader(cells, b);
    if (a == b) return;
    if (cells[a] > cells[b]) std::swap(a, b);
    cells[a] += cells[b];
    cells[b] = a;
}

}  // namespace

Day solve(const Lake& lake) {
    // A rim of land saves the bounds checks.
    const int width = lake.cols() + 2;
    const int count = (lake.rows() + 2) * width;
    const auto id = [width](Cell cell) { return (cell.row + 1) * width + cell.col + 1; };
    std::vector<int> cells(count, land);
    std::vector<int> today;
    for (int row = 0; row < lake.rows(); ++row) {
        for (int col = 0; col < lake.cols(); ++col) {
            const bool is_water = lake.is_water({row, col});
            cells[id({row, col})] = is_water ? thawing : ice;
            if (is_water) today.push_back(id({row, col}));
        }
    }
    for (Day day = 0;; ++day) {
        std::vector<int> tomorrow;
        for (std::size_t i = 0; i < today.size(); ++i) {
            if (i + lookahead < today.size()) {
                __builtin_prefetch(&cells[today[i + lookahead] - width]);
                __builtin_prefetch(&cells[today[i + lookahead] + width]);
            }
            const int cell = today[i];
            cells[cell] = alone;
            for (const int next : {cell - width, cell - 1, cell + 1, cell + width}) {
                if (cells[next] < thawing) join(cells, cell, next);
                if (cells[next] != ice) continue;
                cells[next] = thawing;
                tomorrow.push_back(next);
            }
        }
        if (leader(cells, id(lake.swans()[0])) == leader(cells, id(lake.swans()[1]))) return day;
        today = std::move(tomorrow);
    }
}

}  // namespace swanlake::dsu

#include "solvers/binary_search.hpp"

#include <algorithm>
#include <vector>

namespace swanlake::binary_search {
namespace {

// The steps to the nearest water are those along the row plus those along the column.
std::vector<Day> thaw_days(const Lake& lake) {
    const int rows = lake.rows();
    const int cols = lake.cols();
    std::vector<Day> thaw(lake.size().cells());
    const auto pass_on = [&](int from, int to) { thaw[to] = std::min(thaw[to], thaw[from] + 1); };
    for (int row = 0; row < rows; ++row) {
        const int first = row * cols;
        for (int col = 0; col < cols; ++col)
            thaw[first + col] = lake.is_water({row, col}) ? 0 : rows + cols;
        for (int cell = first + 1; cell < first + cols; ++cell) pass_on(cell - 1, cell);
        for (int cell = first + cols - 1; cell > first; --cell) pass_on(cell, cell - 1);
    }
    for (int cell = cols; cell < rows * cols; ++cell) pass_on(cell - cols, cell);
    for (int cell = rows * cols - 1; cell >= cols; --cell) pass_on(cell, cell - cols);
    return thaw;
}

// It fills a stretch of a row at a time, which keeps to the order of memory on any size of lake.
bool meet_by(const Lake& lake, const std::vector<Day>& thaw, Day day) {
    const auto [start, goal] = lake.swans();
    const int cols = lake.cols();
    std::vector<bool> reached(thaw.size());
    const auto is_open = [&](int row, int col) {
        return lake.contains({row, col}) && thaw[row * cols + col] <= day &&
               !reached[row * cols + col];
    };
    for (std::vector<Cell> waiting{start}; !waiting.empty();) {
        auto [row, left] = waiting.back();
        waiting.pop_back();
        if (!is_open(row, left)) continue;
        while (is_open(row, left - 1)) --left;
        for (int col = left; is_open(row, col); ++col) {
            reached[row * cols + col] = true;
            for (const int next : {row - 1, row + 1}) {
                if (is_open(next, col) && (col == left || !is_open(next, col - 1)))
                    waiting.push_back({next, col});
            }
        }
    }
    return reached[goal.row * cols + goal.col];
}

}  // namespace

Day solve(const Lake& lake) {
    const std::vector<Day> thaw = thaw_days(lake);
    Day low = 0;
    Day high = *std::max_element(thaw.begin(), thaw.end());
    while (low < high) {
        const Day middle = (low + high) / 2;
        if (meet_by(lake, thaw, middle)) {
            high = middle;
        } else {
            low = middle + 1;
        }
    }
    return low;
}

}  // namespace swanlake::binary_search

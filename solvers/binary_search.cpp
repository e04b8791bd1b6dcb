#include "solvers/binary_search.hpp"

#include <algorithm>
#include <queue>
#include <vector>

namespace swanlake::binary_search {
namespace {

// Offers each neighbour of each queued cell to `enter`, and queues those that it takes.
template <class Enter>
void spread(Size size, std::queue<Cell> queue, Enter enter) {
    for (; !queue.empty(); queue.pop()) {
        const Cell from = queue.front();
        const auto offer = [&](int row, int col) {
            if (enter(from.row * size.cols + from.col, row * size.cols + col))
                queue.push({row, col});
        };
        if (from.row > 0) offer(from.row - 1, from.col);
        if (from.col > 0) offer(from.row, from.col - 1);
        if (from.col + 1 < size.cols) offer(from.row, from.col + 1);
        if (from.row + 1 < size.rows) offer(from.row + 1, from.col);
    }
}

std::vector<Day> thaw_days(const Lake& lake) {
    std::vector<Day> thaw(lake.size().cells(), -1);
    std::queue<Cell> water;
    for (int row = 0; row < lake.rows(); ++row) {
        for (int col = 0; col < lake.cols(); ++col) {
            if (!lake.is_water({row, col})) continue;
            thaw[row * lake.cols() + col] = 0;
            water.push({row, col});
        }
    }
    spread(lake.size(), std::move(water), [&](int from, int to) {
        if (thaw[to] >= 0) return false;
        thaw[to] = thaw[from] + 1;
        return true;
    });
    return thaw;
}

bool meet_by(const Lake& lake, const std::vector<Day>& thaw, Day day) {
    const auto [start, goal] = lake.swans();
    std::vector<bool> reached(thaw.size());
    reached[start.row * lake.cols() + start.col] = true;
    spread(lake.size(), std::queue<Cell>({start}), [&](int /*from*/, int to) {
        if (reached[to] || thaw[to] > day) return false;
        reached[to] = true;
        return true;
    });
    return reached[goal.row * lake.cols() + goal.col];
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

// A solver of your own. Test it with `swanlake fuzz own_solver.cpp`, or configure a build with
// -DSWANLAKE_OWN_SOLVER=path/to/own_solver.cpp, and it joins the table as "own".
// This one is Dijkstra's search, with a route's latest melt day as its length.
#include <algorithm>
#include <array>
#include <functional>
#include <queue>
#include <swanlake/swanlake.hpp>
#include <utility>
#include <vector>

using swanlake::Cell;
using swanlake::Day;
using swanlake::Lake;

namespace {

constexpr std::array<Cell, 4> steps{{{-1, 0}, {1, 0}, {0, -1}, {0, 1}}};

int place(const Lake& lake, Cell cell) { return cell.row * lake.cols() + cell.col; }

// A cell melts on the day that equals its distance from the nearest water.
std::vector<Day> melt_days(const Lake& lake) {
    std::vector<Day> days(lake.size().cells(), -1);
    std::queue<Cell> water;
    for (int row = 0; row < lake.rows(); ++row) {
        for (int col = 0; col < lake.cols(); ++col) {
            if (!lake.is_water({row, col})) continue;
            days[place(lake, {row, col})] = 0;
            water.push({row, col});
        }
    }
    for (; !water.empty(); water.pop()) {
        for (const Cell step : steps) {
            const Cell next = water.front() + step;
            if (!lake.contains(next) || days[place(lake, next)] >= 0) continue;
            days[place(lake, next)] = days[place(lake, water.front())] + 1;
            water.push(next);
        }
    }
    return days;
}

}  // namespace

Day solve_own(const Lake& lake) {
    const std::vector<Day> melts = melt_days(lake);
    std::vector<char> queued(melts.size());
    using Entry = std::pair<Day, Cell>;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> queue;
    queue.emplace(0, lake.swans()[0]);
    while (queue.top().second != lake.swans()[1]) {
        const auto [day, cell] = queue.top();
        queue.pop();
        for (const Cell step : steps) {
            const Cell next = cell + step;
            if (!lake.contains(next) || queued[place(lake, next)] != 0) continue;
            queued[place(lake, next)] = 1;
            queue.emplace(std::max(day, melts[place(lake, next)]), next);
        }
    }
    return queue.top().first;
}

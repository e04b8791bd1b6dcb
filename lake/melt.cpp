#include "lake/melt.hpp"

#include <algorithm>
#include <queue>
#include <vector>

namespace swanlake {

Surface melt_one_day(const Surface& surface) {
    return surface_where(surface.size(), [&](Cell cell) {
        bool water = surface.is_water(cell);
        for (const Cell step : edge_steps) {
            water =
                water || (surface.size().contains(cell + step) && surface.is_water(cell + step));
        }
        return water;
    });
}

Lake melt_one_day(const Lake& lake) {
    return {melt_one_day(lake.surface()), lake.swans()[0], lake.swans()[1]};
}

// A shortest way can take its steps down and right first, then those up and left: two sweeps.
Grid<Day> melt_days(const Surface& surface) {
    const Size size = surface.size();
    Grid<Day> days(size);
    for_each_cell(size, [&](Cell cell) {
        const Day above = cell.row > 0 ? days[cell + Cell{-1, 0}] : never;
        const Day left = cell.col > 0 ? days[cell + Cell{0, -1}] : never;
        days[cell] = surface.is_water(cell) ? 0 : std::min(never, std::min(above, left) + 1);
    });
    for (int row = size.rows - 1; row >= 0; --row) {
        for (int col = size.cols - 1; col >= 0; --col) {
            const Day below = row + 1 < size.rows ? days[{row + 1, col}] : never;
            const Day right = col + 1 < size.cols ? days[{row, col + 1}] : never;
            days[{row, col}] = std::min(days[{row, col}], std::min(below, right) + 1);
        }
    }
    return days;
}

Day latest(const Grid<Day>& days) {
    return *std::max_element(days.values().begin(), days.values().end());
}

Grid<Day> reach_days(const Grid<Day>& days, Cell from) {
    std::vector<std::queue<Cell>> waiting(std::max(0, latest(days)) + 1);
    Grid<Day> reached(days.size(), never);
    reached[from] = 0;
    waiting[0].push(from);
    for (std::queue<Cell>& today : waiting) {
        for (; !today.empty(); today.pop()) {
            for (const Cell step : edge_steps) {
                const Cell next = today.front() + step;
                if (!days.size().contains(next) || reached[next] != never) continue;
                reached[next] = std::max(reached[today.front()], days[next]);
                waiting[reached[next]].push(next);
            }
        }
    }
    return reached;
}

}  // namespace swanlake

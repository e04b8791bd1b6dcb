#include <numeric>
#include <vector>

#include "lake/melt.hpp"
#include "solvers/wrong/budget.hpp"
#include "solvers/wrong/mistake.hpp"

namespace swanlake::wrong {

// Union-find over the cells, in the order in which they melt.
Day sets(const Lake& lake, Mistake mistake) {
    const Grid<Day> days = melt_days(lake.surface());
    std::vector<std::vector<Cell>> melting_on(latest(days) + 2);
    for_each_cell(lake.size(), [&](Cell cell) { melting_on[days[cell]].push_back(cell); });

    const int width = mistake == Mistake::id_uses_rows ? lake.rows() : lake.cols();
    std::vector<int> parent((lake.rows() - 1) * width + lake.cols());
    std::iota(parent.begin(), parent.end(), 0);
    const auto root = [&](Cell cell) {
        int id = cell.row * width + cell.col;
        int steps = 0;
        for (; parent[id] != id; id = parent[id], ++steps) {
            if (mistake != Mistake::unbalanced_sets) parent[id] = parent[parent[id]];
        }
        budget::spend(3.5 * steps);
        return id;
    };
    // Joins each cell of a day's front to its neighbours that were water by `latest_day`.
    const auto join = [&](Day front, Day latest_day) {
        for (const Cell cell : melting_on[front]) {
            for (const Cell step : edge_steps) {
                if (!lake.contains(cell + step) || days[cell + step] > latest_day) continue;
                const int own = root(cell);
                parent[root(cell + step)] = own;
            }
        }
    };
    for (Day day = 0;; ++day) {
        if (mistake == Mistake::fronts_join_late && day > 0) {
            join(day - 1, day);
        } else {
            join(day, day);
        }
        if (root(lake.swans()[0]) == root(lake.swans()[1])) return day;
    }
}

}  // namespace swanlake::wrong

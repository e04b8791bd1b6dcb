#include <deque>
#include <functional>
#include <queue>
#include <vector>

#include "lake/melt.hpp"
#include "solvers/wrong/budget.hpp"
#include "solvers/wrong/mistake.hpp"

namespace swanlake::wrong {
namespace {

// The fewest cells of ice on a way to each cell, its own included.
Grid<Day> fewest_ice(const Lake& lake, std::deque<Cell> queue) {
    Grid<Day> ice(lake.size(), never);
    for (const Cell source : queue) ice[source] = 0;
    while (!queue.empty()) {
        const Cell cell = queue.front();
        queue.pop_front();
        for (const Cell step : edge_steps) {
            const Cell next = cell + step;
            if (!lake.contains(next) || ice[next] != never) continue;
            ice[next] = ice[cell] + (lake.is_water(next) ? 0 : 1);
            lake.is_water(next) ? queue.push_front(next) : queue.push_back(next);
        }
    }
    return ice;
}

// A plain queue, where the order needs a priority queue.
Day breadth_first(const Lake& lake, bool revisit) {
    const Grid<Day> days = melt_days(lake.surface());
    Grid<Day> best(lake.size(), never);
    best[lake.swans()[0]] = 0;
    for (std::queue<Cell> queue({lake.swans()[0]}); !queue.empty(); queue.pop()) {
        const Cell cell = queue.front();
        budget::spend(18.0);
        for (const Cell step : edge_steps) {
            const Cell next = cell + step;
            if (!lake.contains(next)) continue;
            const Day day = std::max(best[cell], days[next]);
            if (revisit ? day >= best[next] : best[next] != never) continue;
            best[next] = day;
            queue.push(next);
        }
    }
    return best[lake.swans()[1]];
}

// The latest day on the route whose days have the least sum.
Day cheapest_sum(const Lake& lake) {
    const Grid<Day> days = melt_days(lake.surface());
    Grid<Day> latest_day(lake.size(), never);
    using Entry = std::pair<long long, Cell>;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> queue;
    queue.push({0, lake.swans()[0]});
    latest_day[lake.swans()[0]] = 0;
    while (latest_day[lake.swans()[1]] == never) {
        const auto [sum, cell] = queue.top();
        queue.pop();
        for (const Cell step : edge_steps) {
            const Cell next = cell + step;
            if (!lake.contains(next) || latest_day[next] != never) continue;
            latest_day[next] = std::max(latest_day[cell], days[next]);
            queue.push({sum + days[next], next});
        }
    }
    return latest_day[lake.swans()[1]];
}

}  // namespace

// The problem taken for one of shortest paths.
Day routes(const Lake& lake, Mistake mistake) {
    const auto [start, goal] = lake.swans();
    if (mistake == Mistake::half_the_ice) return (fewest_ice(lake, {start})[goal] + 1) / 2;
    if (mistake == Mistake::only_swans_water_melts)
        return reach_days(fewest_ice(lake, {start, goal}), start)[goal];
    if (mistake == Mistake::sum_of_days) return cheapest_sum(lake);
    return breadth_first(lake, mistake == Mistake::revisits_cells);
}

}  // namespace swanlake::wrong

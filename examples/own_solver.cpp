// A solver of your own: configure with -DSWANLAKE_OWN_SOLVER=path/to/this.cpp, and it joins the
// table as "own". This one is Dijkstra's search, with a route's latest melt day as its length.
#include <algorithm>
#include <functional>
#include <queue>
#include <vector>

#include "lake/melt.hpp"

swanlake::Day solve_own(const swanlake::Lake& lake) {
    using namespace swanlake;
    const Grid<Day> melts = melt_days(lake.surface());
    Grid<char> queued(lake.size());
    using Entry = std::pair<Day, Cell>;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> queue;
    queue.emplace(0, lake.swans()[0]);
    while (queue.top().second != lake.swans()[1]) {
        const auto [day, cell] = queue.top();
        queue.pop();
        for (const Cell step : edge_steps) {
            const Cell next = cell + step;
            if (!lake.contains(next) || queued[next] != 0) continue;
            queued[next] = 1;
            queue.emplace(std::max(day, melts[next]), next);
        }
    }
    return queue.top().first;
}

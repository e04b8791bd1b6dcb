#include <algorithm>
#include <functional>
#include <queue>

#include "harness/picture/picture.hpp"
#include "lake/melt.hpp"

namespace swanlake {

Scene::Scene(const Lake& lake)
    : swans_(lake.swans()),
      melts_(melt_days(lake.surface())),
      reached_{reach_days(melts_, swans_[0]), reach_days(melts_, swans_[1])},
      side_(nearer_swan()),
      route_(plainest_route()) {}

// Once the waters join, each cell goes to the one that was nearer on the eve.
Grid<std::int8_t> Scene::nearer_swan() const {
    Grid<std::int8_t> side(size(), -1);
    std::queue<Cell> queue;
    for_each_cell(size(), [&](Cell cell) {
        for (std::int8_t swan = 0; swan < 2; ++swan) {
            if (reached_[swan][cell] >= meeting_day() && cell != swans_[swan]) continue;
            side[cell] = swan;
            queue.push(cell);
        }
    });
    for (; !queue.empty(); queue.pop()) {
        for (const Cell step : edge_steps) {
            const Cell next = queue.front() + step;
            if (!size().contains(next) || side[next] >= 0) continue;
            side[next] = side[queue.front()];
            queue.push(next);
        }
    }
    return side;
}

// It crosses as little of the eve's ice as it can, so that such ice is really in the way.
// Among those it is short, and prefers the first water.
std::vector<Cell> Scene::plainest_route() const {
    using Entry = std::pair<std::int64_t, Cell>;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> queue;
    Grid<std::int8_t> entered_by(size(), -1);
    entered_by[swans_[1]] = 0;
    for (queue.emplace(0, swans_[1]); entered_by[swans_[0]] < 0;) {
        const auto [cost, cell] = queue.top();
        queue.pop();
        for (std::int8_t way = 0; way < 4; ++way) {
            const Cell next = cell + edge_steps[way];
            if (!size().contains(next) || melts_[next] > meeting_day() || entered_by[next] >= 0)
                continue;
            entered_by[next] = way;
            const std::int64_t melted = melts_[next] == meeting_day() ? 4L * size().cells() : 2;
            queue.emplace(cost + (melts_[next] == 0 ? 1 : melted), next);
        }
    }
    std::vector<Cell> route{swans_[0]};
    while (route.back() != swans_[1])
        route.push_back(route.back() + edge_steps[entered_by[route.back()] ^ 1]);
    return route;
}

// The ice on the route, and all ice that is the last one or two cells between the swans' waters.
void Scene::paint_barrier(Grid<Paint>& paints) const {
    const Day eve = meeting_day() - 1;
    const auto any_neighbour = [&](Cell cell, auto holds) {
        return std::ranges::any_of(edge_steps, [&](Cell step) {
            return size().contains(cell + step) && holds(cell + step);
        });
    };
    const auto touches = [&](Cell cell, int swan) {
        return any_neighbour(cell, [&](Cell next) { return reached_[swan][next] <= eve; });
    };
    for_each_cell(size(), [&](Cell cell) {
        for (int swan = 0; swan < 2 && melts_[cell] == eve + 1; ++swan) {
            const auto touches_other = [&](Cell next) { return touches(next, 1 - swan); };
            if (touches(cell, swan) && any_neighbour(cell, touches_other))
                paints[cell] = Paint::barrier;
        }
    });
    for (const Cell cell : route_) {
        if (melts_[cell] > eve) paints[cell] = Paint::barrier;
    }
}

Grid<Paint> Scene::on_day(Day day) const {
    Grid<Paint> paints(size(), Paint::ice);
    for_each_cell(size(), [&](Cell cell) {
        if (melts_[cell] > day) return;
        const bool first = side_[cell] == 0;
        const Paint owned = first ? Paint::first_swans_water : Paint::second_swans_water;
        paints[cell] = reached_[first ? 0 : 1][cell] <= day ? owned : Paint::water;
    });
    if (day == meeting_day() - 1) paint_barrier(paints);
    if (day >= meeting_day()) {
        for (const Cell cell : route_) paints[cell] = Paint::route;
    }
    for (const Cell swan : swans_) paints[swan] = Paint::swan;
    return paints;
}

std::vector<Day> Scene::telling_days(int most) const {
    const int before = std::min(most - 1, meeting_day());
    std::vector<Day> days(before + 1, meeting_day());
    for (int i = 0; i < before; ++i) days[i] = i * (meeting_day() - 1) / std::max(1, before - 1);
    return days;
}

}  // namespace swanlake

#include "lake/picture/scene.hpp"

#include <algorithm>
#include <queue>

#include "lake/melt.hpp"

namespace swanlake {

Scene::Scene(const Lake& lake)
    : swans_(lake.swans()),
      melts_(melt_days(lake.surface())),
      reached_{reach_days(melts_, swans_[0]), reach_days(melts_, swans_[1])},
      route_(shortest_route()) {}

std::vector<Cell> Scene::shortest_route() const {
    Grid<int> steps(size(), never);
    steps[swans_[1]] = 0;
    const auto is_open = [&](Cell cell) {
        return size().contains(cell) && melts_[cell] <= meeting_day();
    };
    for (std::queue<Cell> queue({swans_[1]}); steps[swans_[0]] == never; queue.pop()) {
        for (const Cell step : edge_steps) {
            const Cell next = queue.front() + step;
            if (!is_open(next) || steps[next] != never) continue;
            steps[next] = steps[queue.front()] + 1;
            queue.push(next);
        }
    }
    // Of the steps that bring it nearer, the one into the oldest water keeps off the shore.
    std::vector<Cell> route{swans_[0]};
    while (route.back() != swans_[1]) {
        const auto rank = [&](Cell step) {
            const Cell next = route.back() + step;
            return is_open(next) ? std::pair(steps[next], melts_[next]) : std::pair(never, never);
        };
        route.push_back(route.back() + std::ranges::min(edge_steps, {}, rank));
    }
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
        const auto claim = [&](int swan) {
            return std::pair(reached_[swan][cell], distance(cell, swans_[swan]));
        };
        const int owner = claim(0) <= claim(1) ? 0 : 1;
        const Paint owned = owner == 0 ? Paint::first_swans_water : Paint::second_swans_water;
        paints[cell] = reached_[owner][cell] <= day ? owned : Paint::water;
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

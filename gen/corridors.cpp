#include "gen/corridors.hpp"

namespace swanlake {

DayRange Corridors::answers(const Plan& plan, int nodes) {
    const int widest_pitch = (std::min(plan.size.rows, plan.size.cols) - 1) / (nodes - 1);
    if (plan.ice_corridors) return {1, (widest_pitch + 2) / 4 - 1};
    return {0, widest_pitch / 2 - 1};
}

Corridors::Corridors(Plan& plan)
    : plan_(plan),
      answer_(plan.answer.value_or(1)),
      surface_(plan.size),
      rows_(spread_lines(plan.size.rows)),
      cols_(spread_lines(plan.size.cols)) {}

// What is left over after whole pitches widens one gap.
std::vector<int> Corridors::spread_lines(int side) {
    const int pitch = plan_.ice_corridors ? 4 * answer_ + 2 : 2 * plan_.answer.value_or(0) + 2;
    const int gaps = (side - 1) / pitch;
    const int wide_gap = plan_.rng.below(gaps);
    std::vector<int> lines(gaps + 1);
    for (int i = 0; i <= gaps; ++i) lines[i] = i * pitch + (i > wide_gap ? (side - 1) % pitch : 0);
    return lines;
}

template <class Visit>
void Corridors::walk(Cell node, Cell neighbour, Visit visit) const {
    const Cell last = cell_at(std::max(node, neighbour));
    const Cell step = node.row == neighbour.row ? Cell{0, 1} : Cell{1, 0};
    int steps = 0;
    for (Cell cell = cell_at(std::min(node, neighbour)); cell != last; cell = cell + step)
        visit(cell, steps++);
    visit(last, steps);
}

void Corridors::link(Cell node, Cell neighbour) {
    walk(node, neighbour, [&](Cell cell, int steps) {
        if (!plan_.ice_corridors || steps % (2 * answer_ + 1) == 0) surface_.set(cell, true);
    });
    surface_.set(cell_at(std::max(node, neighbour)), true);
}

Generated Corridors::finish(Cell swan, Cell other_swan, Cell plug, Cell plug_neighbour) {
    if (!plan_.ice_corridors) {
        const int length = distance(cell_at(plug), cell_at(plug_neighbour));
        const int hop = plan_.hop_for(answer_, length);
        const int start = plan_.rng.between(0, length - hop);
        walk(plug, plug_neighbour, [&](Cell cell, int steps) {
            if (steps > start && steps < start + hop) surface_.set(cell, false);
        });
    }
    return {Lake(std::move(surface_), cell_at(swan), cell_at(other_swan)), answer_};
}

Generated Corridors::finish(const std::vector<Cell>& route) {
    const int links = static_cast<int>(route.size()) - 1;
    for (int i = 0; i < links; ++i) link(route[i], route[i + 1]);
    // A swan moves in by less than a side, so that the route still runs along every edge.
    const int inset = std::min(links / 16, std::min(lattice().rows, lattice().cols) / 2);
    const int first = plan_.rng.between(0, inset);
    const int last = links - plan_.rng.between(0, inset);
    const int plug = plan_.rng.between(links / 3, links - 1 - links / 3);
    return finish(route[first], route[last], route[plug], route[plug + 1]);
}

}  // namespace swanlake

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
      rows_(spread_lines(plan.size.rows)),
      cols_(spread_lines(plan.size.cols)),
      dug_(lattice()) {}

// What is left over after whole pitches widens one gap.
std::vector<int> Corridors::spread_lines(int side) {
    const int pitch = plan_.ice_corridors ? 4 * answer_ + 2 : 2 * plan_.answer.value_or(0) + 2;
    const int gaps = (side - 1) / pitch;
    const int wide_gap = plan_.rng.below(gaps);
    std::vector<int> lines(gaps + 1);
    for (int i = 0; i <= gaps; ++i) lines[i] = i * pitch + (i > wide_gap ? (side - 1) % pitch : 0);
    return lines;
}

void Corridors::link_along(const std::vector<Cell>& route) {
    for (std::size_t i = 1; i < route.size(); ++i) link(route[i - 1], route[i]);
}

// A cell is water if its node has a bit that both its row and its column show.
Surface Corridors::draw() const {
    struct View {
        int node;  // the last line of the lattice up to here
        int shown;
    };
    const int pond_pitch = plan_.ice_corridors ? 2 * answer_ + 1 : 1;
    const auto views = [&](const std::vector<int>& lines, int along, int across) {
        std::vector<View> all;
        for (int node = 0, place = 0; place <= lines.back(); ++place) {
            if (place > lines[node] && place == lines[node + 1]) ++node;
            const int steps = place - lines[node];
            const int between_lines = steps % pond_pitch == 0 ? across : 0;
            all.push_back({node, steps == 0 ? at_node | along : between_lines});
        }
        return all;
    };
    const std::vector<View> rows = views(rows_, rightward, downward);
    const std::vector<View> cols = views(cols_, downward, rightward);
    return surface_where(plan_.size, [&](Cell cell) {
        const View row = rows[cell.row];
        const View col = cols[cell.col];
        return (dug_[{row.node, col.node}] & row.shown & col.shown) != 0;
    });
}

Generated Corridors::finish(Cell swan, Cell other_swan, Cell plug, Cell plug_neighbour) {
    Surface surface = draw();
    if (!plan_.ice_corridors) {
        const int length = distance(cell_at(plug), cell_at(plug_neighbour));
        const int hop = plan_.hop_for(answer_, length);
        const int start = plan_.rng.between(0, length - hop);
        const Cell end = cell_at(std::min(plug, plug_neighbour));
        for (int steps = start + 1; steps < start + hop; ++steps)
            surface.set(end + (plug.row == plug_neighbour.row ? Cell{0, steps} : Cell{steps, 0}),
                        false);
    }
    return {Lake(std::move(surface), cell_at(swan), cell_at(other_swan)), answer_};
}

Generated Corridors::finish(const std::vector<Cell>& route) {
    const int links = static_cast<int>(route.size()) - 1;
    // A swan moves in by less than a side, so that the route still runs along every edge.
    const int inset = std::min(links / 16, std::min(lattice().rows, lattice().cols) / 2);
    const int first = plan_.rng.between(0, inset);
    const int last = links - plan_.rng.between(0, inset);
    const int plug = plan_.rng.between(links / 3, links - 1 - links / 3);
    return finish(route[first], route[last], route[plug], route[plug + 1]);
}

}  // namespace swanlake

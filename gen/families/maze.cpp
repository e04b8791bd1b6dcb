#include "gen/corridors.hpp"

namespace swanlake::families {

// A depth-first walk digs a tree. The swans sit at the ends of its deepest branch.
extern constexpr Family maze{
    .name = "maze",
    .shape = "a maze of corridors with one route from swan to swan",
    .defeats = "recursive searches, and searches that head for the other swan",
    .knob = Knob::corridor,
    .answers = [](const Plan& plan) { return Corridors::answers(plan); },
    .build =
        [](Plan& plan) {
            Corridors corridors(plan);
            const Size lattice = corridors.lattice();
            Grid<std::int8_t> entered_by(lattice, -1);
            const Cell root = plan.rng.cell(lattice);
            const auto parent = [&](Cell node) {
                const Cell step = edge_steps[entered_by[node]];
                return Cell{node.row - step.row, node.col - step.col};
            };
            entered_by[root] = 0;
            Cell deepest = root;
            Cell node = root;
            for (int depth = 0, greatest_depth = 0; depth >= 0;) {
                std::array<std::int8_t, 4> ways{};
                int count = 0;
                for (std::int8_t way = 0; way < 4; ++way) {
                    const Cell next = node + edge_steps[way];
                    ways[count] = way;
                    count += lattice.contains(next) && entered_by[next] < 0 ? 1 : 0;
                }
                if (count == 0) {
                    node = parent(node);
                    --depth;
                    continue;
                }
                const std::int8_t way = ways[plan.rng.below(count)];
                corridors.link(node, node + edge_steps[way]);
                node = node + edge_steps[way];
                entered_by[node] = way;
                if (++depth > greatest_depth) {
                    greatest_depth = depth;
                    deepest = node;
                }
            }
            std::vector<Cell> route{deepest};
            while (route.back() != root) route.push_back(parent(route.back()));
            return corridors.finish(route);
        },
};

}  // namespace swanlake::families

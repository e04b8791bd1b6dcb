#include "gen/corridors.hpp"

namespace swanlake::families {

// Each ring has one door to the next, on alternate sides, and one of the doors is plugged.
extern constexpr Family rings{
    .name = "rings",
    .shape = "nested rings of corridor, a swan on the outermost and one in the middle",
    .defeats = "searches that mishandle loops: each ring is entered once and closes on itself",
    .knob = Knob::corridor,
    .answers = [](const Plan& plan) { return Corridors::answers(plan, 3); },
    .build =
        [](Plan& plan) {
            Corridors corridors(plan);
            const Size lattice = corridors.lattice();
            const auto ring_of = [&](Cell node) {
                return std::min(
                    {node.row, node.col, lattice.rows - 1 - node.row, lattice.cols - 1 - node.col});
            };
            for_each_cell(lattice, [&](Cell node) {
                for (const Cell next : {node + Cell{0, 1}, node + Cell{1, 0}}) {
                    if (ring_of(next) == ring_of(node)) corridors.link(node, next);
                }
            });
            const int innermost = (std::min(lattice.rows, lattice.cols) - 1) / 2;
            const int plugged = plan.rng.between(innermost / 4, innermost / 2);
            std::array<Cell, 2> plug;
            for (int ring = 0; ring < innermost; ++ring) {
                const int col = plan.rng.between(ring + 1, lattice.cols - 2 - ring);
                const Cell outer{ring % 2 == 0 ? lattice.rows - 1 - ring : ring, col};
                const Cell inner = outer + Cell{ring % 2 == 0 ? -1 : 1, 0};
                corridors.link(outer, inner);
                if (ring == plugged) plug = {outer, inner};
            }
            const Cell outer_swan{0, plan.rng.below(lattice.cols)};
            return corridors.finish(outer_swan, {innermost, innermost}, plug[0], plug[1]);
        },
};

}  // namespace swanlake::families

#include "gen/corridors.hpp"

namespace swanlake::families {

// Built with lanes along the rows; turns 4 to 7 stand them upright.
extern constexpr Family serpentine{
    .name = "serpentine",
    .shape = "one corridor that runs to and fro, along the rows or along the columns",
    .defeats = "recursive searches, unbalanced union-find, and sweeps that favour one direction",
    .knob = Knob::corridor,
    .answers = [](const Plan& plan) { return Corridors::answers(plan); },
    .build =
        [](Plan& plan) {
            Corridors corridors(plan);
            const Size lattice = corridors.lattice();
            std::vector<Cell> route;
            route.reserve(lattice.cells());
            for_each_cell(lattice, [&](Cell node) {
                route.push_back(
                    {node.row, node.row % 2 == 0 ? node.col : lattice.cols - 1 - node.col});
            });
            corridors.link_along(route);
            return corridors.finish(route);
        },
};

}  // namespace swanlake::families

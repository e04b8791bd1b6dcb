#include "gen/corridors.hpp"

namespace swanlake::families {

extern constexpr Family spiral{
    .name = "spiral",
    .shape = "one corridor that winds from the edge to the centre",
    .defeats = "recursive searches, and a missing direction: the route needs all four",
    .knob = Knob::corridor,
    .answers = [](const Plan& plan) { return Corridors::answers(plan); },
    .build =
        [](Plan& plan) {
            Corridors corridors(plan);
            std::vector<Cell> route;
            route.reserve(corridors.lattice().cells());
            Cell node{0, -1};
            Cell heading{0, 1};
            int ahead = corridors.lattice().cols;
            int across = corridors.lattice().rows;
            while (ahead > 0) {
                for (int i = 0; i < ahead; ++i) route.push_back(node = node + heading);
                heading = {heading.col, -heading.row};
                ahead = std::exchange(across, ahead) - 1;
            }
            corridors.link_along(route);
            return corridors.finish(route);
        },
};

}  // namespace swanlake::families

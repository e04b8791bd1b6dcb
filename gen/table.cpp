#include <array>

#include "gen/family.hpp"

namespace swanlake {
namespace families {

extern const Family spiral, serpentine, maze, rings, staircase, solid, wall, wedge, ponds, column,
    row, checker, diagonal, random, caves, open, switchback, stranded, sieve, lagoons, collage,
    fractal;

}  // namespace families

std::span<const Family> all_families() {
    using namespace families;
    static const std::array table{
        spiral,  serpentine,     maze,       rings,    staircase, solid,    wall,
        wedge,   ponds,          column,     row,      checker,   diagonal, families::random,
        caves,   families::open, switchback, stranded, sieve,     lagoons,  collage,
        fractal,
    };
    return table;
}

}  // namespace swanlake

#pragma once

#include "gen/rng.hpp"

namespace swanlake {

// Two swans on any two cells, which become water.
inline Lake with_random_swans(Surface surface, Rng& rng) {
    const Cell first = rng.cell(surface.size());
    Cell second = first;
    while (second == first) second = rng.cell(surface.size());
    return {std::move(surface), first, second};
}

// A random cell whose row and column add up to `sum`.
inline Cell on_antidiagonal(Size size, int sum, Rng& rng) {
    const int row = rng.between(sum < size.cols ? 0 : sum - size.cols + 1,
                                sum < size.rows ? sum : size.rows - 1);
    return {row, sum - row};
}

}  // namespace swanlake

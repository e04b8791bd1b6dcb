#pragma once

#include <algorithm>

#include "gen/rng.hpp"
#include "lake/grid.hpp"

namespace swanlake {

// Random heights, 0 to 255, every 2^scale cells, with straight slopes between them.
class Hills {
public:
    Hills(Size size, int scale, Rng& rng)
        : scale_(scale), heights_({(size.rows >> scale) + 2, (size.cols >> scale) + 2}) {
        for_each_cell(heights_.size(), [&](Cell post) { heights_[post] = rng.below(256); });
    }

    [[nodiscard]] int height(Cell cell) const {
        const int side = 1 << scale_;
        const Cell post{cell.row >> scale_, cell.col >> scale_};
        const int down = cell.row & (side - 1);
        const int right = cell.col & (side - 1);
        const auto along = [&](Cell left) {
            return heights_[left] * (side - right) + heights_[left + Cell{0, 1}] * right;
        };
        return (along(post) * (side - down) + along(post + Cell{1, 0}) * down) >> (2 * scale_);
    }

private:
    int scale_;
    Grid<int> heights_;
};

// Broad hills, some twenty across the lake, roughened by fine ones. Heights are 0 to 1020.
class Ground {
public:
    Ground(Size size, Rng& rng)
        : broad_(size, scale_for(size), rng), fine_(size, std::max(0, scale_for(size) - 2), rng) {}

    [[nodiscard]] int height(Cell cell) const {
        return 3 * broad_.height(cell) + fine_.height(cell);
    }

private:
    static int scale_for(Size size) {
        int scale = 1;
        while ((24 << scale) < std::max(size.rows, size.cols)) ++scale;
        return scale;
    }

    Hills broad_;
    Hills fine_;
};

}  // namespace swanlake

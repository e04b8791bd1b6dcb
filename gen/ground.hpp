#pragma once

#include <algorithm>
#include <vector>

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

    // `row` has a place for each column of the lake.
    void add_heights(int row_number, int weight, std::vector<int>& row) const {
        const int scale = scale_;  // or each store to the row might change it
        const int side = 1 << scale;
        const int down = row_number & (side - 1);
        const auto at_post = [&](int col) {
            const Cell post{row_number >> scale, col >> scale};
            return heights_[post] * (side - down) + heights_[post + Cell{1, 0}] * down;
        };
        const auto cols = static_cast<int>(row.size());
        for (int first = 0; first < cols; first += side) {
            const int slope = at_post(first + side) - at_post(first);
            int height = at_post(first) * side;
            for (int col = first; col < std::min(cols, first + side); ++col, height += slope)
                row[col] += weight * (height >> 2 * scale);
        }
    }

private:
    int scale_;
    Grid<int> heights_;
};

// Broad hills, some twenty across the lake, roughened by fine ones. Heights are 0 to 1020.
class Ground {
public:
    Ground(Size size, Rng& rng)
        : broad_(size, scale_for(size), rng),
          fine_(size, std::max(0, scale_for(size) - 2), rng),
          row_(size.cols) {}

    // Works out a row at a time, so ask in reading order.
    [[nodiscard]] int height(Cell cell) {
        if (cell.row != row_number_) move_to(cell.row);
        return row_[cell.col];
    }

private:
    static int scale_for(Size size) {
        int scale = 1;
        while ((24 << scale) < std::max(size.rows, size.cols)) ++scale;
        return scale;
    }

    // Inlined, it would take the registers from the loop over the cells.
    [[gnu::noinline]] void move_to(int row_number) {
        row_number_ = row_number;
        std::fill(row_.begin(), row_.end(), 0);
        broad_.add_heights(row_number, 3, row_);
        fine_.add_heights(row_number, 1, row_);
    }

    Hills broad_;
    Hills fine_;
    int row_number_ = -1;
    std::vector<int> row_;
};

}  // namespace swanlake

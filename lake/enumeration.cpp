#include "lake/enumeration.hpp"

#include <algorithm>

#include "lake/grid.hpp"

namespace swanlake {

Enumeration::Enumeration(int cells) {
    if (cells > most_cells) throw Error("too many lakes to number");
    for (int area = 2; area <= cells; ++area) {
        for (int rows = 1; rows <= area; ++rows) {
            if (area % rows != 0) continue;
            shapes_.push_back({{rows, area / rows}, count_});
            count_ += static_cast<std::uint64_t>(area * (area - 1) / 2) << (area - 2);
        }
    }
}

Lake Enumeration::operator[](std::uint64_t index) const {
    const Shape& shape =
        *std::prev(std::ranges::upper_bound(shapes_, index, {}, &Shape::first_index));
    std::uint64_t pattern = index - shape.first_index;
    // Pairs run (0, 1), (0, 2), (1, 2), (0, 3) and so on.
    auto first = static_cast<int>(pattern >> (shape.size.cells() - 2));
    int second = 1;
    while (first >= second) first -= second++;
    const int cols = shape.size.cols;
    const Cell swan{first / cols, first % cols};
    const Cell other_swan{second / cols, second % cols};
    const auto is_water = [&](Cell cell) {
        return cell != swan && cell != other_swan &&
               (std::exchange(pattern, pattern >> 1) & 1) != 0;
    };
    return {surface_where(shape.size, is_water), swan, other_swan};
}

}  // namespace swanlake

#pragma once

#include <cstdint>
#include <vector>

#include "lake/lake.hpp"

namespace swanlake {

// Numbers every lake of up to so many cells, fewest cells first: each shape, each pair of swans,
// each pattern of ice on the other cells.
class Enumeration {
public:
    static constexpr int most_cells = 48;  // beyond which the numbers need over 64 bits

    explicit Enumeration(int cells);

    [[nodiscard]] std::uint64_t count() const { return count_; }
    [[nodiscard]] Lake operator[](std::uint64_t index) const;

private:
    struct Shape {
        Size size;
        std::uint64_t first_index;
    };

    std::vector<Shape> shapes_;
    std::uint64_t count_ = 0;
};

}  // namespace swanlake

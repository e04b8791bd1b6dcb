#pragma once

#include <algorithm>
#include <cstddef>
#include <vector>

#include "solvers/wrong/mistake.hpp"

namespace swanlake::wrong {

// A queue of cells in a fixed array, as contestants write it, with the ways in which it is too
// small or too narrow. A cell is pushed at most once.
class FixedQueue {
public:
    FixedQueue(Size lake, Mistake mistake) : lake_(lake), mistake_(mistake) {
        int capacity = lake.cells() + 1;
        if (mistake == Mistake::queue_overflows) capacity = std::min(capacity, 2000000);
        if (mistake == Mistake::ring_queue_wraps) {
            capacity = std::min(capacity, 1 << 20);
            index_mask_ = (1 << 20) - 1;
        }
        slots_.resize(capacity);
    }

    [[nodiscard]] std::size_t size() const { return tail_ - head_; }
    [[nodiscard]] std::size_t popped() const { return head_; }
    void rewind() { head_ = 0; }

    void push(Cell cell) {
        if (mistake_ == Mistake::ten_bit_columns)
            cell = {cell.row | cell.col >> 10, cell.col & 1023};
        if (mistake_ == Mistake::sixteen_bit_cells) {
            const int id = (cell.row * lake_.cols + cell.col) & 0xFFFF;
            cell = {id / lake_.cols, id % lake_.cols};
        }
        slots_.at(tail_++ & index_mask_) = cell.row << 16 | cell.col;
    }

    Cell pop() {
        const int slot = slots_[head_++ & index_mask_];
        return {slot >> 16, slot & 0xFFFF};
    }

private:
    Size lake_;
    Mistake mistake_;
    std::vector<int> slots_;
    std::size_t index_mask_ = ~std::size_t{0};
    std::size_t head_ = 0;
    std::size_t tail_ = 0;
};

}  // namespace swanlake::wrong

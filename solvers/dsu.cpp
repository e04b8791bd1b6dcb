#include "solvers/dsu.hpp"

#include <queue>
#include <utility>
#include <vector>

namespace swanlake::dsu {
namespace {

class DisjointSets {
public:
    explicit DisjointSets(int count) : parent_or_size_(count, -1) {}

    int leader(int item) {
        int root = item;
        while (parent_or_size_[root] >= 0) root = parent_or_size_[root];
        while (item != root) item = std::exchange(parent_or_size_[item], root);
        return root;
    }

    void merge(int a, int b) {
        a = leader(a);
        b = leader(b);
        if (a == b) return;
        if (parent_or_size_[a] > parent_or_size_[b]) std::swap(a, b);
        parent_or_size_[a] += parent_or_size_[b];
        parent_or_size_[b] = a;
    }

private:
    std::vector<int> parent_or_size_;  // a leader holds minus the size of its set
};

enum class State : std::uint8_t { land, ice, melting, water };

}  // namespace

Day solve(const Lake& lake) {
    // A rim of land saves the bounds checks. Cells are numbered in bands of eight rows, so that a
    // cell's neighbours lie near it in memory, however wide the lake is.
    const int width = lake.cols() + 2;
    const auto id = [width](Cell cell) {
        return ((cell.row + 1) >> 3) * 8 * width + (cell.col + 1) * 8 + ((cell.row + 1) & 7);
    };
    const int count = (lake.rows() + 9) * width;

    DisjointSets pools(count);
    std::vector<State> state(count, State::land);
    std::queue<Cell> melting;
    for (int row = 0; row < lake.rows(); ++row) {
        for (int col = 0; col < lake.cols(); ++col) {
            state[id({row, col})] = lake.is_water({row, col}) ? State::melting : State::ice;
            if (lake.is_water({row, col})) melting.push({row, col});
        }
    }
    for (Day day = 0;; ++day) {
        for (auto left = melting.size(); left > 0; --left, melting.pop()) {
            const auto [row, col] = melting.front();
            const int here = id({row, col});
            state[here] = State::water;
#pragma GCC unroll 4
            for (const Cell next :
                 {Cell{row - 1, col}, {row, col - 1}, {row, col + 1}, {row + 1, col}}) {
                if (state[id(next)] == State::water) pools.merge(here, id(next));
                if (state[id(next)] != State::ice) continue;
                state[id(next)] = State::melting;
                melting.push(next);
            }
        }
        if (pools.leader(id(lake.swans()[0])) == pools.leader(id(lake.swans()[1]))) return day;
    }
}

}  // namespace swanlake::dsu

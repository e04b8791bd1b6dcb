#include "solvers/dsu.hpp"

#include <cstdint>
#include <utility>
#include <vector>

namespace swanlake::dsu {
namespace {

class Pools {
public:
    explicit Pools(int cells) : parent_(cells, -1) {}

    int leader(int cell) {
        while (parent_[cell] >= 0) {
            if (parent_[parent_[cell]] >= 0) parent_[cell] = parent_[parent_[cell]];
            cell = parent_[cell];
        }
        return cell;
    }

    void join(int a, int b) {
        a = leader(a);
        b = leader(b);
        if (a == b) return;
        if (parent_[a] > parent_[b]) std::swap(a, b);
        parent_[a] += parent_[b];
        parent_[b] = a;
    }

private:
    std::vector<int> parent_;  // a leader holds minus the size of its pool
};

enum class State : std::uint8_t { land, ice, thawing, water };

}  // namespace

Day solve(const Lake& lake) {
    // A rim of land saves the bounds checks.
    const int width = lake.cols() + 2;
    const int cells = (lake.rows() + 2) * width;
    const auto id = [width](Cell cell) { return (cell.row + 1) * width + cell.col + 1; };
    std::vector<State> state(cells, State::land);
    std::vector<int> today;
    for (int row = 0; row < lake.rows(); ++row) {
        for (int col = 0; col < lake.cols(); ++col) {
            state[id({row, col})] = State::ice;
            if (lake.is_water({row, col})) today.push_back(id({row, col}));
        }
    }
    Pools pools(cells);
    for (Day day = 0;; ++day) {
        for (const int cell : today) state[cell] = State::water;
        std::vector<int> tomorrow;
        for (const int cell : today) {
            for (const int next : {cell - width, cell - 1, cell + 1, cell + width}) {
                if (state[next] == State::water) pools.join(cell, next);
                if (state[next] != State::ice) continue;
                state[next] = State::thawing;
                tomorrow.push_back(next);
            }
        }
        if (pools.leader(id(lake.swans()[0])) == pools.leader(id(lake.swans()[1]))) return day;
        today = std::move(tomorrow);
    }
}

}  // namespace swanlake::dsu

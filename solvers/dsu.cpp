#include "solvers/dsu.hpp"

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
    // A rim of land saves the bounds checks.
    const int width = lake.cols() + 2;
    const int count = (lake.rows() + 2) * width;
    const auto id = [width](Cell cell) { return (cell.row + 1) * width + cell.col + 1; };
    DisjointSets pools(count);
    std::vector<State> state(count, State::land);
    std::vector<int> by_day;  // the cells, in the order in which they melt
    by_day.reserve(lake.size().cells());
    for (int row = 0; row < lake.rows(); ++row) {
        for (int col = 0; col < lake.cols(); ++col) {
            state[id({row, col})] = lake.is_water({row, col}) ? State::melting : State::ice;
            if (lake.is_water({row, col})) by_day.push_back(id({row, col}));
        }
    }
    std::size_t done = 0;
    for (Day day = 0;; ++day) {
        for (const std::size_t tomorrow = by_day.size(); done < tomorrow; ++done) {
            const int cell = by_day[done];
            state[cell] = State::water;
            for (const int next : {cell - width, cell - 1, cell + 1, cell + width}) {
                if (state[next] == State::water) pools.merge(cell, next);
                if (state[next] != State::ice) continue;
                state[next] = State::melting;
                by_day.push_back(next);
            }
        }
        if (pools.leader(id(lake.swans()[0])) == pools.leader(id(lake.swans()[1]))) return day;
    }
}

}  // namespace swanlake::dsu

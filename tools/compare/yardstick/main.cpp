// A fixed piece of work whose time tells how fast the machine is just now. It is a process like a
// program's: it starts, touches fresh memory and searches a grid, for a few milliseconds. Stored
// baselines are measured against it, so it uses no other code of ours, and must never change.
#include <cstdint>
#include <cstdio>
#include <vector>

namespace {

// A breadth-first search from the middle of a grid with scattered walls. Returns the cells reached.
std::size_t search_fixed_grid() {
    constexpr int side = 600;
    std::vector<std::uint8_t> is_open(side * side);
    std::uint32_t random = 1;
    for (int row = 1; row + 1 < side; ++row) {
        for (int col = 1; col + 1 < side; ++col) {
            random = random * 1664525 + 1013904223;
            is_open[row * side + col] = random >> 27 != 0 ? 1 : 0;
        }
    }
    std::vector<int> queue{side * side / 2 + side / 2};
    queue.reserve(is_open.size());
    for (std::size_t head = 0; head < queue.size(); ++head) {
        for (const int step : {-side, -1, 1, side}) {
            const int next = queue[head] + step;
            if (is_open[next] == 0) continue;
            is_open[next] = 0;
            queue.push_back(next);
        }
    }
    return queue.size();
}

}  // namespace

int main() { std::printf("%zu\n", search_fixed_grid()); }

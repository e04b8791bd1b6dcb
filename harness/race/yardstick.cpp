#include "harness/race/yardstick.hpp"

#include <cstdint>
#include <cstdio>
#include <cstdlib>

#include "harness/base/files.hpp"
#include "lake/lake.hpp"

namespace swanlake {
namespace {

constexpr std::string_view yardstick_flag = "--internal-yardstick";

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

void serve_if_yardstick(int argc, char** argv) {
    if (argc != 2 || argv[1] != yardstick_flag) return;
    std::printf("%zu\n", search_fixed_grid());
    std::exit(EXIT_SUCCESS);
}

Execution run_yardstick(const Runner& runner, int core) {
    const Command command{
        .arguments = {fs::read_symlink("/proc/self/exe").string(), std::string(yardstick_flag)},
        .core = core};
    const Execution execution = runner.run(command, "", {60});
    if (execution.wait_status != 0)
        throw Error("the process that serves as a yardstick was killed");
    return execution;
}

}  // namespace swanlake

#include "solvers/two_queue.hpp"

#include <array>
#include <queue>
#include <vector>

namespace swanlake::two_queue {

Day solve(const Lake& lake) {
    constexpr std::array<Cell, 4> steps{{{0, 1}, {1, 0}, {0, -1}, {-1, 0}}};
    const auto index = [&lake](Cell cell) { return cell.row * lake.cols() + cell.col; };
    std::vector<bool> water(lake.size().cells());
    std::vector<bool> seen(lake.size().cells());
    std::queue<Cell> melting;
    std::queue<Cell> swimming;
    std::queue<Cell> parked;
    for (int row = 0; row < lake.rows(); ++row) {
        for (int col = 0; col < lake.cols(); ++col) {
            if (!lake.is_water({row, col})) continue;
            water[index({row, col})] = true;
            melting.push({row, col});
        }
    }
    swimming.push(lake.swans()[0]);
    seen[index(lake.swans()[0])] = true;

    for (Day day = 0;; ++day) {
        for (; !swimming.empty(); swimming.pop()) {
            if (swimming.front() == lake.swans()[1]) return day;
            for (const Cell step : steps) {
                const Cell next = swimming.front() + step;
                if (!lake.contains(next) || seen[index(next)]) continue;
                seen[index(next)] = true;
                (water[index(next)] ? swimming : parked).push(next);
            }
        }
        swimming.swap(parked);
        for (auto left = melting.size(); left > 0; --left, melting.pop()) {
            for (const Cell step : steps) {
                const Cell next = melting.front() + step;
                if (!lake.contains(next) || water[index(next)]) continue;
                water[index(next)] = true;
                melting.push(next);
            }
        }
    }
}

}  // namespace swanlake::two_queue

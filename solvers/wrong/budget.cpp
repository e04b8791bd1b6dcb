#include "solvers/wrong/budget.hpp"

#include <vector>

#include "solvers/bitplane/bitplane.hpp"

namespace swanlake::budget {

Day true_answer(const Lake& lake) { return bitplane::solve(lake); }

// Neighbours are never equally far from the start, so a cell is queued once for each copy of each
// neighbour one step nearer. The queue is a vector, which needs twice its size to grow.
void count_copies(const Grid<Day>& days, Day day, Cell start, double nanoseconds_each) {
    Grid<float> copies(days.size());  // negative once the cell has left the queue
    copies[start] = 1;
    double bytes = 0;
    for (std::vector<Cell> layer{start}; !layer.empty();) {
        std::vector<Cell> further;
        double queued = 0;
        for (const Cell cell : layer) {
            const float own = std::exchange(copies[cell], -1);
            queued += own;
            for (const Cell step : edge_steps) {
                const Cell next = cell + step;
                if (!days.size().contains(next) || days[next] > day || copies[next] < 0) continue;
                if (copies[next] == 0) further.push_back(next);
                copies[next] += own;
            }
        }
        bytes += 2 * queued * sizeof(Cell);
        if (bytes > account.byte_limit) throw Overrun{Verdict::MLE};
        spend(queued * nanoseconds_each);
        layer = std::move(further);
    }
}

}  // namespace swanlake::budget

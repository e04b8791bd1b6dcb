#include <vector>

#include "lake/melt.hpp"
#include "solvers/wrong/budget.hpp"
#include "solvers/wrong/mistake.hpp"

namespace swanlake::wrong {
namespace {

// The cells that a swan reaches on one day.
class Probe {
public:
    Probe(const Grid<Day>& days, Day day) : days_(days), day_(day), seen_(days.size()) {}

    [[nodiscard]] bool reached(Cell cell) const { return seen_[cell] != 0; }

    void flood_by_recursion(Cell cell) {
        const budget::Call call;
        if (budget::stack_overflowed()) return;
        seen_[cell] = 1;
        for (const Cell step : edge_steps) {
            if (is_open(cell + step)) flood_by_recursion(cell + step);
        }
    }

    // A cell is queued once for every shortest way to it.
    void flood_marking_late(Cell start) {
        budget::count_copies(days_, day_, start, 10.0);
        std::vector<Cell> queue{start};
        for (std::size_t head = 0; head < queue.size(); ++head) {
            const Cell cell = queue[head];
            seen_[cell] = 1;
            for (const Cell step : edge_steps) {
                if (is_open(cell + step)) queue.push_back(cell + step);
            }
        }
    }

private:
    [[nodiscard]] bool is_open(Cell cell) const {
        return days_.size().contains(cell) && days_[cell] <= day_ && !reached(cell);
    }

    const Grid<Day>& days_;
    Day day_;
    Grid<char> seen_;
};

}  // namespace

// A sound bisection on the day, with a flood that needs too much room.
Day floods(const Lake& lake, Mistake mistake) {
    const Grid<Day> days = melt_days(lake.surface());
    Day apart = -1;
    Day joined = latest(days);
    while (joined - apart > 1) {
        const Day day = (apart + joined) / 2;
        Probe probe(days, day);
        if (mistake == Mistake::recursive_flood) probe.flood_by_recursion(lake.swans()[0]);
        if (mistake == Mistake::marks_when_popped) probe.flood_marking_late(lake.swans()[0]);
        if (budget::stack_overflowed()) throw budget::Overrun{Verdict::RE};
        (probe.reached(lake.swans()[1]) ? joined : apart) = day;
    }
    return joined;
}

}  // namespace swanlake::wrong

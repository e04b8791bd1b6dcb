#include <algorithm>
#include <vector>

#include "lake/melt.hpp"
#include "solvers/wrong/budget.hpp"
#include "solvers/wrong/mistake.hpp"

namespace swanlake::wrong {
namespace {

// Each search stops where it improves nothing, which looks like enough.
Grid<Day> days_by_many_searches(const Lake& lake) {
    Grid<Day> days(lake.size(), never);
    for_each_cell(lake.size(), [&](Cell cell) { days[cell] = lake.is_water(cell) ? 0 : never; });
    std::vector<Cell> queue;
    for_each_cell(lake.size(), [&](Cell source) {
        if (!lake.is_water(source)) return;
        queue = {source};
        for (std::size_t i = 0; i < queue.size(); ++i) {
            const Cell cell = queue[i];
            for (const Cell step : edge_steps) {
                if (!lake.contains(cell + step) || days[cell + step] <= days[cell] + 1) continue;
                days[cell + step] = days[cell] + 1;
                queue.push_back(cell + step);
            }
        }
        budget::spend(12.0 * static_cast<double>(queue.size()));
    });
    return days;
}

bool wraps_days(Mistake mistake) {
    return mistake == Mistake::unsigned_byte_days || mistake == Mistake::signed_byte_days;
}

Grid<Day> stored_days(const Lake& lake, Mistake mistake) {
    if (mistake == Mistake::search_per_water_cell) return days_by_many_searches(lake);
    Grid<Day> days = melt_days(lake.surface());
    if (wraps_days(mistake)) {
        const int least = mistake == Mistake::signed_byte_days ? -128 : 0;
        for_each_cell(lake.size(),
                      [&](Cell cell) { days[cell] = (days[cell] - least) % 256 + least; });
    }
    return days;
}

// One search stands in for the flood of every probe.
Day meeting_day(const Lake& lake, const Grid<Day>& days, [[maybe_unused]] Mistake mistake) {
    if (!wraps_days(mistake)) return budget::true_answer(lake);
    return reach_days(days, lake.swans()[0])[lake.swans()[1]];
}

}  // namespace

// Each cell's melt day first, then a bisection on the day.
Day thresholds(const Lake& lake, Mistake mistake) {
    const Grid<Day> days = stored_days(lake, mistake);
    Day high = latest(days);
    if (mistake == Mistake::all_ice_gone) return high;
    if (mistake == Mistake::cap_750) high = 750;
    if (mistake == Mistake::cap_1000) high = 1000;
    if (mistake == Mistake::cap_half_side) high = std::max(lake.rows(), lake.cols()) / 2;
    if (mistake == Mistake::upper_bound_untried) --high;

    const Day meeting = meeting_day(lake, days, mistake);
    Day best = mistake == Mistake::upper_bound_untried ? 0 : high;
    Day middle = 0;
    for (Day low = 0; low <= high;) {
        middle = (low + high) / 2;
        if (middle >= meeting) {
            best = middle;
            high = middle - 1;
        } else {
            low = middle + 1;
        }
    }
    return mistake == Mistake::last_midpoint ? middle : best;
}

}  // namespace swanlake::wrong

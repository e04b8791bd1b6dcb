#include "solvers/wrong/least_steps.hpp"

#include <algorithm>

#include "lake/melt.hpp"
#include "solvers/bitplane/bitplane.hpp"

namespace swanlake::least_steps {
namespace {

// If each cell is visited daily from its first day until the swans meet.
std::int64_t visits(const Grid<Day>& first_days, Day answer) {
    std::int64_t count = 0;
    for (const Day first : first_days.values()) count += std::max(0, answer - first);
    return count;
}

}  // namespace

std::int64_t scanning_daily(const Lake& lake) {
    return std::int64_t{lake.size().cells()} * bitplane::solve(lake);
}

// A visit looks at the cell and at one neighbour or more.
std::int64_t melting_all_water_daily(const Lake& lake) {
    return 2 * visits(melt_days(lake.surface()), bitplane::solve(lake));
}

// A visit also marks the cell and takes it from the queue.
std::int64_t searching_daily(const Lake& lake) {
    const Grid<Day> reached = reach_days(melt_days(lake.surface()), lake.swans()[0]);
    return 4 * visits(reached, reached[lake.swans()[1]]);
}

}  // namespace swanlake::least_steps

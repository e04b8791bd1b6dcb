#include "gen/family.hpp"

namespace swanlake::families {

// One shore is straight, so the wall's thinnest row decides the answer.
extern constexpr Family wedge{
    .name = "wedge",
    .shape = "a wall that thins with distance from the swans, so each longer route opens sooner",
    .defeats = "searches that keep their first route, or revisit cells for each better one",
    .layout = Layout::lengthwise,
    .answers =
        [](const Plan& plan) {
            return DayRange{1, plan.size.rows < 2 ? 0 : (plan.size.cols - 1) / 2};
        },
    .build = [](Plan& plan) -> Generated {
        const Size size = plan.size;
        const Day answer = plan.answer.value_or(plan.rng.between(1, 1 + size.cols / 100));
        const int thin = plan.hop_for(answer, size.cols - 1);
        const int thick = std::max(thin, size.cols - 1 - plan.rng.between(0, size.cols / 20));
        const auto is_water = [&](Cell cell) {
            return cell.col == 0 ||
                   (thick - cell.col) * (size.rows - 1) <= (thick - thin) * cell.row;
        };
        const Cell near_swan{plan.rng.between(0, size.rows / 100), 0};
        const Cell far_swan{near_swan.row, plan.rng.between(thick, size.cols - 1)};
        return {Lake(surface_where(size, is_water), near_swan, far_swan), answer};
    },
};

}  // namespace swanlake::families

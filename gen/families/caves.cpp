#include "gen/family.hpp"
#include "gen/swans.hpp"

namespace swanlake::families {

namespace {

// Random heights, 0 to 255, every 2^scale cells, with straight slopes between them.
class Hills {
public:
    Hills(Size size, int scale, Rng& rng)
        : scale_(scale), heights_({(size.rows >> scale) + 2, (size.cols >> scale) + 2}) {
        for_each_cell(heights_.size(), [&](Cell post) { heights_[post] = rng.below(256); });
    }

    [[nodiscard]] int height(Cell cell) const {
        const int side = 1 << scale_;
        const Cell post{cell.row >> scale_, cell.col >> scale_};
        const int down = cell.row & (side - 1);
        const int right = cell.col & (side - 1);
        const auto along = [&](Cell left) {
            return heights_[left] * (side - right) + heights_[left + Cell{0, 1}] * right;
        };
        return (along(post) * (side - down) + along(post + Cell{1, 0}) * down) >> (2 * scale_);
    }

private:
    int scale_;
    Grid<int> heights_;
};

}  // namespace

extern constexpr Family caves{
    .name = "caves",
    .shape = "irregular pools with ragged shores, as on a real lake",
    .defeats = "taking the shortest route, or the one with least ice, for the first to open",
    .build = [](Plan& plan) -> Generated {
        int scale = 1;
        while ((24 << scale) < std::max(plan.size.rows, plan.size.cols)) ++scale;
        const Hills broad(plan.size, scale, plan.rng);
        const Hills fine(plan.size, std::max(0, scale - 2), plan.rng);
        const auto is_water = [&](Cell cell) {
            return 3 * broad.height(cell) + fine.height(cell) < 390;
        };
        return {with_random_swans(surface_where(plan.size, is_water), plan.rng), std::nullopt};
    },
};

}  // namespace swanlake::families

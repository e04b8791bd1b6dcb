#include "gen/sweep.hpp"

#include <algorithm>
#include <vector>

namespace swanlake {
namespace {

Recipe seeded(const char* family, Size size, Rng& rng) {
    return {family, size.rows, size.cols, rng.next() % 1'000'000'000};
}

// Ponds at both ends, and each as far from the last as day `answer` can join, but for one.
void lay_lane(Surface& surface, int row, Day answer, Rng& rng) {
    const int last = surface.size().cols - 1;
    const int hop = 2 * answer + 1;
    const int short_hop = rng.below(last / hop + 1) * hop;
    for (int col = 0; col <= last; ++col) {
        const bool is_pond = col <= short_hop ? col % hop == 0 : (last - col) % hop == 0;
        surface.set({row, col}, is_pond);
    }
}

}  // namespace

Generated there_and_back(int cols, Rng& rng) {
    const Day answer = rng.one_in(3) ? rng.between(2, 3) : 1;
    const int far_lane = 2 * answer + 2;  // so that the lanes touch a day late
    Surface surface({far_lane + 1, cols});
    // A lane of open water has no pond that matters, but is crossed before any melt.
    const int open_lane = rng.below(8);
    for (const int lane : {0, 1}) {
        lay_lane(surface, lane * far_lane, answer, rng);
        for (int col = 0; col < cols && lane == open_lane; ++col)
            surface.set({lane * far_lane, col}, true);
    }
    const int bend = rng.one_in(3) ? 0 : cols - 1;
    surface.set({rng.one_in(2) ? 1 : far_lane - 1, bend}, true);
    return {Lake(std::move(surface), {0, cols - 1 - bend}, {far_lane, cols - 1 - bend}), answer};
}

Recipe with_answer(Day answer, Rng& rng) {
    const int least_sides = std::min(2 * answer + 4, 2 * judge_side_limit);
    const int rows = std::max(rng.between(1, 3), least_sides - judge_side_limit);
    const int cols = std::min(judge_side_limit,
                              least_sides - rows + (rng.one_in(2) ? 0 : rng.below(4 * answer)));
    Recipe recipe = seeded("ponds", rng.one_in(2) ? Size{rows, cols} : Size{cols, rows}, rng);
    if (rng.one_in(4) || possible_answers(recipe).most < answer) recipe.family = "solid";
    recipe.answer = answer;
    return recipe;
}

std::optional<Recipe> with_line_end_at(int bytes, bool last, Rng& rng) {
    constexpr int least_side = 7;
    const auto digits = [](int number) { return static_cast<int>(std::to_string(number).size()); };
    const int more_rows = last ? 0 : rng.between(1, 8);
    std::vector<Size> sizes;
    for (int cols = least_side; cols <= judge_side_limit; ++cols) {
        // The header's length decides where the rows end, so more rows may be needed for its sake.
        for (const int least_rows : {least_side, 10, 100, 1000}) {
            const int body = bytes - (digits(least_rows) + digits(cols) + 2);
            const int rows =
                last ? body / (cols + 1) : std::max(body / (cols + 1) + more_rows, least_rows);
            const bool fits = digits(rows) == digits(least_rows) && rows >= least_side &&
                              rows <= judge_side_limit;
            if (body > 0 && body % (cols + 1) == 0 && fits && rows * cols < 16 * bytes)
                sizes.push_back({rows, cols});
        }
    }
    if (sizes.empty()) return std::nullopt;
    const Size size = sizes[rng.below(static_cast<int>(sizes.size()))];
    if (!rng.one_in(4)) return seeded("solid", size, rng);
    Recipe recipe = seeded("serpentine", size, rng);
    recipe.answer = 1;
    recipe.ice_corridors = true;
    return recipe;
}

}  // namespace swanlake

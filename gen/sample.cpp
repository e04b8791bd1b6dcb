#include "gen/sample.hpp"

#include "gen/swans.hpp"
#include "lake/named.hpp"

namespace swanlake {

Recipe plain_recipe(const Family& family, int side) {
    return {.family = std::string(family.name),
            .rows = family.layout == Layout::one_row ? 1 : side,
            .cols = family.layout == Layout::one_column ? 1 : side};
}

Recipe sample_recipe(const Family& family, Size size, Rng& rng) {
    Recipe recipe{.family = std::string(family.name), .seed = rng.next() % 1'000'000'000};
    if (family.knob == Knob::ice) recipe.ice_percent = 100 - rng.below(rng.one_in(2) ? 70 : 20);
    recipe.ice_corridors =
        family.knob == Knob::corridor && std::min(size.rows, size.cols) > 6 && rng.one_in(2);
    for (int least = 1; least == 1 || !fits(recipe); ++least) {
        recipe.rows = family.layout == Layout::one_row ? 1 : std::max(size.rows, least);
        recipe.cols = family.layout == Layout::one_column ? 1 : std::max(size.cols, least);
    }
    const DayRange range = possible_answers(recipe);
    if (!range.empty() && !rng.one_in(4)) {
        const Day most = rng.one_in(2) ? range.most : std::min(range.most, range.least + 3);
        recipe.answer = rng.between(range.least, most);
    }
    if (family.name != "collage" && rng.one_in(3))
        recipe.swans = all_swans.at(rng.below(all_swans.size())).swans;
    return recipe;
}

Recipe sample_recipe(Size size, Rng& rng) {
    const Family& any = all_families()[rng.below(static_cast<int>(all_families().size()))];
    return sample_recipe(rng.one_in(2) ? any : find_named(all_families(), "family", "collage"),
                         size, rng);
}

Lake sample_lake(Size size, Rng& rng) {
    if (size.cells() < 2) size.cols = 2;
    if (rng.one_in(2)) return generate({"collage", size.rows, size.cols, rng.next()}).lake;
    Surface surface(size);
    const int most_ponds = rng.one_in(3) ? size.cells() : 1 + size.cells() / 6;
    for (int ponds = rng.below(most_ponds + 1); ponds > 0; --ponds)
        surface.set(rng.cell(size), true);
    return with_random_swans(std::move(surface), rng);
}

}  // namespace swanlake

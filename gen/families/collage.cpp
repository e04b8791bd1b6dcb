#include "gen/recipe.hpp"

namespace swanlake::families {

namespace {

// Where programs have edges and take shortcuts: at either end, in the middle, or on a block's edge.
int place_up_to(int last, Rng& rng) {
    const int anywhere = rng.between(0, last);
    const std::array places{0, last, last / 2, anywhere / 8 * 8, anywhere, anywhere, anywhere};
    return places.at(rng.below(places.size()));
}

// The list is fixed, so that a new family changes no collage.
std::optional<Surface> family_texture(Size size, Rng& rng) {
    constexpr std::array names{"maze",  "spiral",    "serpentine", "rings", "fractal", "switchback",
                               "caves", "staircase", "diagonal",   "wedge", "ponds",   "sieve"};
    constexpr int with_corridors = 4;
    const int drawn = rng.below(names.size());
    Recipe recipe{names.at(drawn), size.rows, size.cols, rng.next()};
    recipe.ice_corridors = drawn < with_corridors && rng.one_in(2);
    if (!fits(recipe)) return std::nullopt;
    if (const DayRange range = possible_answers(recipe); range.most > 0 && !rng.one_in(4))
        recipe.answer = rng.on_log_scale(std::min(range.most, 8));
    return generate(recipe).lake.surface();
}

Surface texture(Size size, Rng& rng) {
    const Cell pitch{1 + rng.on_log_scale(std::min(size.rows, 32)),
                     1 + rng.on_log_scale(std::min(size.cols, 32))};
    const int shear = rng.one_in(2) ? 0 : rng.below(pitch.col);
    const int rarity = 1 + rng.on_log_scale(std::min(size.cells(), 512));
    const auto is_dot = [&](Cell cell) {
        return cell.row % pitch.row == 0 &&
               (cell.col + cell.row / pitch.row * shear) % pitch.col == 0;
    };
    const auto is_line = [&](Cell cell) { return (cell.col + cell.row * shear) % pitch.col == 0; };
    switch (rng.below(12)) {
        case 0: return Surface(size);
        case 1:
        case 2: return surface_where(size, [](Cell) { return true; });
        case 3: return surface_where(size, is_dot);
        case 4:
            return surface_where(size, [&](Cell c) { return is_dot(c) && !rng.one_in(rarity); });
        case 5: return surface_where(size, is_line);
        case 6:  // a comb
            return surface_where(size, [&](Cell c) { return c.row == 0 || is_line(c); });
        case 7:  // a channel beside a row of ponds
            return surface_where(size,
                                 [&](Cell c) { return c.row % (3 * pitch.row) == 0 || is_dot(c); });
        case 8: return surface_where(size, [&](Cell) { return !rng.one_in(rarity); });
        case 9:
        case 10:
            if (std::optional<Surface> built = family_texture(size, rng)) return *std::move(built);
            [[fallthrough]];
        default: return surface_where(size, [&](Cell) { return rng.one_in(rarity); });
    }
}

// A patch hides what lies under it, or only adds its water.
void lay_a_patch(Surface& surface, Rng& rng) {
    const auto side = [&](int most) { return rng.one_in(3) ? most : rng.on_log_scale(most); };
    const Size size{side(surface.size().rows), side(surface.size().cols)};
    const Cell corner{place_up_to(surface.size().rows - size.rows, rng),
                      place_up_to(surface.size().cols - size.cols, rng)};
    const bool on_its_side = rng.one_in(2);
    const bool hides = rng.one_in(2);
    const Surface patch = texture(on_its_side ? Size{size.cols, size.rows} : size, rng);
    for_each_cell(size, [&](Cell cell) {
        const bool is_water = patch.is_water(on_its_side ? Cell{cell.col, cell.row} : cell);
        if (is_water || hides) surface.set(corner + cell, is_water);
    });
}

// It is often in line with the pond before it: in its row, its column or its diagonal.
Cell next_pond(Cell before, Size size, Rng& rng) {
    const Cell free{place_up_to(size.rows - 1, rng), place_up_to(size.cols - 1, rng)};
    const std::array ponds{Cell{before.row, free.col}, Cell{free.row, before.col},
                           Cell{free.row, before.col + free.row - before.row}};
    const Cell in_line = ponds.at(rng.below(ponds.size()));
    return rng.one_in(2) && size.contains(in_line) ? in_line : free;
}

// A draw may leave all the water in one pond, and on the smallest lakes every draw does.
Generated build_collage(Plan& plan) {
    constexpr int most_draws = 20;
    Rng& rng = plan.rng;
    for (int draws = 0; draws < most_draws; ++draws) {
        Surface surface(plan.size);
        for (int patches = rng.below(8); patches > 0; --patches) lay_a_patch(surface, rng);
        Cell pond = rng.cell(plan.size);
        for (int ponds = 1 + rng.on_log_scale(7); ponds > 0; --ponds) {
            pond = next_pond(pond, plan.size, rng);
            surface.set(pond, true);
        }
        const Swans swans = all_swans.at(rng.below(all_swans.size())).swans;
        if (std::optional<Generated> built = across_a_link(surface, swans, rng))
            return *std::move(built);
    }
    return {Lake(Surface(plan.size), {0, 0}, {plan.size.rows - 1, plan.size.cols - 1}),
            plan.span() / 2};
}

}  // namespace

extern constexpr Family collage{
    .name = "collage",
    .shape = "patches of dots, lines, noise, ice and other families, with one link that decides",
    .defeats = "capacities and lemmas that hold on any lake of one texture",
    .build = build_collage,
};

}  // namespace swanlake::families

#include "harness/search/schedule.hpp"

#include "gen/sample.hpp"
#include "gen/sweep.hpp"
#include "lake/edit.hpp"

namespace swanlake {
namespace {

int cycled(const std::vector<int>& values, std::uint64_t nth) {
    return values[nth % values.size()];
}

Case composed_lake(Size size, Rng& rng) {
    if (rng.one_in(2)) std::swap(size.rows, size.cols);
    if (rng.one_in(8) && size.rows <= 8 * size.cols) size.cols = size.rows;
    return generated_case(sample_recipe(size, rng));
}

Case tiny_lake(int most_side, Rng& rng) {
    const int side = std::min(most_side, rng.between(3, 12));
    const Size size{rng.between(1, side), rng.between(1, side)};
    return rng.one_in(4) ? composed_lake(size, rng) : Case{"a small lake", sample_lake(size, rng)};
}

// The line end is the buffer's last byte, the first byte after it, or the one before its last.
std::optional<Recipe> line_end_near(const std::vector<int>& buffers, std::uint64_t nth, Rng& rng) {
    constexpr std::array offsets{0, 1, -1};
    const int offset = offsets.at(nth / buffers.size() % offsets.size());
    const bool last = rng.one_in(8);
    // No size may fit the first filling of a buffer, and yet one fits a later filling.
    std::optional<Recipe> recipe;
    for (int fillings = 1; fillings <= 8 && !recipe; ++fillings)
        recipe = with_line_end_at(fillings * cycled(buffers, nth) + offset, last, rng);
    return recipe;
}

// The usual one is long and thin, and may not fit.
Case lake_with_answer(Day answer, const Rules& rules, Rng& rng) {
    Recipe recipe = with_answer(answer, rng);
    if (!rules.admits({*recipe.rows, *recipe.cols})) {
        recipe.rows = recipe.cols = rules.bound();
        if (possible_answers(recipe).most < answer) recipe.family = "solid";
    }
    return generated_case(recipe);
}

}  // namespace

Schedule::Schedule(std::uint64_t seed, const Rules& rules, std::string_view source, int jobs)
    : seed_(seed), rules_(rules), tests_(seed, rules, jobs) {
    constexpr int least_buffer = 256;
    constexpr int least_large_buffer = 1 << 18;
    std::vector<int> hints = numbers_in(source);
    Rng rng(seed);
    sides_ = likeliest_first(rules.bound(), hints, rng);
    thin_answers_ = likeliest_first(std::min(latest_thin_answer, rules.bound() - 1), hints, rng);
    for (int bytes = 1 << 10; bytes <= 1 << 21; bytes *= 2) hints.push_back(bytes);
    for (const int bytes : hints) {
        if (bytes >= least_buffer) buffers_.at(bytes < least_large_buffer ? 0 : 1).push_back(bytes);
    }
}

Sweep Schedule::sweep(std::uint64_t nth) const {
    if (nth % 3 < 2) return {nth % 3 == 0 ? Sweep::width : Sweep::height, cycled(sides_, nth / 3)};
    if (nth % 6 == 2) return {Sweep::answer, cycled(thin_answers_, nth / 6)};
    return {Sweep::side_again, cycled(sides_, nth / 24)};
}

Case Schedule::swept_lake(std::uint64_t nth, Rng& rng) const {
    const auto [of, value] = sweep(nth);
    if (of == Sweep::answer) return lake_with_answer(value, rules_, rng);
    if (of != Sweep::side_again)
        return {"a thin lake with one route",
                turned(there_and_back(value, rng).lake, of == Sweep::width ? 0 : transpose)};
    const bool is_composed = nth / 12 % 2 == 1;
    Size size{is_composed ? rng.between(2, 24) : rng.between(2, 3), value};
    if (nth / 6 % 2 == 1) std::swap(size.rows, size.cols);
    // Swans in opposite corners meet too soon if one row runs on into the next.
    return generated_case(is_composed ? sample_recipe(size, rng)
                                      : Recipe{"solid", size.rows, size.cols, 1, {}, rng.below(2)});
}

int Schedule::likely_side(int least, Rng& rng) const {
    while (true) {
        const int side = sides_[rng.on_log_scale(rules_.bound()) - 1];
        if (side >= least) return side;
    }
}

Case Schedule::sized_lake(bool is_large, std::uint64_t nth, Rng& rng) const {
    constexpr int kinds = 8;
    constexpr int medium_side = 300;
    const int bound = rules_.bound();
    if (nth % kinds == 1) {
        if (const auto recipe = line_end_near(buffers_.at(is_large ? 1 : 0), nth / kinds, rng))
            return generated_case(*recipe);
    }
    if (!is_large && nth % kinds < 4)
        return composed_lake({rng.between(8, 66), likely_side(1, rng)}, rng);
    if (!is_large)
        return composed_lake({8 + rng.on_log_scale(medium_side), rng.between(8, medium_side)}, rng);
    if (nth % kinds == 5)
        return lake_with_answer(std::min(likely_side(bound / 2, rng), bound - 1), rules_, rng);
    const int side = likely_side(std::min(medium_side, bound / 2), rng);
    return composed_lake({side, rng.one_in(2) ? bound : rng.between(bound / 4 + 1, bound)}, rng);
}

Case Schedule::lake(Stage stage, std::uint64_t nth) const {
    constexpr int most_draws = 12;  // of a stage's own lakes, none of which may fit a low bound
    if (stage == Stage::built_in) return tests_.at(nth);
    if (stage == Stage::tiny && nth < corpus().size() && rules_.admits(corpus()[nth].lake.size()))
        return corpus()[nth];
    Rng rng(seed_, nth * stage_count + static_cast<int>(stage));
    for (int draws = 0;; ++draws) {
        Case next = stage == Stage::tiny || draws >= most_draws ? tiny_lake(rules_.bound(), rng)
                    : stage == Stage::sweep                     ? swept_lake(nth, rng)
                                            : sized_lake(stage == Stage::large, nth, rng);
        if (!rules_.admits(next.lake.size())) continue;
        next.answer = answer_of(next.lake);
        if (rules_.admits_answer(*next.answer)) return next;
    }
}

}  // namespace swanlake

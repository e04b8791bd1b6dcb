#include "harness/search/schedule.hpp"

#include "gen/sample.hpp"
#include "gen/swans.hpp"
#include "gen/sweep.hpp"
#include "lake/edit.hpp"

namespace swanlake {
namespace {

constexpr int largest_small_square = 70;
constexpr int largest_medium_square = 300;
constexpr int largest_medium_buffer = 1 << 19;

int cycled(const std::vector<int>& values, std::uint64_t nth) {
    return values[nth % values.size()];
}

Case any_family(Size size, Rng& rng) {
    const Family& family = all_families()[rng.below(static_cast<int>(all_families().size()))];
    return generated_case(
        sample_recipe(family, rng.one_in(2) ? size : Size{size.cols, size.rows}, rng));
}

Case unusual_swans(Size size, Rng& rng) {
    return {"a lake with swans in unusual places", with_unusual_swans(size, rng)};
}

// A wide frozen corner gives a large answer on a lake that is mostly water.
Case central_swan(Size size, std::uint64_t nth) {
    const int frozen_steps = nth % 2 == 0 ? 5 : size.rows * 2 / 3;
    return {"a lake with a swan in the middle",
            with_central_swan(size, nth % 4 < 2, nth % 2 == 0, frozen_steps)};
}

// Each pond adds a front of its own to the melt.
Case few_ponds(Size size, Rng& rng) {
    Surface surface(size);
    for (int ponds = rng.between(4, 9); ponds > 0; --ponds) surface.set(rng.cell(size), true);
    return {"a lake with a few ponds", with_random_swans(std::move(surface), rng)};
}

// The water with the swans' cells, the water without them, or the ice.
Case count_near(const std::vector<int>& counts, std::uint64_t nth, Rng& rng) {
    const std::uint64_t kind = nth / counts.size() % 3;
    return {"a lake with a round count of cells",
            with_count_of(kind < 2, cycled(counts, nth) + (kind == 1 ? 2 : 0), rng)};
}

// The line end is the buffer's last byte, the first byte after it, or the one before its last.
Case line_end_near(const std::vector<int>& buffers, std::uint64_t nth, Rng& rng) {
    constexpr std::array offsets{0, 1, -1};
    const int offset = offsets.at(nth / buffers.size() % offsets.size());
    const bool last = rng.one_in(8);
    // No size may fit the first filling of a buffer, and yet one fits a later filling.
    for (int bytes = cycled(buffers, nth); bytes <= 8 * cycled(buffers, nth);
         bytes += cycled(buffers, nth)) {
        if (const auto recipe = with_line_end_at(bytes + offset, last, rng))
            return generated_case(*recipe);
    }
    return any_family({rng.between(1, 100), rng.between(1, 100)}, rng);
}

Case tiny_lake(Rng& rng) {
    const int side = rng.between(3, 12);
    const Size size{rng.between(1, side), rng.between(1, side)};
    if (rng.one_in(4)) return any_family(size, rng);
    if (rng.one_in(5))
        return unusual_swans({size.rows + 1, rng.one_in(2) ? size.rows + 1 : size.cols}, rng);
    return {"a small random lake", sample_lake(size, rng)};
}

Case any_lake(int bound, Rng& rng) {
    return {"a random lake", sample_lake({rng.between(1, bound), rng.between(1, bound)}, rng)};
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

Case swept_lake(Sweep sweep, const Rules& rules, Rng& rng) {
    if (sweep.of == Sweep::answer) return lake_with_answer(sweep.value, rules, rng);
    if (sweep.of == Sweep::square) return unusual_swans({sweep.value, sweep.value}, rng);
    if (sweep.of == Sweep::width_ends) return generated_case(end_to_end(sweep.value, rng));
    const Lake wide = sweep.of == Sweep::height_ends ? generate(end_to_end(sweep.value, rng)).lake
                                                     : there_and_back(sweep.value, rng).lake;
    return {"a thin lake with one route", turned(wide, sweep.of == Sweep::width ? 0 : transpose)};
}

// A likely value comes again in each later rank but the last, since its lakes differ by chance.
std::vector<Sweep> all_sweeps(const std::vector<int>& hints, int bound, Rng& rng) {
    std::vector<std::pair<std::pair<int, std::uint64_t>, Sweep>> ranked;
    const auto add = [&](Sweep::Of of, int least, int most) {
        for (int value = least; value <= most; ++value) {
            const int rank = rank_of(value, hints);
            for (int round = rank; round <= std::max(rank, rank < 2 ? plain_rank - 1 : 0); ++round)
                ranked.push_back({{round, rng.next()}, {of, value}});
        }
    };
    for (const Sweep::Of of : {Sweep::width, Sweep::height, Sweep::width_ends, Sweep::height_ends})
        add(of, 1, bound);
    add(Sweep::answer, 1, std::min(latest_thin_answer, bound - 1));
    add(Sweep::square, 3, std::min(largest_small_square, bound));
    std::ranges::sort(ranked, {}, [](const auto& entry) { return entry.first; });
    std::vector<Sweep> sweeps(ranked.size());
    std::ranges::transform(ranked, sweeps.begin(), [](const auto& entry) { return entry.second; });
    return sweeps;
}

}  // namespace

Schedule::Schedule(std::uint64_t seed, const Rules& rules, std::string_view source, int jobs)
    : seed_(seed), rules_(rules), tests_(seed, rules, jobs) {
    constexpr int least_buffer = 256;
    const std::vector<int> hints = numbers_in(source);
    Rng rng(seed);
    const int bound = rules.bound();
    const auto within = [&](int least, int most, int limit) {
        return likeliest_first(std::min(least, limit), std::min(most, limit), hints, rng);
    };
    sweeps_ = all_sweeps(hints, bound, rng);
    sides_ = within(largest_small_square, bound, bound);
    medium_sides_ = within(largest_small_square + 1, largest_medium_square, bound);
    large_sides_ = within(largest_medium_square + 1, bound, bound);
    large_answers_ = within(latest_thin_answer + 1, bound, bound - 1);
    std::vector<int> buffers = hints;
    for (int bytes = 1 << 10; bytes <= 1 << 21; bytes *= 2) buffers.push_back(bytes);
    for (const int bytes : buffers) {
        if (bytes >= least_buffer)
            (bytes <= largest_medium_buffer ? medium_buffers_ : large_buffers_).push_back(bytes);
    }
}

// Each stage takes every so manyth lake of those that the ones before it have left. The periods are
// primes, so that no usual number of shards gets all of a stage.
Schedule::Place Schedule::place_of(std::uint64_t k) const {
    struct Share {
        Stage stage;
        std::uint64_t period;
        std::uint64_t most = UINT64_MAX;
    };
    for (const auto [stage, period, most] : {Share{Stage::built_in, 7, tests_.places()},
                                             {Stage::large, 1999},
                                             {Stage::medium, 23},
                                             {Stage::sweep, 3}}) {
        if (k % period == period - 1 && k / period < most) return {stage, k / period};
        k -= std::min(k / period, most);
    }
    return {Stage::tiny, k};
}

Case Schedule::medium_lake(std::uint64_t nth, Rng& rng) const {
    constexpr int kinds = 6;
    const std::uint64_t round = nth / kinds;
    const int side = 20 << rng.below(4);
    const Size square{cycled(medium_sides_, round), cycled(medium_sides_, round)};
    switch (nth % kinds) {
        case 0: return any_family({rng.between(1, side), rng.between(1, side)}, rng);
        case 1: return line_end_near(medium_buffers_, round, rng);
        case 2: return any_family({rng.between(8, 66), cycled(sides_, round)}, rng);
        case 3: return unusual_swans(square, rng);
        case 4: return count_near(medium_buffers_, round, rng);
        default: return rng.one_in(4) ? central_swan(square, rng.next()) : any_family(square, rng);
    }
}

Case Schedule::large_lake(std::uint64_t nth, Rng& rng) const {
    constexpr int kinds = 6;
    constexpr int central_kinds = 4;
    const Size full{rules_.bound(), rules_.bound()};
    const std::uint64_t round = nth / kinds;
    const Size square{cycled(large_sides_, round), cycled(large_sides_, round)};
    switch (nth % kinds) {
        case 0:
            return round < central_kinds ? central_swan(full, round)
                                         : count_near(large_buffers_, round - central_kinds, rng);
        case 1: return lake_with_answer(cycled(large_answers_, round), rules_, rng);
        case 2: return round % 2 == 0 ? few_ponds(full, rng) : any_family(full, rng);
        case 3: return unusual_swans(rng.one_in(2) ? full : square, rng);
        case 4: return line_end_near(large_buffers_, round, rng);
        default: return any_family({square.rows, rng.one_in(2) ? square.cols : full.cols}, rng);
    }
}

Case Schedule::lake(std::uint64_t k) const {
    constexpr int most_draws = 3;  // of a stage's own lakes, none of which may fit a low bound
    const auto [stage, nth] = place_of(k);
    if (stage == Stage::built_in) return tests_.at(nth);
    if (stage == Stage::tiny && nth < corpus().size() && rules_.admits(corpus()[nth].lake.size()))
        return corpus()[nth];
    Rng rng(seed_, k);
    for (int draws = 0;; ++draws) {
        const bool gives_up = draws >= most_draws && !rules_.is_full_size();
        Case next = gives_up                 ? any_lake(rules_.bound(), rng)
                    : stage == Stage::tiny   ? tiny_lake(rng)
                    : stage == Stage::sweep  ? swept_lake(sweep(nth), rules_, rng)
                    : stage == Stage::medium ? medium_lake(nth, rng)
                                             : large_lake(nth, rng);
        if (!rules_.admits(next.lake.size())) continue;
        next.answer = answer_of(next.lake);
        if (rules_.admits_answer(*next.answer)) return next;
    }
}

}  // namespace swanlake

#include "harness/search/schedule.hpp"

#include "gen/sample.hpp"
#include "harness/cases/corpus.hpp"
#include "harness/cases/test_set.hpp"
#include "solvers/entrant.hpp"

namespace swanlake {
namespace {

// Primes, so that no usual number of shards gets all of a stage.
constexpr std::uint64_t built_in_period = 7;
constexpr std::uint64_t medium_period = 23;
constexpr std::uint64_t full_size_period = 1999;

bool is_built_in(std::uint64_t k) {
    return k % built_in_period == built_in_period - 1 &&
           k / built_in_period < Schedule::built_in_count();
}

Case random_case(Stage stage, Rng& rng) {
    const Family& family = all_families()[rng.below(static_cast<int>(all_families().size()))];
    if (stage == Stage::full_size)
        return generated_case(sample_recipe(family, {judge_side_limit, judge_side_limit}, rng));
    const int side = stage == Stage::medium ? 20 << rng.below(4) : rng.between(3, 12);
    const Size size{rng.between(1, side), rng.between(1, side)};
    if (stage == Stage::tiny && !rng.one_in(4))
        return {"a small random lake", sample_lake(size, rng)};
    return generated_case(sample_recipe(family, size, rng));
}

}  // namespace

std::uint64_t Schedule::built_in_count() { return test_count() - first_generated_test(); }

Stage Schedule::stage_of(std::uint64_t k) {
    if (is_built_in(k) || k % full_size_period == full_size_period - 1) return Stage::full_size;
    return k % medium_period == medium_period - 1 ? Stage::medium : Stage::tiny;
}

Case Schedule::lake(std::uint64_t k) const {
    if (is_built_in(k)) return test_number(first_generated_test() + k / built_in_period, seed_);
    const Stage stage = stage_of(k);
    if (stage == Stage::tiny && k < 2 * corpus().size()) {
        std::size_t place = 0;
        for (std::uint64_t earlier = 0; earlier < k; ++earlier)
            place += stage_of(earlier) == Stage::tiny ? 1 : 0;
        if (place < corpus().size()) return corpus()[place];
    }
    for (Rng rng(seed_, k);;) {
        Case next = random_case(stage, rng);
        next.answer = answer_of(next.lake);
        if (rules_.admits_answer(*next.answer)) return next;
    }
}

}  // namespace swanlake

// Facts about lakes that every solver obeys, and proof that a wrong solver breaks them.
#include "lake/edit.hpp"
#include "lake/melt.hpp"
#include "props/arbitrary.hpp"
#include "solvers/bitplane/bitplane.hpp"
#include "solvers/counted/counted.hpp"
#include "solvers/wrong/fault.hpp"

namespace swanlake::test {
namespace {

using Solvers = std::vector<SolverOrFault>;

Day day_by(const SolverOrFault& solver, const Lake& lake) {
    const SolverRun result = solver.run(lake, run_counted);
    RC_ASSERT(!result.overrun.has_value());
    return result.answer;
}

void all_agree(const Solvers& table) {
    const Lake lake = *any_lake();
    const Day first = day_by(table[0], lake);
    for (const SolverOrFault& solver : table) RC_ASSERT(day_by(solver, lake) == first);
}

void planted_answers_are_found(const Solvers& table) {
    const Recipe recipe = *any_recipe();
    RC_LOG() << to_command(recipe);
    const Generated built = generate(recipe);
    for (const SolverOrFault& solver : table)
        RC_ASSERT(!built.answer || day_by(solver, built.lake) == built.answer);
}

void symmetries_keep_the_answer(const Solvers& table) {
    const Lake lake = *any_lake();
    for (const SolverOrFault& solver : table) {
        const Day day = day_by(solver, lake);
        for (int turn = 1; turn < turn_count; ++turn)
            RC_ASSERT(day_by(solver, turned(lake, turn)) == day);
    }
}

void a_day_of_melting_lowers_it_by_one(const Solvers& table) {
    const Lake lake = *any_lake();
    for (const SolverOrFault& solver : table)
        RC_ASSERT(day_by(solver, melt_one_day(lake)) == std::max(0, day_by(solver, lake) - 1));
}

void more_water_never_raises_it(const Solvers& table) {
    const Lake lake = *any_lake();
    const Lake wetter = with_patch(
        lake, {*rc::gen::inRange(0, lake.rows()), *rc::gen::inRange(0, lake.cols())}, {1, 1}, true);
    for (const SolverOrFault& solver : table)
        RC_ASSERT(day_by(solver, wetter) <= day_by(solver, lake));
}

void it_is_at_most_half_the_distance(const Solvers& table) {
    const Lake lake = *any_lake();
    for (const SolverOrFault& solver : table)
        RC_ASSERT(day_by(solver, lake) <= distance(lake.swans()[0], lake.swans()[1]) / 2);
}

void it_is_zero_exactly_in_shared_water(const Solvers& table) {
    const Lake lake = *any_lake();
    const bool shared =
        reach_days(melt_days(lake.surface()), lake.swans()[0])[lake.swans()[1]] == 0;
    for (const SolverOrFault& solver : table) RC_ASSERT((day_by(solver, lake) == 0) == shared);
}

testing::AssertionResult obeyed(void (*law)(const Solvers&)) {
    const Solvers table = find_solvers({});
    return holds([&] { law(table); });
}

TEST(Laws, AllSolversAgree) { EXPECT_TRUE(obeyed(all_agree)); }
TEST(Laws, PlantedAnswersAreFound) { EXPECT_TRUE(obeyed(planted_answers_are_found)); }
TEST(Laws, SymmetriesKeepTheAnswer) { EXPECT_TRUE(obeyed(symmetries_keep_the_answer)); }
TEST(Laws, ADayOfMeltingLowersItByOne) { EXPECT_TRUE(obeyed(a_day_of_melting_lowers_it_by_one)); }
TEST(Laws, MoreWaterNeverRaisesIt) { EXPECT_TRUE(obeyed(more_water_never_raises_it)); }
TEST(Laws, ItIsAtMostHalfTheDistance) { EXPECT_TRUE(obeyed(it_is_at_most_half_the_distance)); }
TEST(Laws, ItIsZeroExactlyInSharedWater) {
    EXPECT_TRUE(obeyed(it_is_zero_exactly_in_shared_water));
}

TEST(Laws, EveryVectorPathGivesTheSameDay) {
    const SolverOrFault plain = find_solver("two-queue");
    EXPECT_TRUE(holds([&] {
        for (const Lake& lake : {*any_lake(), generate(*any_recipe()).lake}) {
            for (const VectorPath path : vector_paths())
                RC_ASSERT(bitplane::solve_on(lake, path) == day_by(plain, lake));
        }
    }));
}

TEST(Laws, FailWithAnySmallLakeFaultInTheTable) {
    for (const Fault& fault : all_faults()) {
        if (fault.needs_size()) continue;
        const Solvers table{find_solver(default_solver), find_solver(fault.name)};
        EXPECT_FALSE(holds([&] { all_agree(table); }, 20'000)) << fault.name;
    }
}

TEST(Laws, EachCatchesAFaultWithoutAnOracle) {
    const auto is_broken = [](void (*law)(const Solvers&), std::string_view fault) {
        return !holds([&] { law({find_solver(fault)}); }, 5000);
    };
    EXPECT_TRUE(is_broken(planted_answers_are_found, "half-the-ice"));
    EXPECT_TRUE(is_broken(symmetries_keep_the_answer, "rows-wrap"));
    EXPECT_TRUE(is_broken(a_day_of_melting_lowers_it_by_one, "melts-across-corners"));
    EXPECT_TRUE(is_broken(more_water_never_raises_it, "live-queue-size"));
    EXPECT_TRUE(is_broken(it_is_at_most_half_the_distance, "all-ice-gone"));
    EXPECT_TRUE(is_broken(it_is_zero_exactly_in_shared_water, "swims-across-corners"));
}

TEST(Laws, AFailureShrinksToASmallValidLake) {
    const testing::AssertionResult result = holds([] { RC_ASSERT(answer_of(*any_lake()) < 1); });
    EXPECT_THAT(result.message(), testing::ContainsRegex("(1 3|3 1|2 2)\n[LX]"));
}

}  // namespace
}  // namespace swanlake::test

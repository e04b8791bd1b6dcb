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

// The lake on a larger sheet of ice, with its top left cell at `corner`.
Surface placed(const Lake& lake, Size size, Cell corner) {
    return surface_where(size, [&](Cell cell) {
        const Cell own = cell + Cell{-corner.row, -corner.col};
        return lake.contains(own) && lake.is_water(own);
    });
}

int up_to(int most) { return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange(0, most + 1)); }

Cell any_water(const Lake& lake, const std::function<bool(Cell)>& suits) {
    std::vector<Cell> cells;
    for_each_cell(lake.size(), [&](Cell cell) {
        if (lake.is_water(cell) && suits(cell)) cells.push_back(cell);
    });
    return cells.at(up_to(static_cast<int>(cells.size()) - 1));
}

void expect_one_answer(const Solvers& table, const Lake& lake, const Lake& changed) {
    RC_LOG() << changed;
    for (const SolverOrFault& solver : table)
        RC_ASSERT(day_by(solver, changed) == day_by(solver, lake));
}

void a_frame_of_ice_keeps_it(const Solvers& table) {
    const Lake lake = *any_lake();
    const Cell corner{up_to(9), up_to(9)};
    const Size size{corner.row + lake.rows() + up_to(9), corner.col + lake.cols() + up_to(9)};
    expect_one_answer(
        table, lake,
        {placed(lake, size, corner), lake.swans()[0] + corner, lake.swans()[1] + corner});
}

void a_swanless_mirror_image_keeps_it(const Solvers& table) {
    const Lake lake = *any_lake();
    const Surface both = surface_where({lake.rows(), 2 * lake.cols()}, [&](Cell cell) {
        return lake.is_water({cell.row, std::min(cell.col, 2 * lake.cols() - 1 - cell.col)});
    });
    expect_one_answer(table, lake, {both, lake.swans()[0], lake.swans()[1]});
}

void a_swan_may_move_within_its_pond(const Solvers& table) {
    const Lake lake = *any_lake();
    const int moved = up_to(1);
    const Cell other = lake.swans().at(1 - moved);
    const Grid<Day> reached = reach_days(melt_days(lake.surface()), lake.swans().at(moved));
    const Cell place =
        any_water(lake, [&](Cell cell) { return reached[cell] == 0 && cell != other; });
    expect_one_answer(table, lake, {lake.surface(), place, other});
}

void no_pair_meets_later_than_by_way_of_a_third(const Solvers& table) {
    const Lake given = *any_lake();
    const auto [first, second] = given.swans();
    const Cell third{up_to(given.rows() - 1), up_to(given.cols() - 1)};
    if (given.is_swan(third)) return;
    const Surface surface = with_patch(given, third, {1, 1}, true).surface();
    for (const SolverOrFault& solver : table) {
        std::array days{day_by(solver, {surface, first, second}),
                        day_by(solver, {surface, first, third}),
                        day_by(solver, {surface, second, third})};
        std::ranges::sort(days);
        RC_ASSERT(days[2] == days[1]);
    }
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

TEST(Laws, AFrameOfIceKeepsIt) { EXPECT_TRUE(obeyed(a_frame_of_ice_keeps_it)); }
TEST(Laws, ASwanlessMirrorImageKeepsIt) { EXPECT_TRUE(obeyed(a_swanless_mirror_image_keeps_it)); }
TEST(Laws, ASwanMayMoveWithinItsPond) { EXPECT_TRUE(obeyed(a_swan_may_move_within_its_pond)); }
TEST(Laws, NoPairMeetsLaterThanByWayOfAThird) {
    EXPECT_TRUE(obeyed(no_pair_meets_later_than_by_way_of_a_third));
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
    EXPECT_TRUE(is_broken(a_frame_of_ice_keeps_it, "border-is-water"));
    EXPECT_TRUE(is_broken(a_swanless_mirror_image_keeps_it, "rows-wrap"));
    EXPECT_TRUE(is_broken(a_swan_may_move_within_its_pond, "swans-do-not-melt"));
    EXPECT_TRUE(is_broken(no_pair_meets_later_than_by_way_of_a_third, "half-the-ice"));
}

TEST(Laws, AFailureShrinksToASmallValidLake) {
    const testing::AssertionResult result = holds([] { RC_ASSERT(answer_of(*any_lake()) < 1); });
    EXPECT_THAT(result.message(), testing::ContainsRegex("(1 3|3 1|2 2)\n[LX]"));
}

}  // namespace
}  // namespace swanlake::test

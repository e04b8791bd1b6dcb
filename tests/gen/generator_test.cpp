#include <set>

#include "gen/sample.hpp"
#include "lake/edit.hpp"
#include "lake/read.hpp"
#include "lake/write.hpp"
#include "solvers/wrong/fault.hpp"
#include "tests/shell.hpp"

namespace swanlake::test {
namespace {

using Generating = Shell;

// A line in that file is a promise: change the generator so that it holds, never the line.
TEST_F(Generating, ReleasedCommandsGiveTheSameBytes) {
    const std::string pins = read_file(SWANLAKE_ROOT "/tests/release/gen.sha256");
    EXPECT_EQ(
        output("while read -r _ arguments; do echo \"$(swanlake gen $arguments | sha256sum | "
               "cut -c1-16) $arguments\"; done < '" SWANLAKE_ROOT "/tests/release/gen.sha256'"),
        pins);
    for (const Family& family : all_families())
        EXPECT_THAT(pins, HasSubstr(" " + std::string(family.name) + "\n"));
}

void expect_every_answer_planted(Recipe recipe) {
    if (!fits(recipe)) {
        EXPECT_THAT(error_of([&] { return generate(recipe); }), HasSubstr("does not fit"));
        return;
    }
    const Generated plain = generate(recipe);
    if (plain.answer) {
        EXPECT_EQ(answer_of(plain.lake), plain.answer) << to_command(recipe);
    }
    const DayRange range = possible_answers(recipe);
    for (Day answer = range.least; answer <= range.most; ++answer) {
        recipe.answer = answer;
        EXPECT_EQ(answer_of(generate(recipe).lake), answer) << to_command(recipe);
    }
}

TEST_F(Generating, EveryAnswerInTheRangeIsPlantedAtEverySmallSize) {
    std::uint64_t seed = 0;
    for (const Family& family : all_families()) {
        for_each_cell({15, 15}, [&](Cell last) {
            if ((family.layout == Layout::one_row && last.row > 0) ||
                (family.layout == Layout::one_column && last.col > 0))
                return;
            Recipe recipe{std::string(family.name), last.row + 1, last.col + 1, ++seed};
            expect_every_answer_planted(recipe);
            recipe.ice_corridors = true;
            if (family.knob == Knob::corridor) expect_every_answer_planted(recipe);
        });
    }
}

TEST_F(Generating, TheSeedVariesEveryFamily) {
    for (const Family& family : all_families()) {
        Recipe recipe = plain_recipe(family, 60);
        std::set<std::string> lakes;
        for (; recipe.seed <= 20; ++recipe.seed) lakes.insert(to_text(generate(recipe).lake));
        EXPECT_GE(lakes.size(), family.name == "solid" ? 2U : 12U) << family.name;
    }
}

TEST_F(Generating, ATurnOnlyTurns) {
    const Lake upright = generate(parse_recipe("maze --rows 21 --cols 21 --turn 0")).lake;
    EXPECT_EQ(generate(parse_recipe("maze --rows 21 --cols 21 --turn 5")).lake, turned(upright, 5));
}

// A neck between ponds 2D + 1 apart opens in time only if each pond melts its D cells.
TEST_F(Generating, ASwitchbackNeedsTheMeltToCrossEachColumnBothWays) {
    constexpr Day answer = 5;
    constexpr int hop = 2 * answer + 1;
    for (std::uint64_t seed = 1; seed <= 20; ++seed) {
        const Lake lake = generate({"switchback", 40, 200, seed, answer, 0}).lake;
        std::set<int> rightwards;  // each edge is named by the column on its left
        std::set<int> leftwards;
        for_each_cell({lake.rows(), lake.cols() - hop}, [&](Cell pond) {
            if (!lake.is_water(pond) || !lake.is_water(pond + Cell{0, hop})) return;
            for (int day = 1; day <= answer; ++day) {
                rightwards.insert(pond.col + day - 1);
                leftwards.insert(pond.col + hop - day);
            }
        });
        for (int col = 3 * hop; col < lake.cols() - 3 * hop; ++col)
            ASSERT_TRUE(rightwards.contains(col) && leftwards.contains(col)) << seed << ' ' << col;
    }
}

TEST_F(Generating, SaysPlainlyWhatItCannotDo) {
    const std::vector<std::pair<std::string, std::string>> refusals{
        {"wall --rows 5 --cols 9 --answer 5", "--answer is 5, expected 1 to 4"},
        {"spiral --rows 2 --cols 9", "does not fit in 2x9 cells; it does in 3x9"},
        {"column --cols 2", "one cell wide"},
        {"row --rows 2", "one cell high"},
        {"random --answer 3", "random takes no --answer"},
        {"wall --ice 3", "use it with random"},
        {"wall --corridor ice", "use it with spiral"},
        {"solid --rows 10001", "--rows is 10001, expected 1 to 10000"},
        {"solid --depth 1", "no flag --depth"},
        {"spirl", "choose spiral, serpentine"},
    };
    for (const auto& refusal : refusals)
        EXPECT_THAT(error_of([&] { return generate(parse_recipe(refusal.first)); }),
                    HasSubstr(refusal.second));
}

}  // namespace
}  // namespace swanlake::test

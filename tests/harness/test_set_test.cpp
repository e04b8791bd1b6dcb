// The edges on which tuned programs slip. audit_test.cpp holds the tests to the catalogue.
#include <set>

#include "harness/tests/tests.hpp"
#include "lake/melt.hpp"
#include "lake/write.hpp"
#include "props/support.hpp"
#include "solvers/wrong/fault.hpp"

namespace swanlake::test {
namespace {

// As for a program that loses one column: whether the swans meet too late if it never melts.
bool needs_column(const Case& test, int col) {
    Grid<Day> days = melt_days(test.lake.surface());
    for (int row = 0; row < test.lake.rows(); ++row) days[{row, col}] = *test.answer + 1;
    const auto [first, second] = test.lake.swans();
    return first.col == col || reach_days(days, first)[second] > *test.answer;
}

TEST(HeavyTestSet, NeedsTheLastColumnOfAFullBlockAndTheOneBeyondIt) {
    const std::vector<Case> tests = test_set(3, {});
    for (const int block : {64, 256, 512, 1024}) {
        for (const int width : {block, block + 1}) {
            const auto needs_the_last = [&](const Case& test) {
                return test.lake.cols() == width && needs_column(test, width - 1);
            };
            EXPECT_TRUE(std::ranges::any_of(tests, needs_the_last)) << width;
        }
    }
}

TEST(HeavyTestSet, HasAnswersAtEachDoublingAndBesideIt) {
    std::set<Day> answers;
    for (const Case& test : test_set(3, {})) answers.insert(test.answer.value());
    for (Day bound = 8; bound < judge_side_limit; bound *= 2)
        EXPECT_THAT(answers, testing::IsSupersetOf({bound - 1, bound}));
}

// 64 KB is also the end of every smaller buffer whose size is a power of two.
TEST(HeavyTestSet, HasALineBreakOnEachSideOfABuffersEnd) {
    constexpr std::size_t buffer = 1 << 16;
    std::set<std::size_t> breaks;
    for (const Case& test : test_set(3, {})) {
        const std::string text = to_text(test.lake);
        for (const std::size_t at : {buffer - 1, buffer}) {
            if (at < text.size() && text[at] == '\n') breaks.insert(at);
        }
    }
    EXPECT_THAT(breaks, testing::ElementsAre(buffer - 1, buffer));
}

bool is_guessed(const Case& test) {
    const auto [first, second] = test.lake.swans();
    return test.answer == distance(first, second) / 2 ||
           test.answer == latest(melt_days(test.lake.surface())) ||
           test.answer == run_counted(find_fault("half-the-ice"), test.lake).answer;
}

TEST(HeavyTestSet, HasLargeAnswersThatNoGuessGets) {
    for (std::uint64_t seed = 1; seed <= 2; ++seed) {
        const auto defeats_guesses = [](const Case& test) {
            return test.answer > 500 && !is_guessed(test);
        };
        EXPECT_GE(std::ranges::count_if(test_set(seed, {}), defeats_guesses), 2) << seed;
    }
}

}  // namespace
}  // namespace swanlake::test

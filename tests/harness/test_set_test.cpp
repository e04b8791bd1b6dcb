// The edges on which tuned programs slip. audit_test.cpp holds the tests to the catalogue.
#include "harness/cases/test_set.hpp"

#include <set>

#include "lake/melt.hpp"
#include "lake/write.hpp"
#include "props/support.hpp"
#include "solvers/entrant.hpp"

namespace swanlake::test {
namespace {

using testing::IsSupersetOf;

TEST(HeavyTestSet, ReachesTheEdgesOfWordsBlocksAndDoublings) {
    std::set<int> widths;
    std::set<int> heights;
    std::set<Day> answers;
    for (const Case& test : test_set(3, {})) {
        widths.insert(test.lake.cols());
        heights.insert(test.lake.rows());
        answers.insert(test.answer.value());
    }
    EXPECT_THAT(widths, IsSupersetOf({63, 64, 65, 128, 192, 256, 257, 511, 512, 513, 1023, 1024,
                                      1025, 1472, 1473}));
    EXPECT_THAT(heights, IsSupersetOf({64, 65, 129, 255, 257, 511, 512, 513, 1023, 1025, 1471}));
    EXPECT_THAT(answers, IsSupersetOf({7, 8, 9, 15, 16, 17, 31, 32, 33, 63, 64, 65, 511, 512, 513,
                                       1023, 1024, 1025}));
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
           test.answer == find_entrant("half-the-ice").run(test.lake).answer;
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

#include "cases/loader.hpp"
#include "tests/shell.hpp"

namespace swanlake::test {
namespace {

using Loading = Shell;

TEST_F(Loading, EachTestComesWithItsDefects) {
    output(R"(mkdir t && cd t && printf '1 3\nLXL\n' | tee 1.in 2.in 3.in 4.in && echo 1 >1.out &&
              echo 2 >3.out && echo one >4.out && echo junk >5.in && printf '1 2\nLL\n' >6.in &&
              echo 0 >6.ans && printf '1 4\nLXXL\n' >7.in && echo 1 >7.out && touch notes.md)");
    const LoadedTests loaded = load_tests(find_tests(path("t")), {.largest_side = 3});
    std::vector<Defect> defects;
    for (const LoadedTest& test : loaded.tests) {
        for (const auto& defect : test.defects) defects.push_back(defect.first);
    }
    using enum Defect;
    EXPECT_EQ(defects, (std::vector{no_answer, wrong_answer, unreadable_answer, unreadable,
                                    answer_zero, too_large}));
    EXPECT_EQ(loaded.cases().size(), 4U);
    EXPECT_THAT(loaded.listing.passed_over, testing::ElementsAre("notes.md"));
}

TEST_F(Loading, EveryCommandSaysOnceThatAnAnswerFileIsWrong) {
    write("t/1.in", "1 3\nLXL\n");
    write("t/1.out", "5\n");
    const std::vector<std::pair<std::string, int>> statuses{
        {"judge -c 'echo 1' --tests t", 0},
        {"judge -c 'echo 5' --tests t", 1},
        {"compare -c 'echo 1' --solver dsu --runs 2 --tests t", 0},
        {"audit t", 1},
        {"crosscheck t", 1},
        {"pack --add t -o p", 2}};
    for (const auto& [command, status] : statuses) {
        const std::string said = output("swanlake " + command + " 2>&1", status);
        const std::string words = "t/1.in: its answer file says 5, but the answer is 1";
        EXPECT_THAT(said, HasSubstr(words));
        EXPECT_EQ(said.find(words), said.rfind(words)) << said;
    }
}

}  // namespace
}  // namespace swanlake::test

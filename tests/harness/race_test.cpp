#include "harness/race/race.hpp"

#include "tests/shell.hpp"

namespace swanlake::test {
namespace {

using Compare = Shell;

TEST(Ranking, SaysWhenADifferenceIsWithinTheNoise) {
    std::vector<Timing> timings{{Verdict::WA},
                                {Verdict::AC, 10, 9, 12},
                                {Verdict::AC, 13, 11, 14},
                                {Verdict::AC, 20, 19, 21}};
    rank(timings);
    EXPECT_EQ(timings[1].ratio, 1);
    EXPECT_EQ(timings[3].ratio, 2);
    EXPECT_FALSE(timings[1].within_noise);
    EXPECT_TRUE(timings[2].within_noise);
    EXPECT_FALSE(timings[3].within_noise);
}

TEST_F(Compare, TimesTheRightAndGivesTheWrongTheirVerdict) {
    write("t/a.in", "1 3\nLXL\n");
    write("t/b.in", "1 5\nLXXXL\n");
    const std::string command =
        "swanlake compare --tests t --runs 2 --solver dsu -c 'echo 1 | cat # <&>' ";
    const auto report = run(command + "--json --plot p.svg").json();
    ASSERT_EQ(report["results"].size(), 4U);
    EXPECT_GT(report["results"][0]["median_seconds"], 0);
    EXPECT_EQ(report["results"][1]["verdict"], "WA");
    EXPECT_TRUE(report["results"][1]["median_seconds"].is_null());
    EXPECT_EQ(report["programs"][0]["worst_lake"], "t/b.in");
    EXPECT_THAT(read("p.svg"), HasSubstr("# &lt;&amp;&gt;"));
    EXPECT_THAT(output(command + "--markdown", 1),
                HasSubstr("| lake | echo 1 \\| cat # \\<\\&> | dsu |\n|---|--:|--:|"));
    EXPECT_THAT(run(command + "--plot p.svg").err, HasSubstr("already exists"));
}

TEST_F(Compare, EntrantsTakeTurnsAfterAWarmUp) {
    write("t/a.in", "1 3\nLXL\n");
    output(
        "swanlake compare --tests t --runs 2 --solver dsu -c 'printf a >>log; echo 1' -c 'printf b "
        ">>log; echo 1'");
    EXPECT_EQ(read("log"), "abbaab");
}

}  // namespace
}  // namespace swanlake::test

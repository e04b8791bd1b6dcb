#include "crosscheck/crosscheck.hpp"

#include "tests/shell.hpp"

namespace swanlake::test {
namespace {

using Crosscheck = Shell;
using HeavyCrosscheck = Shell;

TEST_F(Crosscheck, ChecksFilesAgainstTheirAnswers) {
    write("t/a.in", "1 5\nLXXXL\n");
    write("t/a.out",
          "\xEF\xBB\xBF"
          "2\r\n");
    EXPECT_THAT(output("swanlake crosscheck t"), HasSubstr("1 lakes in"));
    write("t/deep/b c.in", "1 3\nLXL\n");
    write("t/deep/b c.ans", "4\n");
    const auto found = run("swanlake crosscheck t --json").json()["disagreements"];
    ASSERT_EQ(found.size(), 1U);
    EXPECT_EQ(found[0]["expected"], 4);
    EXPECT_THAT(output(found[0]["command"], 1), HasSubstr("DISAGREEMENT on t/deep/b c.in"));
    write("t/a.out", "two\n");
    EXPECT_THAT(run("swanlake crosscheck t").err,
                HasSubstr("t/a.out:1:1: expected one whole number"));
}

TEST_F(Crosscheck, ShrinksADisagreementAndItsCommandReproducesIt) {
    const auto found = run("swanlake crosscheck --solver melts-in-place --count 66 --seed 3 --json")
                           .json()["disagreements"]
                           .at(0);
    EXPECT_LE(lake_of(found["lake"]).size().cells(), 8);
    EXPECT_NE(found["answers"]["melts-in-place"], found["answers"]["bitplane"]);
    output(found["command"], 1);
}

TEST_F(Crosscheck, ShardsPartitionTheLakesWhateverTheJobs) {
    const auto lakes_by_group = [&](const std::string& flags, std::map<std::string, int>& sums) {
        const auto report = run("swanlake crosscheck --solver dsu --json " + flags).json();
        for (const auto& group : report.at("groups"))
            sums[group["name"]] += group["lakes"].get<int>();
    };
    for (const std::string lakes : {"--exhaustive 7", "--count 31"}) {
        std::map<std::string, int> whole;
        std::map<std::string, int> parts;
        lakes_by_group(lakes + " -j 1", whole);
        for (const char* shard : {"1/3", "2/3", "3/3"})
            lakes_by_group(lakes + " -j 3 --shard " + shard, parts);
        EXPECT_EQ(parts, whole);
        EXPECT_GT(whole.size(), 5U);
    }
    EXPECT_EQ((Shard{2, 3}.lake(4)), 13U);
}

TEST_F(Crosscheck, NoSolverStartsAfterTheTimeIsUp) {
    // The shard holds only full-size lakes at first, each of which takes far longer than the time.
    const std::size_t turns = all_families().size() * 3 / 2;
    const std::string shard = std::to_string(2 * turns + 1) + '/' + std::to_string(512 * turns);
    const auto report =
        run("swanlake crosscheck --time 0.001 -j 16 --json --shard " + shard).json();
    EXPECT_EQ(report["lakes"], 1);
}

TEST_F(Crosscheck, RefusesASearchThatCouldNeverFinish) {
    EXPECT_THAT(run("swanlake crosscheck --exhaustive 40").err,
                testing::ContainsRegex("is [0-9]{16} lakes, which could never finish"));
    EXPECT_THAT(run("swanlake crosscheck --exhaustive 2250000").err, HasSubstr("over 10^677"));
}

TEST(Shrinking, KeepsWhatTheFailureNeeds) {
    const Lake square = generate(parse_recipe("solid --rows 300 --cols 300")).lake;
    EXPECT_EQ(shrink(
                  square, [](const Lake& lake) { return answer_of(lake) > 127; }, 600)
                  .size()
                  .cells(),
              257);
}

TEST_F(HeavyCrosscheck, EveryLakeOfTwelveCellsUnderGnuParallel) {
    EXPECT_EQ(output("parallel --will-cite --halt now,fail=1 swanlake crosscheck --exhaustive 12 "
                     "-j 1 --json --shard {}/3 ::: 1 2 3 |"
                     "awk '/^  \"lakes\"/ { sum += $2 } END { print sum }'"),
              "531446\n");
}

TEST_F(HeavyCrosscheck, EveryFamilyReachesFullSizeAndNaiveIsSkippedVisibly) {
    const std::string table = output("swanlake crosscheck --count 99");
    EXPECT_THAT(table, testing::ContainsRegex("solid +[0-9]+ +1500x1500 +1499 +\\*"));
    EXPECT_THAT(table, HasSubstr("* naive skipped"));
    EXPECT_THAT(table, HasSubstr("all solvers agree"));
}

using SlowCrosscheck = HeavyCrosscheck;

TEST_F(SlowCrosscheck, ExposesEveryWrongAnswerFault) {
    for (const Fault& fault : all_faults()) {
        if (fault.trait == Trait::tuned) continue;  // random sizes meet its edge only by luck
        if (fault.verdict != Verdict::WA && (fault.needs_size() || fault.verdict != Verdict::TLE))
            continue;
        output("swanlake crosscheck --count 8000 --solver two-queue --solver " +
                   std::string(fault.name),
               1);
    }
}

}  // namespace
}  // namespace swanlake::test

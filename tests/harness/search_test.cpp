#include "base/text.hpp"
#include "cases/case.hpp"
#include "harness/tests/tests.hpp"
#include "solvers/counted/counted.hpp"
#include "solvers/wrong/fault.hpp"
#include "tests/shell.hpp"

namespace swanlake::test {
namespace {

class Stress : public Shell {
protected:
    [[nodiscard]] Json stress_fault(const std::string& name, const std::string& flags = "") const {
        return run("swanlake stress --explain 0 --json --count 3000 -c 'exec swanlake solve "
                   "--solver " +
                   name + "' " + flags)
            .json();
    }
};
using HeavyStress = Stress;

int cells_of(const Json& report) {
    return report["counterexample"]["rows"].get<int>() *
           report["counterexample"]["cols"].get<int>();
}

TEST_F(Stress, ShowsSavesAndReplaysWithoutOverwriting) {
    write("counterexamples/WA-1x5.in", "mine");
    const std::string report = output(
        "swanlake stress --explain 0 --count 200 -c 'swanlake solve --solver melts-in-place'", 1);
    EXPECT_THAT(report, HasSubstr("WA on a 1x5 lake: expected 2, printed 1"));
    EXPECT_THAT(report, HasSubstr("LXXXL     La#bL     L***L"));
    EXPECT_EQ(read("counterexamples/WA-1x5.in"), "mine");
    EXPECT_EQ(read("counterexamples/WA-1x5-2.in") + read("counterexamples/WA-1x5-2.out"),
              "1 5\nLXXXL\n2\n");
    const std::string replay = report.substr(report.rfind("swanlake judge"));
    EXPECT_THAT(output(replay.substr(0, replay.find('\n')), 1), HasSubstr("expected 2, printed 1"));
}

TEST_F(Stress, AnswerZeroCountsOnlyWhenAllowed) {
    const std::string command =
        "swanlake stress --explain 0 --count 6 -c 'swanlake solve --solver melts-before-checking'";
    const Result lenient = run(command);
    EXPECT_EQ(lenient.status, 0);
    EXPECT_THAT(lenient.out, HasSubstr("no failure in 6 lakes"));
    EXPECT_THAT(lenient.err, HasSubstr("--allow-zero"));
    EXPECT_THAT(output(command + " --allow-zero", 1), HasSubstr("WA on a 1x2 lake"));
}

TEST_F(Stress, SaysWhatItCoveredAndWhatItDidNot) {
    EXPECT_THAT(
        output("swanlake stress --explain 0 -c 'swanlake solve' --count 20"),
        testing::AllOf(
            HasSubstr(formatted("Covered: 3 of {} built-in tests, ", test_count({}))),
            HasSubstr(formatted("Not covered: {} built-in tests, 149", test_count({}) - 3))));
    EXPECT_THAT(
        output("swanlake stress --explain 0 -c 'swanlake solve' --exhaustive 4 --max-side 3"),
        HasSubstr("Covered: every lake of up to 4 cells and 3 a side."));
}

TEST_F(Stress, TriesEverySmallLakeOnRequest) {
    const std::string command =
        "swanlake stress --explain 0 --json --exhaustive 4 -c 'swanlake solve' --allow-zero";
    EXPECT_EQ(run(command).json()["lakes"], 2 + 12 + 72);
    EXPECT_EQ(run(command + " --shard 2/2").json()["lakes"], 43);
    const std::string wrong_once =
        R"sh('lake=$(cat); [ "$(echo $lake)" = "1 5 .XLXL" ] && echo 9 || echo "$lake" | swanlake solve')sh";
    EXPECT_THAT(output("swanlake stress --explain 0 --exhaustive 5 -c " + wrong_once, 1),
                HasSubstr("\n.XLXL\n"));
    EXPECT_THAT(run("swanlake stress --explain 0 -c true --exhaustive 40").err,
                HasSubstr("could never finish"));
}

using SlowStress = HeavyStress;

TEST_F(SlowStress, AUsualRunStartsWithTheSavedLakesAndEndsTheBuiltInTests) {
    write("counterexamples/old.in", "1 9\nLXX.XX.XL\n");
    const auto again = run("swanlake stress --explain 0 --json -c 'echo 7'").json();
    EXPECT_EQ(again["saved_lakes"], 1);
    EXPECT_EQ(again["lakes"], 1);
    // So slow that ten seconds would not reach the last test.
    const auto slow =
        run("swanlake stress --explain 0 --json -o other -j 4 -c 'sleep 0.4; swanlake solve'")
            .json();
    EXPECT_EQ(slow["built_in_tests"], test_set(1, {}, 2).size());
    EXPECT_EQ(slow["built_in_tests"], test_count({}));
}

TEST_F(SlowStress, FindsAndShrinksEverySmallLakeFault) {
    for (const Fault& fault : all_faults()) {
        if (fault.needs_size() || fault.trait == Trait::only_at_zero) continue;
        const auto report = stress_fault(std::string(fault.name));
        EXPECT_LE(cells_of(report), killer_of(fault).lake.size().cells() + 2) << fault.name;
        EXPECT_GE(report["counterexample"]["expected"], 1) << fault.name;
    }
}

TEST_F(HeavyStress, ShrinksAFailureThatNeedsSize) {
    output("swanlake gen solid --rows 400 --cols 700 -o big.in");
    const auto report = stress_fault("unsigned-byte-days", "--from big.in");
    EXPECT_EQ(cells_of(report), 513);
}

TEST_F(SlowStress, ATleGetsItsGenCommandUnshrunk) {
    write("slow.cpp", source_of(find_fault("melt-scans-lake")));
    const auto report = run("swanlake stress --explain 0 slow.cpp --json --count 400").json();
    EXPECT_EQ(report["verdict"], "TLE");
    EXPECT_GT(cells_of(report), 500'000);
    output(report["counterexample"]["gen"].get<std::string>() + " | cmp - " +
           report["counterexample"]["file"].get<std::string>());
}

// It hangs on a tall lake, and gives wrong answers only from then on.
TEST_F(HeavyStress, GoesOnPastATleAndReportsAWrongAnswerToo) {
    write("both", R"(lake=$(cat)
        while [ ${#lake} -gt 900 ] && [ "${lake%% *}" -gt 100 ]; do : >slow_seen; done
        [ -e slow_seen ] && solver=swims-across-corners || solver=dsu
        echo "$lake" | swanlake solve --solver $solver)");
    const std::string command =
        "swanlake stress --explain 0 --count 400 -t 0.2 -j 1 -c 'exec sh both'";
    const Json report = run(command + " --json").json();
    EXPECT_EQ(report["verdict"], "WA");
    EXPECT_EQ(cells_of(report), 4);
    EXPECT_GT(report["also_slow"]["rows"], 100);
    EXPECT_TRUE(fs::exists(path(report["also_slow"]["file"])));
    EXPECT_THAT(output("rm slow_seen; " + command, 1),
                testing::ContainsRegex("WA on a 2x2 lake.*TLE as well, on a [0-9]+x"));
}

TEST_F(HeavyStress, NoRunStartsAfterTheTimeIsUp) {
    const auto report =
        run("swanlake stress --explain 0 -c 'sleep 0.5; swanlake solve' --time 0.2 -j 2 --json")
            .json();
    EXPECT_EQ(report["verdict"], "AC");
    EXPECT_TRUE(report["counterexample"].is_null());
    EXPECT_LE(report["lakes"], 2);
}

TEST_F(Stress, AFailureIsPrintedEvenIfItCannotBeSaved) {
    write("file", "");
    const Result result = run("swanlake stress --explain 0 --count 5 -c 'echo 7' -o file/below");
    EXPECT_EQ(result.status, 2);
    EXPECT_THAT(result.out, testing::ContainsRegex("expected 1, printed 7\n.*\n1 3\nLXL\n"));
    EXPECT_THAT(result.err, HasSubstr("cannot save the lake: file/below"));
}

// Once the lake is saved, the program notes whether the report has come through the pipe.
TEST_F(Stress, AFailureReachesAPipeBeforeItsDiagnosis) {
    output(
        R"(swanlake stress --explain 1 --count 5 -c 'if [ -d counterexamples ] && [ ! -e seen ]; then
        for n in 1 2 3 4 5; do grep -q Saved report && touch seen && break; sleep 0.02; done; fi; echo 1' | cat >report)",
        1);
    EXPECT_TRUE(fs::exists(path("seen")));
}

TEST_F(HeavyStress, ShardsShareTheCount) {
    int lakes = 0;
    for (const std::string shard : {"1/2", "2/2"})
        lakes += run("swanlake stress --explain 0 -c 'swanlake solve' --count 101 --json --shard " +
                     shard)
                     .json()["lakes"]
                     .get<int>();
    EXPECT_EQ(lakes, 101);
}

}  // namespace
}  // namespace swanlake::test

#include <sched.h>

#include "base/text.hpp"
#include "tests/shell.hpp"
#include "tools/compare/compare.hpp"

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

TEST_F(Compare, ProgramsTakeTurnsAfterAWarmUp) {
    write("t/a.in", "1 3\nLXL\n");
    output(
        "swanlake compare --tests t --runs 2 --solver dsu -c 'printf a >>log; echo 1' -c 'printf b "
        ">>log; echo 1'");
    EXPECT_EQ(read("log"), "abbaab");
}

TEST_F(Compare, RacesAProgramAloneAndOnce) {
    write("t/a.in", "1 3\nLXL\n");
    const std::string command = "swanlake compare --tests t --no-solvers --runs 1 ";
    const auto report = run(command + "-c 'echo 1' --json").json();
    ASSERT_EQ(report["results"].size(), 1U);
    const auto& result = report["results"][0];
    EXPECT_EQ(result["rows"], 1);
    EXPECT_EQ(result["cols"], 3);
    EXPECT_EQ(result["samples"].dump(), '[' + result["median_seconds"].dump() + ']');
    EXPECT_EQ(result["cpu_samples"][0], result["cpu_seconds"]);
    EXPECT_GT(result["yardstick_cpu_samples"][0], 0);
    EXPECT_EQ("swanlake " + report["version"].get<std::string>() + '\n',
              output("swanlake --version"));
    EXPECT_THAT(report["date"].get<std::string>(), testing::MatchesRegex("20..-..-..T..:..:..Z"));
    EXPECT_THAT(report["machine"].get<std::string>(), HasSubstr("Linux"));
    EXPECT_THAT(output(command + "-c 'echo 1'"), Not(HasSubstr("±")));
    EXPECT_THAT(run(command).err, HasSubstr("nothing to race"));
}

TEST_F(Compare, AWrongAnswerOnDayZeroCountsWithANote) {
    write("zero.in", "1 2\nLL\n");
    const Result result = run("swanlake compare --tests zero.in --no-solvers --runs 1 -c 'echo 1'");
    EXPECT_EQ(result.status, 1);
    EXPECT_THAT(result.err, HasSubstr("echo 1 is wrong on zero.in, whose answer is 0"));
}

TEST(Cores, ARunEndsOnTheOneThatItIsHeldTo) {
    cpu_set_t allowed{};
    sched_getaffinity(0, sizeof allowed, &allowed);
    const Runner runner;
    for (int core = 0; core < CPU_SETSIZE; ++core) {
        if (CPU_ISSET(core, &allowed) == 0) continue;
        const Command command{
            .arguments = {"/bin/sleep", "0.05"}, .core = core, .tells_core = true};
        EXPECT_EQ(runner.run(command, "", {10}).last_core, core);
    }
}

// Stored baselines are measured against its cost, which the same result would not pin.
TEST_F(Compare, TheYardsticksCodeNeverChanges) {
    EXPECT_EQ(output(shell_word(helper_program("yardstick"))), "346417\n");
    EXPECT_EQ(output("grep -v '^ *//' '" SWANLAKE_ROOT
                     "/tools/compare/yardstick/main.cpp' | tr -d ' \\n' | cksum"),
              "3021847689 653\n");
}

TEST_F(Compare, OverSizesAProgramDropsOutAtTheLimit) {
    write("<slow&>",
          "#!/bin/sh\nread rows cols\nwhile [ $rows -gt 6 ]; do :; done\necho $((rows - 1))\n");
    const auto report = Json::parse(output(
        "chmod +x '<slow&>'; swanlake compare --scale solid --max-side 16 --runs 1 -t 0.3 --json "
        "--plot p.svg --solver dsu -c \"./'<slow&>'\""));
    Strings raced;
    for (const auto& result : report["results"])
        raced.push_back(result["rows"].dump() + ' ' + result["verdict"].get<std::string>());
    EXPECT_EQ(joined(raced, ", "), "4 AC, 6 AC, 8 TLE, 4 AC, 6 AC, 8 AC, 11 AC, 16 AC");
    EXPECT_TRUE(report["programs"][0].at("exponent").is_null());
    EXPECT_THAT(read("p.svg"), testing::AllOf(HasSubstr("time limit, 300 ms"), HasSubstr(">TLE<"),
                                              HasSubstr("&lt;slow&amp;&gt;")));
    output("swanlake compare --scale row --max-side 4 --runs 1 --no-solvers -c 'echo 9'", 1);
    EXPECT_THAT(run("swanlake compare --max-side 9").err, HasSubstr("goes with --scale"));
}

TEST_F(Compare, EachRoundVisitsEverySizeAndALateLimitHidesNoWrongAnswer) {
    // It is wrong on the largest lake, and hangs from its second run on the smallest.
    write("moody",
          "read rows cols\necho $rows >>log\n"
          "while [ $rows = 4 ] && [ $(grep -c 4 log) != 1 ]; do :; done\n"
          "echo $((rows == 8 ? 0 : rows - 1))\n");
    const auto report = Json::parse(
        output("swanlake compare --scale solid --max-side 8 --runs 1 -t 0.3 --json --no-solvers "
               "-c 'sh moody'",
               1));
    EXPECT_EQ(joined(lines_of(read("log")), " "), "3 4 6 8 3 4 4");
    Strings raced;
    for (const auto& result : report["results"])
        raced.push_back(result["rows"].dump() + ' ' + result["verdict"].get<std::string>());
    EXPECT_EQ(joined(raced, ", "), "4 TLE, 8 WA");
}

// As the first releases wrote it. No real run is near either of the times that the tests put in.
std::string first_release_baseline(const std::string& seconds) {
    return replace_all(R"({"results": [{"program": "echo 1", "lake": "t/a.in", "verdict": "AC",
        "median_seconds": #, "min_seconds": #, "max_seconds": #, "memory_mb": 1.5, "ratio": 1.0,
        "within_noise": false}], "programs": [], "runs": 5})",
                       "#", seconds);
}

constexpr const char* against_baseline =
    "swanlake compare --tests t --runs 1 --no-solvers -c 'echo 1' --baseline old.json";

TEST_F(Compare, OnlyARegressionAgainstTheBaselineIsAFinding) {
    write("t/a.in", "1 3\nLXL\n");
    write("old.json", first_release_baseline("100"));
    const Result faster = run(against_baseline);
    EXPECT_EQ(faster.status, 0);
    EXPECT_THAT(faster.out, testing::ContainsRegex("faster\n.*There is no regression"));
    EXPECT_THAT(faster.err, HasSubstr("no samples of the yardstick"));

    auto stored = run(against_baseline + std::string(" --json")).json();
    EXPECT_EQ(stored["regressions"].dump(), "[]");
    stored["machine"] = "abacus";
    stored["results"][0]["lake"] = "renamed.in";
    stored["results"][0]["samples"] = stored["results"][0]["cpu_samples"] = {1e-6};
    stored["results"][0]["asleep_samples"] = {0};
    write("old.json", stored.dump());
    const Result slower = run(against_baseline + std::string(" --json -c 'echo 1 #'"));
    EXPECT_EQ(slower.status, 1);
    EXPECT_EQ(slower.json()["regressions"].size(), 1U);
    EXPECT_EQ(slower.json()["regressions"][0]["lake"], "t/a.in");
    EXPECT_THAT(slower.err, HasSubstr("the machine differs"));
    EXPECT_THAT(slower.err, HasSubstr("programs that the baseline lacks: echo 1 #"));

    write("t/a.in", "3 1\nL\nX\nL\n");
    EXPECT_THAT(run(against_baseline).err, HasSubstr("none of this race's lakes"));
}

TEST_F(Compare, ABaselineIsReadAsPeopleSaveItOrRefusedWithThePlace) {
    const std::string clean = first_release_baseline("0.25");
    std::string utf16 = "\xFF\xFE";
    for (const char letter : replace_all(clean, "\n", "\r\n")) utf16 += {letter, '\0'};
    for (const std::string& bytes : {clean, "\uFEFF" + clean, utf16}) {
        write("old.json", bytes);
        EXPECT_EQ(read_baseline(path("old.json")).results.at(0).samples.at(1).wall, 0.25);
    }
    for (const auto& [bytes, message] : std::vector<std::pair<std::string, std::string>>{
             {"", "old.json: the file is empty"},
             {clean.substr(0, 100), "at line 2, column"},
             {"[]", "at the top: found an array, expected an object"},
             {R"({"verdict": "AC"})", "at /results: found nothing"},
             {first_release_baseline("-1"), "at /results/0/min_seconds: found -1, expected a time"},
             {replace_all(clean, "AC", "OK"), R"(found "OK", expected a verdict)"},
             {replace_all(clean, R"("ratio")", R"("samples": [1], "cpu_samples": [1, 1], "ratio")"),
              "expected as many times"}}) {
        write("old.json", bytes);
        EXPECT_THAT(error_of([&] { return read_baseline(path("old.json")); }), HasSubstr(message));
    }
}

}  // namespace
}  // namespace swanlake::test

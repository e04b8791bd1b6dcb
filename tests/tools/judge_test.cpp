// Many programs at once.
#include "tests/harness/sources.hpp"

namespace swanlake::test {
namespace {

using ManyPrograms = Sources;

TEST_F(ManyPrograms, AFolderGivesARowAProgramAndASheet) {
    if (landlock_abi() == 0) GTEST_SKIP() << "this kernel has no Landlock";
    write("반/=1+1.c", c_doing(""));
    write("반/철수, 2.c", "int main() {\n  return oops;\n}\n");
    write("반/deep/wrong.c", replace_all(c_doing(""), "- 7", "- 6"));
    write("반/notes.md", "");
    write("t/5.in", "1 3\nLXL\n");
    const Result result =
        run("cd 반 && swanlake judge =1+1.c 철수*.c deep --tests ../t --csv ../s.csv");
    EXPECT_EQ(result.status, 1);
    EXPECT_THAT(result.out, testing::ContainsRegex("=1\\+1.c +WA +4/5 +80.0 "));
    EXPECT_THAT(result.out, testing::ContainsRegex("CE +0/5 +0.0 +line 2: 'oops' undeclared"));
    const std::string sheet = read("s.csv");
    EXPECT_THAT(sheet, testing::StartsWith("\xEF\xBB\xBFprogram,verdict,passed,score,"));
    EXPECT_THAT(sheet, HasSubstr(",4.in,5.in\r\n'=1+1.c,WA,4,80,"));
    EXPECT_THAT(sheet, HasSubstr(",AC,AC,AC,AC,WA\r\n\"철수, 2.c\",CE,0,0,"));
    EXPECT_THAT(run("swanlake judge 반 --tests t --csv s.csv").err, HasSubstr("already exists"));

    const Result as_json = run("swanlake judge 반 --tests t --json");
    EXPECT_THAT(as_json.err, HasSubstr("반/notes.md"));
    const auto programs = as_json.json()["programs"];
    ASSERT_EQ(programs.size(), 4U);
    EXPECT_EQ(programs[0]["program"], "반/=1+1.c");
    EXPECT_EQ(programs[0]["passed"], 4);
    EXPECT_EQ(programs[0]["score"], 80);
    EXPECT_EQ(programs[0]["tests"].size(), 5U);
    EXPECT_EQ(programs[3]["verdict"], "CE");
}

TEST_F(ManyPrograms, ARowShowsARepairOrAnException) {
    write("a.c", c_doing(R"(freopen("in.txt", "r", stdin);)"));
    const std::string table =
        output("swanlake judge a.c -c 'echo 3; echo EOFError: no more >&2; exit 1' --tests t", 1);
    EXPECT_THAT(table, testing::AllOf(HasSubstr("it opens 'in.txt'"),
                                      HasSubstr("was right; EOFError: no more")));
}

TEST_F(ManyPrograms, AProgramThatCouldNotBeTriedGetsNoVerdict) {
    const Result result = run("swanlake judge gone.c -c 'echo 3' --tests t --json");
    EXPECT_EQ(result.status, 2);
    EXPECT_TRUE(result.json()["programs"][0]["verdict"].is_null());
    EXPECT_EQ(result.json()["programs"][1]["verdict"], "AC");
}

TEST_F(ManyPrograms, SubmissionsAreHeldToTheirFolders) {
    if (landlock_abi() == 0) GTEST_SKIP() << "this kernel has no Landlock";
    write("s/submissions.yaml", "");
    write("s/accepted/a.c", c_doing(""));
    write("s/run_time_error/b.c", c_doing("abort();"));
    EXPECT_THAT(output("swanlake judge s --tests t"), HasSubstr("2 of 2 programs earn"));
    write("s/wrong_answer/c.c", c_doing(""));
    EXPECT_THAT(output("swanlake judge s --tests t", 1), HasSubstr("NOT earned: should be WA"));
}

TEST_F(ManyPrograms, AuditAndCompareGoOnAfterACompileError) {
    write("bad.c", "oops");
    for (const std::string command : {"audit t", "compare --tests t --runs 2 --solver dsu"}) {
        const Result result = run("swanlake " + command + " bad.c -c 'echo 77'");
        EXPECT_EQ(result.status, 2);
        EXPECT_THAT(result.err, HasSubstr("bad.c does not compile"));
        EXPECT_THAT(result.out, HasSubstr("echo 77"));
    }
}

TEST_F(ManyPrograms, ABrokenCompilerIsNoCompileError) {
    write("bin/gcc", "#!/bin/sh\necho 'main.c:1: fatal error: stdio.h is gone' >&2; exit 1\n");
    write("a.c", "#include <stdio.h>\nint main() { puts(\"3\"); }");
    const Result result = run(
        "chmod +x bin/gcc; PATH=$PWD/bin:$PATH swanlake judge a.c -c 'echo 3' --tests t --json");
    EXPECT_EQ(result.status, 2);
    EXPECT_TRUE(Json::parse(result.out)["programs"][0].at("verdict").is_null());
    EXPECT_THAT(result.err, testing::AllOf(HasSubstr("a.c: the tools for c are broken"),
                                           HasSubstr("stdio.h is gone")));
}

TEST_F(ManyPrograms, SaysWhyNoTestIsLeft) {
    output("swanlake gen row --cols 2000 -o wide.in");
    EXPECT_THAT(run("swanlake judge -c true --tests wide.in --max-side 1500").err,
                HasSubstr("every test is over --max-side"));
}

TEST_F(ManyPrograms, StopCountsTheTestsThatRan) {
    write("t/2.in", "1 3\nLXL\n");
    EXPECT_THAT(output("swanlake judge -c 'echo 3' --tests t --stop", 1),
                HasSubstr("WA: 1 of 2 tests passed; stopped before the other 2"));
}

TEST_F(ManyPrograms, OnlyASingleProgramIsSparedAfterThreeTimeouts) {
    output("cp t/1.in t/5.in");
    const std::string judge =
        "rm -f log; swanlake judge --tests t -t 0.1 -j 4 -c 'echo >>log; while :; do :; done'";
    EXPECT_THAT(
        output(judge, 1),
        testing::ContainsRegex("3.in +10x2 +TLE.*4.in +10x2 +not run\nt/5.in +10x2 +not run\n"));
    EXPECT_EQ(read("log").size(), 3U + 1);
    EXPECT_THAT(output(judge + " -c 'echo 3'", 1), testing::ContainsRegex("TLE +0/5"));
    EXPECT_EQ(read("log").size(), 5U + 1);
}

TEST_F(ManyPrograms, TimeoutsEndNoRunWhosePointsAreOpen) {
    output("swanlake pack --subtask 3:40 --subtask 12:60 -o p");
    // It hangs on the two samples, and on whatever else has a side over 3.
    write("small",
          "lake=$(cat); set -- $lake; while [ $1 -gt 3 ] || [ $2 -gt 3 ]; do :; done; echo "
          "\"$lake\" | swanlake solve");
    output("cp p/01.in p/00.in; cp p/01.out p/00.out");
    const Json report = run("swanlake judge --tests p -t 0.1 --json -c 'exec sh small'").json();
    EXPECT_EQ(report["points"], 40);
    EXPECT_GT(report["not_run"], 0);
}

// The program passes a test only if it finds the rows of all earlier ones.
TEST_F(ManyPrograms, RowsReachAFileAsTheyCome) {
    output(
        "swanlake judge --tests t -j 1 -c 'echo >>log; [ $(grep -c A[C] rows) = $(($(wc -l <log) - "
        "1)) ] && echo 3' >rows");
    output(
        "swanlake judge --tests t -c 'echo 3' -c 'grep -q \"echo 3 *A[C]\" rows && echo 3' >rows");
}

TEST_F(ManyPrograms, ControlCharactersInNamesReachNoTableOrPlot) {
    output(
        "mkdir u; cp t/1.in u/$'a\\033[2J\\nb.in'; cp t/1.in u/백조의호수백조의호수백조의호수1.in");
    const std::string said = output(
        "swanlake compare --tests u --runs 2 --solver dsu --plot p.svg 2>&1; swanlake judge -c "
        "'echo 3' --tests u; swanlake validate u");
    for (const std::string& text : {said, read("p.svg")}) {
        EXPECT_THAT(text,
                    testing::AllOf(HasSubstr("a\uFFFD[2J\uFFFDb.in"), Not(HasSubstr("\033"))));
    }
    EXPECT_THAT(read("p.svg"), HasSubstr(">...호수백조의호수1.in<"));
}

}  // namespace
}  // namespace swanlake::test

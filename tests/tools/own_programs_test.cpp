// pack --accepted, --wrong and --timing.
#include "tests/shell.hpp"
#include "tools/pack/pack.hpp"

namespace swanlake::test {
namespace {

class HeavyOwnPrograms : public Shell {
protected:
    // A source that needs no long build, and that runs a shell command. To call swanlake, it
    // needs --no-sandbox.
    void write_program(const std::string& name, const std::string& command) const {
        write(name,
              "#include <stdlib.h>\nint main(void) { return system(\"" + command + "\") != 0; }\n");
    }
};

TEST_F(HeavyOwnPrograms, AreShippedUnderTheVerdictThatTheyEarn) {
    write_program("right one.c", "swanlake solve");
    write_program("crash.c", "false");
    write_program("small.c",
                  "read r c; [ $r -le 3 -a $c -le 3 ] && (echo $r $c; cat) | swanlake solve");
    output(
        "swanlake pack --no-sandbox --format kattis --subtask 3:50 --subtask 5:50 --accepted "
        "'right one.c' "
        "--wrong crash.c --wrong small.c -o p");
    const std::string shipped = "cd p/submissions && ls */*.c";
    EXPECT_EQ(output(shipped),
              "accepted/right_one.c\npartially_accepted/small.c\nrun_time_error/crash.c\n");
    EXPECT_THAT(output("swanlake judge p/submissions/*/*.c --no-sandbox --tests p"),
                HasSubstr("3 of 3 programs earn"));
    output("rm ./*.c p/submissions/*/crash.c && swanlake pack --update --no-sandbox --seed 2 -o p");
    EXPECT_EQ(output(shipped), "accepted/right_one.c\npartially_accepted/small.c\n");
}

TEST_F(HeavyOwnPrograms, AnAcceptedOneThatFailsStopsEverything) {
    write_program("one.c", "echo 1");
    EXPECT_THAT(output("swanlake pack --max-side 5 --accepted one.c -o p", 1),
                testing::AllOf(HasSubstr("one.c is given as accepted, but gets WA on test 01"),
                               HasSubstr("nothing was written")));
    EXPECT_FALSE(fs::exists(path("p")));
}

TEST_F(HeavyOwnPrograms, AWrongOneThatGetsThroughGetsATestWithinTheBound) {
    write_program("sly.c",
                  "read r c; [ $r$c = 14 ] && echo 9 || (echo $r $c; cat) | swanlake solve");
    EXPECT_THAT(output("swanlake pack --max-side 12 --no-sandbox --wrong sly.c -o p"),
                HasSubstr("stops-sly.in (1x4) was added"));
    output("swanlake judge --no-sandbox sly.c --tests p/*-stops-sly.in", 1);
    EXPECT_THAT(output("swanlake pack --update --no-sandbox -o p && ls p"),
                testing::AllOf(HasSubstr("-stops-sly.in"), Not(HasSubstr("was added"))));
}

TEST_F(HeavyOwnPrograms, OursNeedTheirAllowanceOnlyOnLargeLakes) {
    output(
        "swanlake pack --format icpc --max-side 9 -o p && ls "
        "p/submissions/accepted/{Main.java,two_queue.py}");
    EXPECT_THAT(run("swanlake pack --update -t 0.3 -o p").err,
                HasSubstr("Main.java may take over half the time limit, which is more than this "
                          "judge wants in any language; so it is in setter/submissions/"));
    output("ls p/setter/submissions/accepted/Main.java p/submissions/accepted/two_queue.py");
}

TEST(LimitEvidence, GivesTheRangeWithAMarginOfTwoOrSaysWhatWouldHelp) {
    const LimitEvidence timing{
        .accepted = {{"c++", {"a.cpp", "c++", "7", 0.2}}, {"python", {"a.py", "python", "8", 4}}},
        .too_slow = {{"b.cpp", "c++", "9", 20, true}, {"c.cpp", "c++", "9", 10}}};
    EXPECT_THAT(
        report_of(timing, {}).text(),
        testing::AllOf(testing::ContainsRegex("fastest too slow +c\\+\\+ +c.cpp +9 +10.0 s"),
                       HasSubstr("allowance (this format's default): from 2.0 s to 5.0 s, which "
                                 "does NOT hold your 1 s."),
                       HasSubstr("for all: no limit keeps them apart. a.py needs 8.0 s or more, "
                                 "and c.cpp needs 5.0 s or less."),
                       HasSubstr("What would help: more time for python")));
}

TEST_F(HeavyOwnPrograms, PythonDrawsAWarningWhereItMayNotPass) {
    const std::string pack = "swanlake pack --max-side 30 -t 0.001 ";
    EXPECT_THAT(run(pack + "--format dmoj -o p").err, HasSubstr("may not pass in 0.001 s;"));
    EXPECT_THAT(run(pack + "-o q").err, Not(HasSubstr("Python")));  // it has 2 s more
    EXPECT_THAT(run("swanlake pack --max-side 700 -t 0.001 -o r").err,
                HasSubstr("2.003 s, which is Baekjoon's allowance"));
    EXPECT_THAT(run("swanlake pack --max-side 30 -o s").err, Not(HasSubstr("Python")));
}

// To compile the submissions takes long and is tested elsewhere, so g++ is a stand-in here.
TEST_F(HeavyOwnPrograms, TimingRunsTheSubmissionsAndLeavesThePackageAsItIs) {
    write_program("right.c", "swanlake solve");
    write("bin/g++", "#!/bin/sh\n[ $# = 1 ] || /bin/cp " + path("built").string() + " main\n");
    output("gcc right.c -o built && chmod +x bin/g++ && ln -s \"$(command -v swanlake)\" bin/");
    const std::string pack =
        "XDG_CACHE_HOME=$PWD/cache PATH=$PWD/bin swanlake pack --no-sandbox --max-side 2 ";
    const Result timed = run(pack + "--timing -o p");
    EXPECT_THAT(timed.out,
                testing::AllOf(testing::ContainsRegex("slowest accepted +c\\+\\+"),
                               HasSubstr("fastest too slow"), HasSubstr("a larger --max-side")));
    EXPECT_THAT(timed.err, HasSubstr("not timed: "));
    EXPECT_THAT(output("rm -r cache; cp /bin/true built; " + pack + "--timing -o r 2>&1", 2),
                HasSubstr("cannot be timed: it gets WA"));
    output("rm bin/g++ && " + pack + "-o q && diff -r p q");
    EXPECT_THAT(output(pack + "--timing -o r 2>&1", 2), HasSubstr("--timing has to compile C++"));
}

}  // namespace
}  // namespace swanlake::test

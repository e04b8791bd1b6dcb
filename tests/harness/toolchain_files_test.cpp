// Sources as people keep them: the files that they open.
#include "tests/harness/sources.hpp"

namespace swanlake::test {
namespace {

using OpenedFiles = Sources;
using HeavyOpenedFiles = Sources;

TEST_F(OpenedFiles, WhatWorksOnAJudgeGetsNoNote) {
    expect_accepted("log.c", c_doing(R"(fputs("12\n", fopen("trace.txt", "w"));)"));
    expect_accepted("guarded.c",
                    c_doing("#ifndef ONLINE_JUDGE\nfreopen(\"input.txt\", \"r\", stdin);\n#endif"));
    expect_accepted("optional.c", c_doing(R"(if (fopen("input.txt", "r")) puts("at home");)"));
    EXPECT_FALSE(fs::exists(path("trace.txt")));
}

TEST_F(OpenedFiles, EachRunHasAFreshFolderThatIsItsTmpdir) {
    const std::string source =
        c_doing(R"(if (!fopen("once.tmp", "wx") || system("test -e $TMPDIR/once.tmp")) return 1;)");
    expect_accepted("scratch.c", source, {}, " -j 3");
    EXPECT_THAT(output("gcc -w scratch.c -o scratch && swanlake judge scratch --tests t"),
                HasSubstr("AC: 4 of 4"));
    EXPECT_THAT(output("swanlake judge --tests t -c 'mkdir $TMPDIR/once && test -d t && echo 3'"),
                HasSubstr("AC: 4 of 4"));
}

TEST_F(OpenedFiles, InputAndOutputFilesAreFoundHoweverTheyAreNamed) {
    expect_repaired(
        "joined.c",
        "#define JOB \"lake\"\n" +
            c_doing(R"(freopen(JOB ".in", "r", stdin); freopen(JOB ".out", "w", stdout);)"),
        "WA", {"'lake.in'", "'lake.out'"});
    expect_repaired(
        "else.c",
        c_doing("#ifdef HOME\n#else\nif (!freopen(\"input.txt\", \"r\", stdin)) return 1;\n#endif"),
        "RE", {"opens 'input.txt', which a judge does not have"});
    expect_repaired(
        "built.c",
        c_doing(R"(char name[9]; sprintf(name, "case%d", 7); freopen(name, "r", stdin);)"), "WA",
        {"'case7'"});
    expect_repaired(
        "up.c",
        c_doing(R"(freopen("../../in.txt", "r", stdin); freopen("res/o.txt", "w", stdout);)"), "WA",
        {"'../../in.txt'", "'res/o.txt'"});
    expect_repaired("windows.c", c_doing(R"(freopen("C:\\work\\입력.TXT", "r", stdin);)"), "WA",
                    {"입력.TXT"});
}

TEST_F(OpenedFiles, AnAbsolutePathIsNamedAndNotRepaired) {
    const Result result = judged(
        "a.c", c_doing("freopen(\"" + path("in.txt").string() + "\", \"r\", stdin);"), " --repair");
    EXPECT_EQ(result.status, 1);
    EXPECT_THAT(result.out, HasSubstr("in.txt', which is outside its own folder"));
}

TEST_F(OpenedFiles, EveryReportHasTheTrueVerdictAndWhatToChange) {
    write("files.c",
          replace_all(read_file(SWANLAKE_ROOT "/tests/harness/contestant.c"), "scanf(\"%d %d\"",
                      "if (!freopen(\"input.txt\", \"r\", stdin)) return 1;\nscanf(\"%d %d\""));
    write("studio.c",
          "#include \"stdafx.h\"\n" + read_file(SWANLAKE_ROOT "/tests/harness/contestant.c"));
    const std::string both =
        "swanlake judge files.c studio.c --tests t --force --feedback pages --csv marks.csv";
    EXPECT_THAT(output(both, 1),
                testing::ContainsRegex(
                    "files.c +RE .* it opens 'input.txt'.*studio.c +CE .* it includes stdafx.h"));
    EXPECT_THAT(read("pages/files.c.md"), HasSubstr("read standard input"));
    EXPECT_THAT(read("pages/studio.c.md"), HasSubstr("only Windows has"));
    EXPECT_THAT(output(both + " --repair"),
                testing::ContainsRegex("files.c +AC .* repaired: .*studio.c +AC .* repaired: "));
    EXPECT_THAT(read("marks.csv"), HasSubstr("repaired: "));
    for (const auto& [name, verdict] : {std::pair{"files.c", "RE"}, {"studio.c", "CE"}}) {
        const std::string stress = formatted("swanlake stress {} --count 20 --explain 0", name);
        EXPECT_THAT(output(stress, 1),
                    testing::ContainsRegex(
                        formatted("no failure in 20.*\n{} as it stands: [^\n]*\n$", verdict)));
        const Json report = run(stress + " --json").json();
        EXPECT_EQ(report["verdict"], verdict);
        EXPECT_EQ(report["repaired_verdict"], "AC");
        const Result packed =
            run(formatted("swanlake pack --max-side 5 -o pack --accepted {}", name));
        EXPECT_THAT(packed.err, HasSubstr("would fail as shipped"));
        EXPECT_FALSE(fs::exists(path("pack")));
    }
}

TEST_F(OpenedFiles, PackBuildsAsTheFormatsJudgeWould) {
    const std::string right = read_file(SWANLAKE_ROOT "/tests/harness/contestant.c");
    write("guarded.c", replace_all(right, "scanf(\"%d %d\"",
                                   "\n#ifndef ONLINE_JUDGE\nfreopen(\"input.txt\", \"r\", "
                                   "stdin);\n#endif\nscanf(\"%d %d\""));
    write("right.h", right);
    write("split.c", "#include \"right.h\"\n");
    const std::string pack = "swanlake pack --max-side 5 -o swan --force --accepted ";
    output(pack + "guarded.c --format dmoj");
    EXPECT_THAT(run(pack + "guarded.c --format kattis").err,
                HasSubstr("as shipped in the kattis format"));
    EXPECT_THAT(run(pack + "split.c").err, HasSubstr("right.h: No such file"));
}

TEST_F(OpenedFiles, AWrongProgramIsJudgedOnItsAnswerAndNotOnItsFiles) {
    const Result result = judged(
        "a.c",
        replace_all(c_doing(R"(freopen("i.txt", "r", stdin); freopen("o.txt", "w", stdout);)"),
                    "- 7", "- 6"),
        " --repair");
    EXPECT_THAT(result.out, HasSubstr("expected 3, printed 4"));
    const Result noisy =
        judged("b.c", c_doing(R"(puts("debug"); fputs("12", fopen("log.txt", "w"));)"));
    EXPECT_THAT(noisy.out, HasSubstr("printed debug 3"));
    EXPECT_EQ(noisy.err, "");
}

TEST_F(HeavyOpenedFiles, InPython) {
    if (lacks("python3")) GTEST_SKIP();
    const std::string answer = "print(int(input().split()[0]) - 7)\n";
    expect_accepted(
        "optional.py",
        "import os, sys\nif os.path.exists('input.txt'):\n    print('at home')\n" + answer);
    expect_repaired("keyword.py",
                    "import sys\nsys.stdin = open(mode='r', file='in.txt')\nsys.stdout = "
                    "open('out.txt', mode='w')\n" +
                        answer,
                    "RE", {"'in.txt'", "'out.txt'"});
    expect_repaired(
        "beside.py",
        "import pathlib, sys\nsys.stdin = pathlib.Path(__file__).with_name('sample').open()\n" +
            answer,
        "RE", {"'sample'"});
}

TEST_F(HeavyOpenedFiles, InJavaScript) {
    if (lacks("node")) GTEST_SKIP();
    expect_repaired(
        "beside.js",
        "console.log(parseInt(require('fs').readFileSync(`${__dirname}/input.txt`)) - 7);", "RE",
        {"'input.txt'"});
}

}  // namespace
}  // namespace swanlake::test

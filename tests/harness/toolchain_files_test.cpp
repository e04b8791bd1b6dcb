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

TEST_F(OpenedFiles, RunsThatShareAFixedPathTakeTurns) {
    const std::string lock = '"' + path("lock").string() + '"';
    expect_accepted("fixed.c",
                    c_doing("if (!fopen(" + lock +
                            ", \"wx\")) return 1; system(\"sleep 0.1\"); remove(" + lock + ");"),
                    {}, " -j 4");
}

TEST_F(OpenedFiles, InputAndOutputFilesAreProvidedHoweverTheyAreNamed) {
    expect_accepted(
        "joined.c",
        "#define JOB \"lake\"\n" +
            c_doing(R"(freopen(JOB ".in", "r", stdin); freopen(JOB ".out", "w", stdout);)"),
        {"'lake.in'", "'lake.out'"});
    expect_accepted("else.c",
                    c_doing("#ifdef HOME\n#else\nfreopen(\"input.txt\", \"r\", stdin);\n#endif"),
                    {"opens 'input.txt', which a judge does not have"});
    expect_accepted(
        "built.c",
        c_doing(R"(char name[9]; sprintf(name, "case%d", 7); freopen(name, "r", stdin);)"),
        {"'case7'"});
    expect_accepted(
        "up.c",
        c_doing(R"(freopen("../../in.txt", "r", stdin); freopen("res/o.txt", "w", stdout);)"),
        {"'../../in.txt'", "'res/o.txt'"});
    expect_accepted("windows.c", c_doing(R"(freopen("C:\\work\\INPUT.TXT", "r", stdin);)"),
                    {"INPUT.TXT"});
}

TEST_F(OpenedFiles, AnAbsolutePathIsMovedEvenIfItsFileIsThere) {
    const std::string source =
        c_doing("freopen(\"" + path("mine/in.txt").string() + "\", \"r\", stdin);");
    expect_accepted("a.c", source, {"/mine'", "'in.txt'"});
    write("mine/in.txt", read("t/1.in"));
    expect_accepted("a.c", source, {"/mine'", "'in.txt'"});
}

TEST_F(OpenedFiles, AWrongProgramIsJudgedOnItsAnswerAndNotOnItsFiles) {
    const Result result = judged(
        "a.c",
        replace_all(c_doing(R"(freopen("i.txt", "r", stdin); freopen("o.txt", "w", stdout);)"),
                    "- 7", "- 6"));
    EXPECT_THAT(result.out, HasSubstr("expected 3, printed 4"));
    const Result noisy =
        judged("b.c", c_doing(R"(puts("debug"); fputs("12", fopen("log.txt", "w"));)"));
    EXPECT_THAT(noisy.out, HasSubstr("printed debug 3"));
    EXPECT_EQ(noisy.err, "");
}

TEST_F(OpenedFiles, AScriptStillFindsWhatItNeedsInTheUsersFolder) {
    write("real.sh", "read rows rest; echo $((rows - 7))\n");
    write("wrapper", "");
    output("chmod +x wrapper");
    expect_accepted("wrapper", "#!/bin/sh\nexec sh ./real.sh\n", {"current folder"});
}

TEST_F(HeavyOpenedFiles, WherePtraceIsBarredTheSourcesNamesAreTried) {
    write("barred.c", R"(#include <linux/filter.h>
#include <linux/seccomp.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <unistd.h>
int main(int argc, char** argv) {
    struct sock_filter steps[] = {BPF_STMT(BPF_LD | BPF_W | BPF_ABS, 0), BPF_JUMP(BPF_JMP | BPF_JEQ, SYS_ptrace, 0, 1),
        BPF_STMT(BPF_RET, SECCOMP_RET_ERRNO | 1), BPF_STMT(BPF_RET, SECCOMP_RET_ALLOW)};
    struct sock_fprog filter = {4, steps};
    if (prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) || prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &filter)) return 9;
    return execvp(argv[1], argv + 1);
})");
    output("gcc barred.c -o barred");
    prefix_ = "./barred ";
    expect_accepted(
        "a.c",
        c_doing(
            R"(fopen("log.txt", "w"); freopen("data/in.txt", "r", stdin); freopen("out.txt", "w", stdout);)"),
        {"'data/in.txt'", "'out.txt'"});
    expect_accepted("plain.c", c_doing(""));
    EXPECT_EQ(
        judged("b.c", c_doing(R"(char name[] = {'a', 0}; freopen(name, "r", stdin);)")).status, 1);
}

TEST_F(HeavyOpenedFiles, InPython) {
    if (lacks("python3")) GTEST_SKIP();
    const std::string answer = "print(int(input().split()[0]) - 7)\n";
    expect_accepted(
        "optional.py",
        "import os, sys\nif os.path.exists('input.txt'):\n    print('at home')\n" + answer);
    expect_accepted("keyword.py",
                    "import sys\nsys.stdin = open(mode='r', file='in.txt')\nsys.stdout = "
                    "open('out.txt', mode='w')\n" +
                        answer,
                    {"'in.txt'", "'out.txt'"});
    expect_accepted(
        "beside.py",
        "import pathlib, sys\nsys.stdin = pathlib.Path(__file__).with_name('sample').open()\n" +
            answer,
        {"'sample'"});
}

TEST_F(HeavyOpenedFiles, InJavaScript) {
    if (lacks("node")) GTEST_SKIP();
    expect_accepted(
        "beside.js",
        "console.log(parseInt(require('fs').readFileSync(`${__dirname}/input.txt`)) - 7);",
        {"'input.txt'"});
}

}  // namespace
}  // namespace swanlake::test

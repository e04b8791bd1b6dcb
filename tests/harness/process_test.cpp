// Each of these has broken a well-known judge tool.
#include <csignal>

#include "tests/shell.hpp"

namespace swanlake::test {
namespace {

class Running : public Shell {
protected:
    static Outcome outcome_of(ProgramSpec spec, const Limits& limits = {},
                              const Lake& lake = lake_of("LXL")) {
        spec.limits = limits;
        return Judge(build(spec).program.value(), 1).run(lake, 1);
    }
    static Outcome shell(const std::string& command, const Limits& limits = {}) {
        return outcome_of({command, true}, limits);
    }
    [[nodiscard]] Outcome in_c(const std::string& body, const Limits& limits) const {
        write("p.c", "#include <stdio.h>\n#include <stdlib.h>\n#include <string.h>\n" + body);
        return outcome_of({path("p.c")}, limits);
    }
    [[nodiscard]] bool is_alive(const std::string& pid_file) const {
        return kill(std::stoi(read(pid_file)), 0) == 0;
    }
};
using HeavyRunning = Running;

TEST_F(Running, OutputIsComparedByTokens) {
    EXPECT_EQ(shell("printf '\\n  1 \\r\\n\\n'").verdict, Verdict::AC);
    EXPECT_EQ(shell("printf '%20000s' 1").verdict, Verdict::AC);
    for (const char* wrong :
         {"echo 01", "echo 1.0", "true", "printf '1%20000s' 1", "printf '\\357\\273\\2771'"})
        EXPECT_EQ(shell(wrong).verdict, Verdict::WA) << wrong;
    EXPECT_THAT(detail(shell("echo debug; echo 1")), HasSubstr("printed debug 1 (extra output"));
}

TEST_F(Running, ABadExitIsREEvenAfterTheRightAnswer) {
    EXPECT_EQ(detail(shell("echo 1; exit 3")), "exit status 3, though the answer was right");
    EXPECT_THAT(detail(shell("kill -SEGV $$")), HasSubstr("signal 11"));
    EXPECT_EQ(shell("kill -SEGV $$").verdict, Verdict::RE);
}

TEST_F(Running, TimeIsCpuTimeWithAWallClockBehindIt) {
    EXPECT_EQ(shell("sleep 0.6; echo 1", {.seconds = 0.5}).verdict, Verdict::AC);
    EXPECT_THAT(detail(shell("sleep 1000", {.seconds = 0.05})), HasSubstr("asleep"));
    EXPECT_EQ(shell("(while :; do :; done); echo 1", {.seconds = 0.1}).verdict, Verdict::TLE);
}

TEST_F(Running, UnreadInputAndFloodedStreamsDoNotHang) {
    EXPECT_EQ(outcome_of({"echo 1", true}, {}, Lake(Surface({1500, 1500}), {0, 0}, {0, 2})).verdict,
              Verdict::AC);
    EXPECT_EQ(shell("yes").verdict, Verdict::OLE);
    EXPECT_EQ(shell("yes >&2", {.seconds = 0.1}).verdict, Verdict::TLE);
    EXPECT_EQ(shell("head -c 5000000 /dev/zero >&2; echo 1").verdict, Verdict::AC);
    EXPECT_EQ(shell("head -c 1 /dev/stdin >/dev/stdout").verdict, Verdict::AC);
}

TEST_F(Running, WhatAProgramLeavesBehindIsEnded) {
    write("pid", "");
    EXPECT_EQ(shell("setsid sleep 1000 & echo $! >" + path("pid").string() + "; echo 1").verdict,
              Verdict::AC);
    EXPECT_FALSE(is_alive("pid"));
}

TEST_F(Running, AnInterruptLeavesNoProcessAndNoFile) {
    write("waits.c",
          "#include <stdio.h>\n#include <unistd.h>\nint main() { char n[] = \"" +
              path("pid").string() +
              "\"; FILE* f = fopen(n, \"w\"); fprintf(f, \"%d\", getpid()); fclose(f); pause(); }");
    output(
        "set -m; swanlake stress waits.c --no-sandbox -j 1 -t 3000 & until [ -s pid ]; do sleep "
        "0.02; done; "
        "kill -INT $!; wait $!",
        128 + SIGINT);
    EXPECT_FALSE(is_alive("pid"));
    EXPECT_TRUE(left_no_scratch());
    EXPECT_FALSE(fs::exists(path("counterexamples")));
}

TEST_F(Running, AHangThatDoesNotRepeatIsNotedWithItsLake) {
    write("t/1.in", "1 3\nLXL\n");
    const std::string slow_once =
        " -t 0.3 -c 'if mkdir once 2>/dev/null; then while :; do :; done; fi; swanlake solve'";
    const std::vector<std::pair<std::string, std::string>> lakes{
        {"judge -j 1 --tests t", "t/1.in"},
        {"compare --tests t --runs 2 --solver dsu", "t/1.in"},
        {"stress -j 1 --shard 2/2 --count 8", "printf '"}};
    for (const auto& [command, lake] : lakes) {
        const std::string said =
            output(formatted("rm -rf once; swanlake {}{} 2>&1", command, slow_once));
        EXPECT_THAT(said, testing::AllOf(HasSubstr("seen once"), HasSubstr("The lake: " + lake)));
    }
}

TEST_F(Running, ASmallerStackThanPromisedIsNoted) {
    write("t/1.in", "1 3\nLXL\n");
    const std::string command = "ulimit -s 8192; swanlake judge -c 'echo 1' --tests t 2>&1";
    EXPECT_THAT(output(command), HasSubstr("programs get 8 MB of stack, not 256 MB"));
    EXPECT_THAT(output(command + " --stack 8"), Not(HasSubstr("stack")));
}

// It gets a tenth of its core, so it is on the clock for far longer than a sleeper may be.
TEST_F(HeavyRunning, WaitingForACoreIsNotSleep) {
    write("t/1.in", "1 3\nLXL\n");
    write("busy.c",
          "#include <stdio.h>\n#include <time.h>\nint main() { while (clock() < CLOCKS_PER_SEC / "
          "5); puts(\"1\"); }");
    EXPECT_THAT(output(R"(gcc busy.c -o busy; core=$(taskset -cp $$ | grep -o '[0-9]*$')
        for n in {1..9}; do taskset -c $core setsid timeout 60 sh -c 'while :; do :; done' & others+=($!); done
        taskset -c $core swanlake judge -c ./busy -t 0.3 --tests t 2>&1; kill "${others[@]}")"),
                testing::AllOf(HasSubstr("AC: 1 of 1"), Not(HasSubstr("seen once"))));
}

TEST_F(HeavyRunning, MemoryCountsOnceIfSharedAndForEachChildIfNot) {
    const auto forking = [&](const std::string& in_child) {
        return in_c(
            "#include <unistd.h>\n#include <sys/wait.h>\nchar block[100 << 20];\nint main() { "
            "memset(block, 1, sizeof block);"
            "for (int i = 0; i < 3; ++i) if (!fork()) { " +
                in_child +
                " sleep(1); _exit(0); }"
                "while (wait(0) > 0); printf(\"%d\", block[rand() % 9]); }",
            {.seconds = 5, .memory_mb = 200});
    };
    EXPECT_NEAR(forking("").memory_mb, 105, 15);
    EXPECT_EQ(forking("memset(block, 2, sizeof block);").verdict, Verdict::MLE);
}

TEST_F(HeavyRunning, MemoryIsTheProgramsOwnPeak) {
    const std::vector<char> ours(300 << 20, 1);
    EXPECT_LT(shell("echo 1").memory_mb, 10);
    const Outcome outcome = in_c(
        "int main() { volatile char* p = malloc(1L << 30); for (int i = 0; i < 50 << 20; i += "
        "4096) p[i] = 1; puts(\"1\"); }",
        {});
    EXPECT_EQ(outcome.verdict, Verdict::AC);
    EXPECT_NEAR(outcome.memory_mb, 52, 10);
    EXPECT_EQ(ours.back(), 1);
}

TEST_F(HeavyRunning, ARunawayAllocationIsStopped) {
    const Outcome outcome = in_c("int main() { for (;;) *(volatile char*)malloc(4000) = 1; }",
                                 {.seconds = 10, .memory_mb = 64});
    EXPECT_EQ(outcome.verdict, Verdict::MLE);
    EXPECT_LT(outcome.memory_mb, 1000);
}

TEST_F(HeavyRunning, TheStackIsAsLargeAsTheMemoryLimit) {
    const std::string deep =
        "int f(int n) { volatile char a[1000]; a[0] = 0; return n ? f(n - 1) + a[0] : 1; } int "
        "main() { printf(\"%d\", f(50000)); }";
    EXPECT_EQ(in_c(deep, {}).verdict, Verdict::AC);
    EXPECT_EQ(in_c(deep, {.stack_mb = 8}).verdict, Verdict::RE);
}

}  // namespace
}  // namespace swanlake::test

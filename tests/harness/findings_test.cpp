// The parts of an explanation that need no program to run.
#include <gmock/gmock.h>

#include "harness/explain/explain.hpp"
#include "harness/explain/steps.hpp"
#include "tools/judge/judge.hpp"

namespace swanlake::test {
namespace {

using testing::HasSubstr;

std::string said_of(const std::string& language, const std::string& copy,
                    const std::string& errors) {
    Program program{{}, language, {}, {}};
    program.copy = copy;
    const auto bad = line_in_report(errors, program);
    return bad ? lines_of(report_of(*bad, true).text())[1] : "";
}

TEST(Traces, GiveTheUsersInnermostLine) {
    EXPECT_EQ(
        said_of("python", "main.py",
                "Traceback (most recent call last):\n  File \"/r/main.py\", line 30, in <module>\n"
                "  File \"/r/main.py\", line 12, in f\n  File \"/usr/lib/heapq.py\", line 7, in g\n"
                "IndexError: index out of range\n"),
        "Line 12: it stops with IndexError: index out of range.");
    EXPECT_EQ(said_of("java", "Swan.java",
                      "Exception in thread \"main\" java.lang.NullPointerException\n"
                      "\tat java.base/java.util.ArrayDeque.addLast(ArrayDeque.java:304)\n"
                      "\tat Swan.melt(Swan.java:41)\n\tat Swan.main(Swan.java:9)\n"),
              "Line 41: it stops with NullPointerException.");
    EXPECT_EQ(
        said_of(
            "javascript", "main.js",
            "/r/main.js:60\nf(...a)\n^\n\nRangeError: Maximum call stack size exceeded\n"
            "    at Object.<anonymous> (/r/main.js:60:1)\n    at node:internal/run_main.js:1:1\n"),
        "Line 60: it stops with RangeError: Maximum call stack size exceeded.");
    EXPECT_EQ(said_of("c++", "main.cpp",
                      "stl_queue.h:233: front(): Assertion '!this->empty()' "
                      "failed.\nAddressSanitizer:DEADLYSIGNAL\n"
                      "/usr/include/stl_queue.h:233\n/b/main.cpp:17\n/b/main.cpp:50\n"),
              "Line 17: it takes an element from an empty container (undefined behaviour).");
    EXPECT_EQ(said_of("python", "main.py", "debug: main.py\", line 3\n"), "");
}

TEST(Recursions, AreAFloodOnlyIfTheyBranch) {
    const std::vector<BadLine> deep{{2, Cause::deep_recursion}};
    EXPECT_TRUE(recursive_flood(Code("def f(a):\n  for b in g(a): f(b)\n", python), deep, 9000));
    EXPECT_FALSE(recursive_flood(Code("def f(a):\n  for b in g(a): f(b)\n", python), deep, 9));
    EXPECT_FALSE(recursive_flood(Code("def f(a):\n  return f(p[a])\n", python), deep, 9000));
}

TEST(Complexities, AreCalledLinearOnlyIfNeitherCellsNorDaysSayOtherwise) {
    Complexity complexity{.limits = {5},
                          .exponent = 1.05,
                          .water_exponent = 1.1,
                          .water_size = {700, 700},
                          .expected_seconds = 7.5,
                          .days = {{{400, 400}, 50, 1.1}}};
    const auto said = [&] { return joined(sentences(complexity), " "); };
    EXPECT_THAT(said(),
                testing::AllOf(HasSubstr("as far as it was timed: up to 700x700"),
                               HasSubstr("1.5 times the limit of 5 s"), HasSubstr("linear")));
    EXPECT_FALSE(faults_by_complexity(complexity));
    complexity.exponent = 2;
    EXPECT_THAT(said(),
                testing::AllOf(HasSubstr("take 16.0 times"), testing::Not(HasSubstr("linear"))));
    complexity.exponent = 1;
    complexity.water_exponent = 2;
    EXPECT_THAT(said(),
                testing::AllOf(HasSubstr("On open water"), testing::Not(HasSubstr("linear"))));
    complexity.water_exponent = 1;
    complexity.days->whole_lake = true;
    EXPECT_FALSE(complexity.is_linear());
    EXPECT_EQ(faults_by_complexity(complexity).value().faults[0]->name, "melt-scans-lake");
}

TEST(Patches, SayJustWhatWasPassed) {
    Patch patch{.whole = {15, {"  a"}, {"  b"}},
                .hunks = {{15, {"  a"}, {"  b"}}},
                .tests_passed = 48,
                .tests = 48,
                .lakes = 5000};
    EXPECT_EQ(report_of(patch, true).text(),
              "\nLine 15: with this change it passes all 48 built-in tests and 5,000 more "
              "lakes.\n-   a\n+   b\n");
    patch.tests_passed = 30;
    EXPECT_THAT(report_of(patch, true).text(),
                HasSubstr("30 of the 48 built-in tests; there was no time"));
    patch.still_over = {{"31-wall", Lake(Surface({9, 9}), {0, 0}, {0, 2})}, {}};
    patch.still_over->outcome.verdict = Verdict::TLE;
    EXPECT_THAT(report_of(patch, true).text(), HasSubstr("but is still too slow on test 31-wall"));
}

TEST(KnownFaults, AreShownAsTheDiffThatUndoesThem) {
    const Fault fault{
        .name = "slip",
        .hunks = "@@ -1,2 +1,2 @@\n   a\n-  right\n+  wrong\n@@ -9,1 +9,2 @@\n+    extra\n   b\n"};
    EXPECT_THAT(report_of(KnownFaults{{&fault}, "Same."}, true).text(),
                testing::EndsWith("Same.\n"));
    EXPECT_THAT(
        report_of(KnownFaults{.faults = {&fault}, .evidence = "", .shows_diff = true}, true).text(),
        testing::EndsWith("are:\n    a\n-   wrong\n+   right\n@@\n-     extra\n    b\n"));
}

TEST(Deadlines, EndWorkOnEveryThreadAndNest) {
    const auto for_ever = [] {
        in_parallel(UINT64_MAX, 2, [](std::uint64_t, int) { return true; });
    };
    EXPECT_TRUE(within(1000, [&] { EXPECT_FALSE(within(0.01, for_ever)); }));
    within(0.01, [&] { EXPECT_FALSE(within(1000, for_ever)); });
    EXPECT_GT(seconds_left(), 1e9);
}

TEST(Deadlines, CountTheWorkOfChildrenButOnlyAQuarterOfAWait) {
    const WorkWatch watch;
    const Stopwatch clock;
    usleep(200'000);
    const double waited = watch.seconds();
    EXPECT_LT(waited, clock.seconds() / 2);
    EXPECT_GE(waited, 0.05);
    EXPECT_NE(std::system("ulimit -t 1; while :; do :; done"), 0);
    EXPECT_GT(watch.seconds() - waited, 0.9);
}

TEST(Pages, HaveDistinctPlainNames) {
    EXPECT_EQ(page_names({{"c/a/x.py"}, {"c/a-x.py"}, {"c/A-X.py"}, {"c/../<b> 김.c"}}),
              (Strings{"a-x.py", "a-x.py-2", "A-X.py-3", "b--김.c"}));
}

}  // namespace
}  // namespace swanlake::test

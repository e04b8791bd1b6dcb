#include "harness/toolchain/toolchain.hpp"
#include "harness/verdicts/verdicts.hpp"
#include "tests/harness/sources.hpp"

namespace swanlake::test {
namespace {

class HeavyWarmRuns : public Sources {
protected:
    [[nodiscard]] Program built(const std::string& name, const std::string& source) const {
        write(name, source);
        return build({.text = path(name), .limits = {.seconds = 0.1}}).program.value();
    }

    void expect_to_pass_warm(const std::string& example) const {
        const Json report = run("swanlake stress --explain 0 --json --count 100 '" SWANLAKE_ROOT
                                "/examples/right/'" +
                                example)
                                .json();
        EXPECT_EQ(report["verdict"], "AC");
        EXPECT_GT(report["warm_lakes"], 70);
    }

    // The answer is 1 on lakes of one, two and three rows.
    void expect_only_the_first_lake_to_pass(const std::string& name,
                                            const std::string& source) const {
        const Judge judge(built(name, source), 1);
        for (const int rows : {1, 1, 2, 3}) {
            const Outcome outcome =
                judge.run_warm_first(Lake(Surface({rows, 3}), {0, 0}, {0, 2}), 1);
            EXPECT_EQ(outcome.verdict == Verdict::AC, rows == 1) << rows;
        }
        EXPECT_TRUE(judge.run_warm_first(lake_of("LXL"), 1).is_warm);
    }

    // Each run leaves a mark wherever it can, and prints the lake's rows plus the marks it found.
    // On a lake of 4 rows it crashes, and on one of 5 it never ends.
    void expect_each_run_to_be_fresh(const std::string& name, const std::string& source) const {
        const Judge judge(built(name, source), 1);
        int warm = 0;
        for (const int rows : {1, 2, 3, 4, 2, 5, 1, 3}) {
            const Lake lake(Surface({rows, 3}), {0, 0}, {0, 2});
            const Outcome outcome =
                rows < 4 ? judge.run_warm_first(lake, rows) : judge.run_impatiently(lake, rows);
            EXPECT_EQ(outcome.verdict,
                      rows == 4 ? Verdict::RE : (rows == 5 ? Verdict::TLE : Verdict::AC))
                << rows;
            warm += outcome.is_warm ? 1 : 0;
        }
        EXPECT_EQ(warm, 7);  // all but the first, which is held to an ordinary run
    }
};

TEST_F(HeavyWarmRuns, NothingLeaksInPython) {
    if (lacks("python3")) GTEST_SKIP();
    expect_each_run_to_be_fresh("a.py", R"(import math, os, sys, threading
def main():
    print(rows + marks)
rows = int(open(0).read().split()[0])
marks = hasattr(math, "mark") + ("MARK" in os.environ) + os.path.exists("mark") + ("mark" in globals())
math.mark = os.environ["MARK"] = mark = "1"
open("mark", "w")
assert rows != 4
while rows == 5: pass
if __name__ == "__main__":
    threading.Timer(0.01, main).start()
    sys.exit()
)");
}

TEST_F(HeavyWarmRuns, NothingLeaksInJava) {
    if (lacks("javac")) GTEST_SKIP();
    expect_each_run_to_be_fresh("a.java", R"(import java.io.*;
class Other { static int marks; }
public class Main {
    static long wide = 1L << 40;
    public static void main(String[] a) throws Exception {
        java.util.Scanner in = new java.util.Scanner(System.in);
        int rows = in.nextInt();
        in.close();
        int marks = Other.marks++ + (System.setProperty("mark", "1") != null ? 1 : 0) + (new File("mark").createNewFile() ? 0 : 1);
        if (rows == 4) throw new IOException();
        while (rows == 5) ++wide;
        new Thread(null, () -> {
            try { System.out.println(rows + marks); System.exit(0); } finally { System.out.println("after the exit"); System.out.close(); }
        }, "deep", 1 << 26).start();
    }
})");
}

TEST_F(HeavyWarmRuns, NothingLeaksInJavaScript) {
    if (lacks("node")) GTEST_SKIP();
    expect_each_run_to_be_fresh("a.js", R"(const fs = require('fs');
const holders = [globalThis, Array.prototype, process, process.env, fs];
const marks = holders.filter((holder) => holder.mark).length + fs.existsSync('mark');
for (const holder of holders) holder.mark = 1;
fs.writeFileSync('mark', '');
require('readline').createInterface({input: process.stdin}).on('line', (line) => {
    const rows = parseInt(line);
    if (rows === 4) throw new Error();
    while (rows === 5);
    console.log(rows + marks);
    process.exit();
});
)");
}

TEST_F(HeavyWarmRuns, AProgramThatCannotRunWarmRunsCold) {
    if (lacks("python3")) GTEST_SKIP();
    // The server has loaded the library already.
    const Judge judge(
        built("a.py", "import sys\ninput()\nprint(2 if 'ast' in sys.modules else 1)\n"), 1);
    for (int run = 0; run < 3; ++run) {
        const Outcome outcome = judge.run_warm_first(lake_of("LXL"), 1);
        EXPECT_EQ(outcome.verdict, Verdict::AC);
        EXPECT_FALSE(outcome.is_warm);
    }
}

TEST_F(HeavyWarmRuns, WhatARealExitWouldLoseOrAddIsWrongInJava) {
    if (lacks("javac")) GTEST_SKIP();
    expect_only_the_first_lake_to_pass("a.java", R"(import java.io.*;
public class Main {
    public static void main(String[] a) throws Exception {
        int rows = new java.util.Scanner(System.in).nextInt();
        if (rows == 1) System.out.println(1);
        if (rows == 2) System.out.write('1');
        try (Writer out = new OutputStreamWriter(new BufferedOutputStream(new FileOutputStream(FileDescriptor.out) { public void close() {} }))) {
            if (rows == 3) { out.write("1"); System.exit(0); }
        }
    }
})");
}

TEST_F(HeavyWarmRuns, WhatARealExitWouldLoseOrAddIsWrongInPython) {
    if (lacks("python3")) GTEST_SKIP();
    expect_only_the_first_lake_to_pass("a.py", R"(rows = int(input().split()[0])
print(1, flush=True)
out = open(1, 'w', closefd=False)
if rows == 2: out.write('2')
if rows == 3: raise SystemExit(0.0)
)");
}

TEST_F(HeavyWarmRuns, WhatARealExitWouldLoseOrAddIsWrongInJavaScript) {
    if (lacks("node")) GTEST_SKIP();
    expect_only_the_first_lake_to_pass("a.js", R"(const fs = require('fs');
try { if (parseInt(fs.readFileSync(0)) > 1) process.exit(); } finally { fs.writeSync(1, '1'); }
)");
}

using SlowWarmRuns = HeavyWarmRuns;

TEST_F(HeavyWarmRuns, ARightProgramPassesInPython) {
    if (lacks("python3")) GTEST_SKIP();
    expect_to_pass_warm("swan.py");
}

TEST_F(SlowWarmRuns, ARightProgramPassesInJava) {
    if (lacks("javac")) GTEST_SKIP();
    expect_to_pass_warm("Main.java");
}

TEST_F(SlowWarmRuns, ARightProgramPassesInJavaScript) {
    if (lacks("node")) GTEST_SKIP();
    expect_to_pass_warm("swan.js");
}

TEST_F(HeavyWarmRuns, AWrongProgramIsShrunk) {
    if (lacks("python3")) GTEST_SKIP();
    write("a.py", replace_all(read_file(SWANLAKE_ROOT "/examples/right/swan.py"), "return day",
                              "return min(day, 3)"));
    output("swanlake gen ponds --rows 40 --cols 90 --answer 9 -o big.in");
    EXPECT_THAT(output("swanlake stress --explain 0 a.py --from big.in", 1),
                testing::ContainsRegex("WA on a (1x9|9x1) lake: expected 4, printed 3"));
    EXPECT_TRUE(left_no_scratch());
}

}  // namespace
}  // namespace swanlake::test

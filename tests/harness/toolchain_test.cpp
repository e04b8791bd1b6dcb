// Sources as people keep them: what it takes to build them.
#include "harness/explain/patches.hpp"
#include "tests/harness/sources.hpp"

namespace swanlake::test {
namespace {

using HeavySources = Sources;

TEST_F(Sources, PathsNeverPassThroughAShell) {
    expect_accepted("백조의 '호수' $(touch x); \"a\".c",
                    from_korean_windows("//", "#if defined ONLINE_JUDGE && defined BOJ\n" +
                                                  c_doing("") + "#endif\n"));
    EXPECT_FALSE(fs::exists(path("x")));
}

TEST_F(Sources, WhatCannotRunIsSaidPlainly) {
    const Result result = judged("my.c", "int main() {\n  return missing;\n}\n");
    EXPECT_EQ(result.status, 2);
    EXPECT_THAT(result.err, HasSubstr("my.c:2:10: error: 'missing' undeclared"));
    EXPECT_THAT(judged("part.c", "int solve() { return 0; }").err, HasSubstr("no main function"));
    EXPECT_THAT(judged("link.c", "int f(); int main() { return f(); }", " -c true").out,
                HasSubstr("undefined reference to `f'"));
    EXPECT_THAT(judged("script", "#!/bin/sh\necho 3").err, HasSubstr("no permission to execute"));
    EXPECT_THAT(judged("notes.txt", "hello").err, HasSubstr("neither an executable nor a source"));
    EXPECT_THAT(run("swanlake judge gone.cpp").err, HasSubstr("gone.cpp: no such file"));
}

TEST_F(Sources, AnExtensionCountsInAnyCaseAndTextIsNeverRunAsAScript) {
    write("x.py.txt", "touch ran\n");
    output("chmod +x x.py.txt; swanlake judge x.py.txt --tests t", 2);
    EXPECT_FALSE(fs::exists(path("ran")));
    EXPECT_THAT(judged("A.CPP", "int main() {}").out, HasSubstr("(c++)"));
}

TEST_F(Sources, TextIsConvertedOnlyIfItFails) {
    std::string wide = "\xFF\xFE";
    for (const char letter : c_doing("")) wide += std::string{letter, '\0'};
    expect_accepted("wide.c", wide, {"UTF-8"});
    expect_repaired("pasted.c", c_doing("\u00A0\u00A0int\u200B unused;"), "CE", {"no-break"});
    expect_accepted("harmless.c", c_doing("// \u00A0 \xB9\xE9"));
    EXPECT_THAT(judged("typo.c", c_doing("\u00A0oops++;")).err,
                testing::AllOf(HasSubstr("'oops' undeclared"), Not(HasSubstr("stray"))));
}

TEST_F(Sources, ANamedSourceFindsItsOwnHeadersAndNothingAbove) {
    write("mine/lib/debug.h", "#include \"seven.h\"\n");
    write("mine/lib/seven.h", "#define SEVEN 7\n");
    const std::string body = replace_all(c_doing(""), "7", "SEVEN");
    expect_accepted("mine/a.c", "#include \"lib/debug.h\"\n" + body,
                    {"lib/debug.h and lib/seven.h"});
    write("mine/lib/seven.h", "#define SEVEN 8\n");
    EXPECT_THAT(judged("mine/a.c", read("mine/a.c")).out, HasSubstr("printed 2"));
    output("mkdir other; ln -s ../mine/lib/seven.h other");
    for (const char* header : {"../mine/lib/seven.h", "seven.h"})
        EXPECT_EQ(judged("other/a.c", formatted("#include \"{}\"\n{}", header, body)).status, 2);
}

TEST_F(Sources, COfOlderCompilersIsTolerated) {
    EXPECT_EQ(judged("a.c", c_doing("char row[4]; memset(row, 0, 4); int* at = 5;")).status, 0);
}

using SlowSources = HeavySources;

TEST_F(SlowSources, OldAndVisualStudioCppGetsOnlyTheRepairsThatItNeeds) {
    const std::string head =
        "#include <cstdio>\n#include <vector>\n#include <cmath>\nusing namespace std;\n";
    const auto using_global = [&](const std::string& name) {
        return head +
               replace_all("int @;\nint main() { scanf(\"%d\", &@); printf(\"%d\", @ - 7); }\n",
                           "@", name);
    };
    expect_accepted("lerp.cpp", using_global("lerp"), {"C++17"});
    expect_accepted("next.cpp", using_global("next"), {"C++98"});
    expect_repaired("y1.cpp", using_global("y1"), "CE", {"defines y1"});
    expect_repaired("time.cpp", "#include <iostream>\nint time;\nvoid clock() {}\n" + c_doing(""),
                    "CE", {"defines time and clock"});
    expect_accepted("clash.cpp", head + "struct data { int n; };\ndata d;\n" + c_doing("d.n = 0;"),
                    {"C++14"});
    expect_repaired("vs.cpp",
                    "#include \"stdafx.h\"\n#pragma warning(disable:4996)\n" + head +
                        "int main() { int r; memset(&r, 0, 4); scanf_s(\"%d\", &r); printf(\"%d\", "
                        "r - 7); system(\"pause\"); }\n",
                    "CE", {"stdafx.h", "scanf_s", "<cstring>"});
    expect_repaired("template.cpp",
                    "#include \"stdafx.h\"\n#include <conio.h>\n" +
                        replace_all(c_doing("getch();"), "main()", "_tmain(int, _TCHAR**)"),
                    "CE", {"stdafx.h and conio.h"});
    expect_accepted("bits.cpp", "#include <bits/stdc++.h>\n" + c_doing(""));
}

TEST_F(SlowSources, Java) {
    if (lacks("javac")) GTEST_SKIP();
    const auto body = [](const std::string& first) {
        return " { public static void main(String[] a) throws Exception {\n" + first +
               "\nSystem.out.println(new java.util.Scanner(System.in).nextInt() - 7); } }\n";
    };
    expect_accepted("3197.java", "public class Main" + body(""));
    expect_repaired(
        "a.java",
        from_korean_windows(
            "//", "package boj;\npublic class Swan" +
                      body("System.setIn(new java.io.FileInputStream(\"src/input.txt\"));")),
        "RE", {"UTF-8", "boj.Swan", "src/input.txt"});
    EXPECT_THAT(judged("b.java", "class Main {}").err, HasSubstr("no main function"));
    prefix_ = "LC_ALL=C ";
    expect_accepted("백조의 호수.java", "package 숙제;\npublic class 백조" + body("new 백조();"),
                    {"숙제.백조"});
}

TEST_F(Sources, AGlobalMayHaveTheNameOfAFunctionThatOurProbeCalls) {
    write("a.c", "int wait, open, signal;\n" + c_doing("wait = open = signal = 1;"));
    const Program program = build({path("a.c")}).program.value();
    const std::optional<Failure> none;
    const Context context = context_for(program, none, {}, 1);
    const Program probed =
        build_probed(context, probed_text(*context.code, Steps::rounds)).program.value();
    WarmRunner runner(probed, Scratch());
    runner.replace(".probe", ProbeSettings().text());
    EXPECT_EQ(runner.run("10 2", 10).value().out.text(), "3\n");
}

TEST_F(HeavySources, JavaFindsItsOwnSourcesAndNoStaleClass) {
    if (lacks("javac")) GTEST_SKIP();
    const std::string main =
        " { public static void main(String[] a) { System.out.println(new "
        "java.util.Scanner(System.in).nextInt() - Offset.n); } }";
    write("Offset.java", "class Offset { static int n = 7; }");
    expect_accepted("Swan.java", "public class Swan" + main, {"Offset.java", "main class is Swan"});
    output("javac Swan.java");
    EXPECT_THAT(judged("Swan.java", "public class Swan" +
                                        replace_all(main, "Offset.n", "new Swan().hashCode() * 0"))
                    .out,
                HasSubstr("printed 10"));
}

TEST_F(HeavySources, JavasShortMain) {
    write("Probe.java", "void main() {}");
    if (run("javac Probe.java").status != 0) GTEST_SKIP() << "needs JDK 25";
    expect_accepted("Short.java",
                    "void main() { IO.println(new Scanner(System.in).nextInt() - 7); }");
}

TEST_F(HeavySources, JavaGetsBaekjoonsHeapUnlessALimitIsGiven) {
    if (lacks("javac")) GTEST_SKIP();
    const std::string source =
        "class Main { public static void main(String[] a) { "
        "System.out.println(Runtime.getRuntime().maxMemory() >> 20 > 1500 ? 3 : 0); } }";
    EXPECT_THAT(judged("a.java", source).out,
                testing::AllOf(HasSubstr("limits 3 s and 528 MB"), HasSubstr("AC: 4 of 4")));
    EXPECT_THAT(judged("a.java", source, " -m 128").out, HasSubstr("printed 0"));
}

TEST_F(HeavySources, Python) {
    if (lacks("python3")) GTEST_SKIP();
    const std::string plain = "print(int(input().split()[0]) - 7)\n";
    const std::string names =
        "\xB0\xA1 = int(input().split()[0]) - 7\n\xB3\xAA = 0\nprint(\xB0\xA1 + \xB3\xAA)\n";
    EXPECT_THAT(judged("a.py", plain).out, HasSubstr("limits 5 s and 544 MB"));
    expect_accepted("declared.py", "# coding: cp949\n" + names);
    expect_accepted("undeclared.py", names, {"UTF-8"});
    EXPECT_EQ(judged("b.py", "print(\n").status, 2);
    write("heapq.py", "raise SystemExit('a classmate has this name')\n");
    write("grid.py", "from tools import offset\n");
    write("tools/__init__.py", "offset = 7\n");
    expect_accepted("imports.py", "import heapq, grid\n" + replace_all(plain, "7", "grid.offset"),
                    {"grid.py and tools"});
    EXPECT_FALSE(fs::exists(path("tools/__pycache__")));
}

TEST_F(HeavySources, PyPy) {
    if (lacks("pypy3")) GTEST_SKIP();
    expect_accepted("a.py", "print(int(input().split()[0]) - 7)\n", {}, " --language pypy");
}

TEST_F(HeavySources, TheEndOfALongErrorStreamIsShown) {
    if (lacks("python3")) GTEST_SKIP();
    const Result result = judged(
        "a.py",
        "import sys\nfor i in range(9000): print('step', i, file=sys.stderr)\ndef f(): f()\nf()\n");
    EXPECT_THAT(result.out, testing::AllOf(HasSubstr("step 0\n"), HasSubstr("RecursionError"),
                                           HasSubstr("RE: 0 of 4")));
}

TEST_F(HeavySources, JavaScript) {
    if (lacks("node")) GTEST_SKIP();
    const std::string answer =
        "console.log(parseInt(fs.readFileSync('/dev/stdin', 'utf8')) - 7 + f(DEPTH));\nfunction "
        "f(n) { return n ? f(n - 1) + 0 : 0; }\n";
    const auto recursing = [&](const std::string& head, const std::string& depth) {
        return head + replace_all(answer, "DEPTH", depth);
    };
    const std::string classic = "const fs = require('fs');\n";
    expect_accepted("a.js", from_korean_windows("//", recursing(classic, "200000")));
    EXPECT_THAT(
        judged("e.js", "const row = [];\n" + std::string(300, ' ') + "row[0][0];").out,
        testing::AllOf(HasSubstr("TypeError: Cannot read"), Not(HasSubstr("node:internal"))));
    prefix_ = "FORCE_COLOR=1 ";
    expect_accepted("b.mjs", recursing("import fs from 'fs';\n", "0"));
    EXPECT_EQ(judged("c.js", recursing("import fs from 'fs';\n", "0")).status, 0);
    EXPECT_THAT(judged("d.js", recursing(classic, "1500000"), " --stop").out,
                HasSubstr("Maximum call stack"));
    expect_accepted("d.js", recursing(classic, "1500000"), {}, " --stack 400");
}

TEST_F(HeavySources, Rust) {
    if (run("rustc --version").status != 0) GTEST_SKIP();
    expect_accepted(
        "a.rs",
        from_korean_windows(
            "//",
            "fn main() { let mut s = String::new(); std::io::stdin().read_line(&mut s).unwrap(); "
            "println!(\"{}\", s[..2].parse::<i32>().unwrap() - 7); }\n"),
        {"UTF-8"});
}

TEST_F(HeavySources, Go) {
    if (lacks("go")) GTEST_SKIP();
    expect_accepted("a.go",
                    "package main\nimport \"fmt\"\nfunc main() { var r int; fmt.Scan(&r); "
                    "fmt.Println(r - 7) }\n");
    EXPECT_THAT(judged("b.go", "package swan\n").err, HasSubstr("no main function"));
}

TEST_F(HeavySources, Kotlin) {
    if (lacks("kotlinc")) GTEST_SKIP();
    expect_accepted("a.kt", "fun main() { println(readLine()!!.take(2).toInt() - 7) }\n");
}

}  // namespace
}  // namespace swanlake::test

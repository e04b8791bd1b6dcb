// Sources as people keep them. Each program prints the first number of the input "1 3 LXL".
#include "harness/base/text.hpp"
#include "harness/report/shell.hpp"
#include "harness/toolchain/habits.hpp"
#include "tests/shell.hpp"

namespace swanlake::test {
namespace {

class Sources : public Shell {
protected:
    [[nodiscard]] Result judged(const std::string& name, const std::string& source,
                                const std::string& flags = "") const {
        write("t/1.in", "1 3\nLXL\n");
        write(name, source);
        return run("swanlake judge --tests t " + report::shell_word(name) + flags);
    }
    // With a mark, CRLF and a comment in CP949. Returns the notes.
    std::string accepted(const std::string& name, const std::string& source,
                         const std::string& flags = "") const {
        const std::string comment = name.ends_with(".py") ? "#" : "//";
        const Result result = judged(
            name,
            "\xEF\xBB\xBF" + replace_all(comment + " \xB9\xE9\xC1\xB6\n" + source, "\n", "\r\n"),
            flags);
        EXPECT_EQ(result.status, 0) << name << '\n' << result.out << result.err;
        EXPECT_TRUE(left_no_scratch());
        return result.out + result.err;
    }
    [[nodiscard]] bool lacks(const std::string& tool) const {
        return run("command -v " + tool).status != 0;
    }
};
using HeavySources = Sources;

constexpr const char* c_main = "int main() { int r; scanf(\"%d\", &r); printf(\"%d\", r); }\n";

TEST_F(Sources, PathsNeverPassThroughAShell) {
    accepted("백조의 '호수' $(touch x); \"a\".c",
             std::string("#include <stdio.h>\n#if defined ONLINE_JUDGE && defined BOJ\n") + c_main +
                 "#endif\n");
    EXPECT_FALSE(fs::exists(path("x")));
}

TEST_F(Sources, ACompileErrorShowsTheCompilersWords) {
    const Result result = judged("my.c", "int main() {\n  return missing;\n}\n");
    EXPECT_EQ(result.status, 2);
    EXPECT_THAT(result.err, HasSubstr("my.c:2:10: error: 'missing' undeclared"));
    EXPECT_THAT(judged("notes.txt", "hello").err, HasSubstr("neither an executable nor a source"));
    EXPECT_THAT(run("swanlake judge gone.cpp").err, HasSubstr("gone.cpp: no such file"));
}

TEST_F(Sources, AFileLeftInPlaceOfStandardInputWorksAndIsNoted) {
    const std::string opens =
        "#include <stdio.h>\nint main() { int r;\n{0}freopen(\"data/input.txt\", \"r\", "
        "stdin);{1}\nscanf(\"%d\", &r); printf(\"%d\", r); }\n";
    const auto with = [&](std::string_view before, std::string_view after) {
        return replace_all(replace_all(opens, "{0}", before), "{1}", after);
    };
    EXPECT_THAT(accepted("a.c", with("", "\nfreopen(\"output.txt\", \"w\", stdout);")),
                HasSubstr("a.c:4: opens 'data/input.txt'"));
    EXPECT_THAT(accepted("b.c", with("#ifndef ONLINE_JUDGE\n", "\n#endif")),
                Not(HasSubstr("opens")));
    EXPECT_THAT(accepted("c.c", with("// ", "")), Not(HasSubstr("opens")));
}

TEST_F(HeavySources, OldAndVisualStudioCppIsMadeToCompileWithANote) {
    const std::string head =
        "#include <cstdio>\n#include <vector>\n#include <cmath>\nusing namespace std;\n";
    const auto using_global = [&](const std::string& name) {
        return head + "int " + name + ";\nint main() { scanf(\"%d\", &" + name +
               "); printf(\"%d\", " + name + "); }\n";
    };
    EXPECT_THAT(accepted("data.cpp", using_global("data")), HasSubstr("C++14"));
    EXPECT_THAT(accepted("next.cpp", using_global("next")), HasSubstr("C++98"));
    EXPECT_THAT(accepted("y1.cpp", using_global("y1")), HasSubstr("<math.h>"));
    EXPECT_THAT(accepted("vs.cpp", "#pragma warning(disable:4996)\n" + head +
                                       "int main() { int r; memset(&r, 0, 4); scanf_s(\"%d\", &r); "
                                       "printf(\"%d\", r); system(\"pause\"); }\n"),
                testing::AllOf(HasSubstr("scanf_s"), HasSubstr("<cstring>")));
    accepted("bits.cpp", std::string("#include <bits/stdc++.h>\n") + c_main);
}

TEST(Mending, ChangesWhatAJudgeLacksAndNothingElse) {
    const std::vector<std::pair<std::string, std::string>> lines{
        {R"(freopen("../in.txt","r",stdin);freopen("o.txt", "w",stdout);)",
         R"(freopen("/dev/stdin","r",stdin);freopen("/dev/stdout", "w",stdout);)"},
        {R"(freopen_s(&f, "C:\\me\\INPUT.TXT", "r", stdin);)",
         R"(freopen_s(&f, "/dev/stdin", "r", stdin);)"},
        {R"(ifstream i("a.in"); ofstream o("a.out");)",
         R"(ifstream i("/dev/stdin"); ofstream o("/dev/stdout");)"},
        {"\u00A0 int\u200B x;", "  int x;"},
        {"#include \"stdafx.h\"", ""},
        {"rows = open(0).read().replace('.', '0')", "rows = open(0).read().replace('.', '0')"},
        {"readFileSync(linux ? '/dev/stdin' : 'a.txt')",
         "readFileSync(linux ? '/dev/stdin' : 'a.txt')"},
    };
    for (const auto& [given, wanted] : lines) {
        EXPECT_EQ(mend_source(given).source, wanted + '\n');
        EXPECT_EQ(mend_source(given).repairs.empty(), given == wanted) << given;
    }
}

TEST_F(Sources, AnExtensionCountsInAnyCaseAndTextIsNeverRunAsAScript) {
    write("upper/A.IN", "1 3\nLXL\n");
    write("upper/A.OUT", "5\n");
    write("x.py.txt", "touch ran\n");
    EXPECT_THAT(run("swanlake judge -c 'echo 1' --tests upper").err,
                HasSubstr("A.IN: its answer file says 5"));
    output("chmod +x x.py.txt; swanlake judge x.py.txt --tests upper", 2);
    EXPECT_FALSE(fs::exists(path("ran")));
    EXPECT_THAT(judged("A.CPP", "int main() {}").out, HasSubstr("(c++)"));
}

TEST(JavaNames, ComeFromTheCodeNotFromCommentsOrTheFile) {
    const JavaNames names = java_names(
        "package a.b; // class X\n/* public class Y { */ class Pair { char c = '{'; String s = "
        "\"\\\"class Z\"; }\n"
        "public final class Swan { static class In {} public static void main(String[] x) {} }");
    EXPECT_EQ(names.file_stem, "Swan");
    EXPECT_EQ(names.main_class, "a.b.Swan");
}

TEST_F(HeavySources, Java) {
    if (lacks("javac")) GTEST_SKIP();
    const std::string body =
        " { public static void main(String[] a) throws Exception {\nSystem.setIn(new "
        "java.io.FileInputStream(\"input.txt\"));\n"
        "System.out.println(new java.util.Scanner(System.in).nextInt()); } }\n";
    EXPECT_THAT(accepted("3197.java", "package boj;\npublic class Swan" + body),
                testing::AllOf(HasSubstr("limits 3 s and 528 MB"), HasSubstr("boj.Swan")));
    accepted("백조의 호수.java", "public class 백조의호수" + body);
}

TEST_F(HeavySources, Python) {
    if (lacks("python3")) GTEST_SKIP();
    const std::string source =
        "import sys\nsys.stdin = open('input.txt')\nprint(input().split()[0])\n";
    EXPECT_THAT(accepted("a.py", source), HasSubstr("limits 5 s and 544 MB"));
    EXPECT_EQ(judged("b.py", "print(\n").status, 2);
    if (!lacks("pypy3")) accepted("a.py", source, " --language pypy");
}

TEST_F(HeavySources, JavaScript) {
    if (lacks("node")) GTEST_SKIP();
    accepted(
        "a.js",
        "const f = (n) => n ? f(n - 1) + 0 : "
        "0;\nconsole.log(+require('fs').readFileSync('/dev/stdin', 'utf8')[0] + f(200000));\n");
}

TEST_F(HeavySources, Rust) {
    if (run("rustc --version").status != 0) GTEST_SKIP();
    accepted("a.rs",
             "fn main() { let mut s = String::new(); std::io::stdin().read_line(&mut s).unwrap(); "
             "println!(\"{}\", &s[..1]); }\n");
}

TEST_F(HeavySources, Go) {
    if (lacks("go")) GTEST_SKIP();
    accepted(
        "a.go",
        "package main\nimport \"fmt\"\nfunc main() { var r int; fmt.Scan(&r); fmt.Println(r) }\n");
}

TEST_F(HeavySources, Kotlin) {
    if (lacks("kotlinc")) GTEST_SKIP();
    accepted("a.kt", "fun main() { println(readLine()!![0]) }\n");
}

}  // namespace
}  // namespace swanlake::test

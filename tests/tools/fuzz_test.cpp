#include "tools/fuzz/fuzz.hpp"

#include "tests/shell.hpp"

namespace swanlake::test {
namespace {

using FuzzCommand = Shell;

// Each run costs a compilation, so a test makes one solver show as much as it can.
class HeavyFuzz : public Shell {
protected:
    void SetUp() override {
        const Result found = run(R"(for clang in $(compgen -c clang++); do
            home=$($clang -print-resource-dir)
            ls "$home"/lib/*/libclang_rt.fuzzer[-.]* >&2 && echo "$home $clang"
        done | sort -uk1,1 | cut -d' ' -f2)");
        clangs_ = split_words(found.out);
        if (clangs_.empty()) GTEST_SKIP() << "needs clang and its libFuzzer";
    }

    // `body` starts on line 4, and may change `day`, which is the right answer.
    void write_solver(const std::string& body, const std::string& name = "s.cpp") const {
        write(name,
              "#include <swanlake/swanlake.hpp>\n"
              "int solve_own(const swanlake::Lake& lake) {\n"
              "    int day = swanlake::solve(lake);\n" +
                  body + "\n    return day;\n}\n");
    }

    Json finding(const std::string& body, const std::string& verdict,
                 const std::string& flags = "") {
        write_solver(body);
        const Result result = run("swanlake fuzz s.cpp --count 400000 -j 2 --json " + flags);
        EXPECT_EQ(result.status, 1) << result.err;
        EXPECT_EQ(result.json()["verdict"], verdict);
        EXPECT_TRUE(left_no_scratch());
        auto found = result.json()["counterexample"];
        EXPECT_TRUE(fs::exists(path(found.at("file"))));
        lakes_ = result.json()["lakes"];
        return found;
    }

    Strings clangs_;           // one of each version that has libFuzzer
    std::uint64_t lakes_ = 0;  // that the last finding took
};

TEST_F(FuzzCommand, SaysWhatIsMissingWithoutACompiler) {
    write("a b.cpp", "int main() {}");
    write("a.py", "def solve_own(lake): pass");
    write("none.cpp", "int solve();");
    write("s.cpp", "int solve_own();");
    for (const auto& [arguments, message] :
         {std::pair{"'a b.cpp'", "swanlake stress 'a b.cpp'"},
          {"a.py", "swanlake stress a.py"},
          {"none.cpp", "expected a definition of 'swanlake::Day solve_own("},
          {"s.cpp", "apt install clang-19 libclang-rt-19-dev"},
          {"s.cpp --clang /bin/false", "/bin/false cannot build with them"},
          {"s.cpp --after s.cpp", "--after needs --from"}}) {
        const Result result =
            run(formatted("binary=$(command -v swanlake); PATH=/none $binary fuzz {}", arguments));
        EXPECT_EQ(result.status, 2) << arguments;
        EXPECT_THAT(result.err, HasSubstr(message));
    }
}

TEST_F(FuzzCommand, PrefersTheNewestClang) {
    output(
        "mkdir a b; touch a/clang++{,-9,-x,-20.bak} b/clang++-{9,19}; chmod +x a/* b/*; "
        "touch b/clang++-21");
    const std::string usual = std::getenv("PATH");
    setenv("PATH",
           formatted("{}:/none:{}:{}", path("a").string(), path("b").string(), usual).c_str(), 1);
    Strings found = clangs_on_the_path();
    setenv("PATH", usual.c_str(), 1);
    std::erase_if(found,
                  [&](const std::string& clang) { return !clang.starts_with(path("").string()); });
    EXPECT_THAT(found,
                testing::ElementsAre(path("b/clang++-19"), path("a/clang++-9"), path("a/clang++")));
}

TEST_F(HeavyFuzz, TheFunctionIsConfinedAndItsGlobalsAreItsOwn) {
    write("s.cpp", formatted(R"(#include <cstdio>
#include <swanlake/swanlake.hpp>
int open, signal, dup;
int solve_own(const swanlake::Lake& lake) {{
    open = signal = dup = 1;
    std::fopen("{0}", "w");
    return swanlake::solve(lake);
}})",
                             path("leak").string()));
    EXPECT_THAT(output("swanlake fuzz s.cpp --count 50"), HasSubstr("no failure"));
    EXPECT_NE(fs::exists(path("leak")), landlock_abi() > 0);
}

TEST_F(HeavyFuzz, TheExamplePassesPastABrokenClang) {
    const std::string page = output(
        "cp '" SWANLAKE_ROOT
        "/examples/own_solver.cpp' '내 풀이.cpp'; mkdir bin; ln -s /bin/false bin/clang++-99;"
        "PATH=bin:$PATH swanlake fuzz '내 풀이.cpp' --time 0.3");
    EXPECT_THAT(page, HasSubstr("no failure in"));
    EXPECT_THAT(page, HasSubstr("Every line of 내 풀이.cpp"));
    EXPECT_TRUE(left_no_scratch());
}

using SlowFuzz = HeavyFuzz;

TEST_F(SlowFuzz, PrintingAndLeakingAreNoFailureAndUnreachedLinesAreListed) {
    write_solver(R"(    __builtin_printf("noise\n");
    static char* volatile leak;
    leak = new char[1 << 20];
    if (lake.rows() > 1500 || lake.cols() > 1500 || day == 0) {
        day = -1;
    }
    if (lake.cols() == 1500)
        leak[0] = 1;)");
    for (const std::string& clang : clangs_) {
        const Result result = run("swanlake fuzz s.cpp --count 1201 -j 2 --json --clang " + clang);
        ASSERT_EQ(result.status, 0) << clang << ": " << result.err;
        EXPECT_EQ(result.json()["lakes"], 1201) << clang;
        EXPECT_EQ(result.json()["unreached_lines"].dump(), "[8]") << clang;
        EXPECT_THAT(result.err, HasSubstr("keeps memory"));
    }
}

TEST_F(SlowFuzz, TheSameSeedFindsTheSameRareLake) {
    const std::string rare =
        R"(if (lake.rows() == 2) if (lake.cols() == 9) if (lake.is_water({1, 3}))
        if (!lake.is_water({1, 4})) if (lake.is_water({1, 5})) ++day;)";
    const auto found = finding(rare, "WA");
    EXPECT_EQ(found["file"], "counterexamples/WA-2x9.in");
    const auto lakes = lakes_;
    EXPECT_EQ(finding(rare, "WA"), found);
    EXPECT_EQ(lakes_, lakes);
}

TEST_F(SlowFuzz, TheCorpusIsReadAndGrows) {
    write_solver(
        "if (lake.rows() == 1 && lake.cols() == 1234)\n day = swanlake::solve(lake, \"dsu\");\n"
        "if (lake.rows() == 7 && lake.cols() > 7) day = swanlake::solve(lake, \"naive\");");
    EXPECT_THAT(output("mkdir 'my lakes'; swanlake gen solid --rows 1 --cols 1234 >'my lakes/long';"
                       "swanlake fuzz s.cpp --count 3000 -j 1 --corpus 'my lakes'"),
                HasSubstr("Every line"));
    EXPECT_GT(std::distance(fs::directory_iterator(path("my lakes")), {}), 1);
}

TEST_F(SlowFuzz, TriesACorpusLakeThatIsTooLargeToMutate) {
    output(
        "mkdir given && swanlake gen maze --rows 120 --cols 130 -o given/big.in && echo hi "
        ">given/notes.txt");
    write_solver("if (lake.rows() == 120 && lake.cols() == 130) ++day;");
    const Result result = run("swanlake fuzz s.cpp --time 0.1 --corpus given");
    EXPECT_EQ(result.status, 1);
    EXPECT_THAT(result.out, HasSubstr("WA on a 120x130 lake"));
    EXPECT_THAT(result.err, HasSubstr("no lake is in notes.txt"));
}

TEST_F(HeavyFuzz, ASanitizerReportNamesTheLine) {
    const auto found =
        finding("std::vector<int> seen(6); day += seen.data()[lake.cols() - 1];", "RE");
    EXPECT_EQ(found["cols"], 7);
    for (const char* key : {"file", "rows", "expected", "got", "gen", "replay", "lake", "recurs"})
        EXPECT_TRUE(found.contains(key)) << key;
    EXPECT_EQ(found["detail"], "AddressSanitizer: heap-buffer-overflow");
    EXPECT_THAT(found["report"].get<std::string>(), HasSubstr("at s.cpp:4"));
}

TEST_F(SlowFuzz, AnExceptionAndAHangAreShrunk) {
    const auto thrown = finding("if (day > 2) throw std::runtime_error(\"too late\");", "RE");
    EXPECT_THAT(thrown["report"].get<std::string>(), HasSubstr("too late"));
    EXPECT_EQ(thrown["expected"], 3);
    EXPECT_EQ(finding("for (volatile int n = lake.cols(); n > 3;) {}", "TLE", "-t 0.2")["cols"], 4);
}

TEST_F(SlowFuzz, StaleGlobalsAreNamedAndTheReplayShowsThem) {
    EXPECT_EQ(finding("static int total; day = total += day;", "WA")["recurs"], "second_time");
    const auto found = finding("static int most; day = most = day > most ? day : most;", "WA");
    EXPECT_EQ(found["recurs"], "after_another");
    EXPECT_THAT(output(found["replay"], 1), HasSubstr("keeps state between calls"));
    const auto once = finding("static int calls; day += ++calls == 99;", "WA");
    EXPECT_THAT(once["report"].get<std::string>(), HasSubstr("a replay will not show it"));
}

TEST_F(SlowFuzz, ASourceThatCannotBeFuzzedIsToldWhy) {
    for (const auto& [source, message] :
         {std::pair{"int solve_own(int) { return 0; }", "expected a definition"},
          {"long solve_own(const swanlake::Lake&) { return 0; }", "expected a definition"},
          {"int solve_own(const swanlake::Lake&) { return 0; } int main() {}", "swanlake stress"},
          {"int solve_own(const swanlake::Lake&) { return x; }", "\nmy.cpp:1:"}}) {
        write("my.cpp", source);
        const Result result = run("swanlake fuzz my.cpp");
        EXPECT_EQ(result.status, 2);
        EXPECT_THAT(result.err, HasSubstr(message));
    }
}

TEST_F(HeavyFuzz, AnInterruptLeavesNothingBehind) {
    write_solver("");
    output(
        "set -m; swanlake fuzz s.cpp --time 500 &"
        "until ls $TMPDIR/*/grown-0 || ! kill -0 $!; do sleep 0.05; done; kill -INT $!; wait $!",
        130);
    EXPECT_TRUE(left_no_scratch());
}

}  // namespace
}  // namespace swanlake::test

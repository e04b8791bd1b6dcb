// A package's rules are the rules.
#include <yaml-cpp/yaml.h>

#include "tests/shell.hpp"

namespace swanlake::test {
namespace {

class PackageRules : public Shell {
protected:
    // Right, but where a condition on $rows and $cols holds.
    static std::string wrong_if(const std::string& condition) {
        return formatted(
            " -c 'read rows cols; [ {} ] && echo 99 || (echo $rows $cols; cat) | swanlake solve'",
            condition);
    }
    [[nodiscard]] Json judged(const std::string& flags) const {
        return run("swanlake judge --json --tests p " + flags).json();
    }
};
using HeavyPackageRules = PackageRules;

TEST_F(PackageRules, TheAnswerZeroCounts) {
    output("swanlake pack --allow-zero --subtask 2:40 --subtask 3:60 -o p");
    EXPECT_EQ(judged("-c 'swanlake solve'")["points"], 100);
    EXPECT_EQ(judged("-c 'swanlake solve | sed s/^0/1/'")["verdict"], "WA");
    EXPECT_THAT(output("swanlake audit p"), HasSubstr("0 getting through"));
}

TEST_F(PackageRules, OnlyFilesThatAreNotItsOwnAreNamedAsLeftOut) {
    output("swanlake pack --format domjudge --max-side 2 -o p");
    EXPECT_THAT(run("swanlake audit p").err, Not(HasSubstr("left out")));
    write("p/data/secret/mine.lake", "1 3\nLXL\n");
    EXPECT_THAT(run("swanlake audit p").err, testing::EndsWith("answer: data/secret/mine.lake\n"));
}

TEST_F(PackageRules, ItsLimitsHoldUnlessAFlagIsGivenAndEveryReportShowsThem) {
    output("swanlake pack --max-side 2 -t 2 -m 64 -o p");
    const std::string right = "-c 'swanlake solve'";
    EXPECT_EQ(judged(right)["time_limit_seconds"], 2);
    EXPECT_EQ(judged(right + " -t 1")["time_limit_seconds"], 1);
    EXPECT_EQ(judged("-t 1 -c 'dd bs=100M count=1 if=/dev/zero of=/dev/null'")["verdict"], "MLE");
    for (const char* command :
         {"judge -c true --tests", "audit", "compare --no-solvers --runs 1 --tests"})
        EXPECT_THAT(run(formatted("swanlake {} p {}", command, right)).out,
                    HasSubstr("Limits: 2 s and 64 MB."))
            << command;
    EXPECT_THAT(output("swanlake judge --tests p --csv s.csv >&2 " + right + "; cat s.csv"),
                testing::EndsWith(",AC,2,64\r\n"));
    write("p/wide.in", "1 3\nLXL\n");
    EXPECT_THAT(output("swanlake validate p", 1), HasSubstr("at most 2 a side"));
}

TEST_F(PackageRules, ALanguageGetsMoreOnlyWhereItsJudgeGrantsIt) {
    for (const auto& [format, python, java] :
         {std::tuple{"plain", 5, 3}, {"dmoj", 1, 1}, {"hydro", 1, 2}}) {
        output(formatted("swanlake pack --max-side 2 --force -o p --format {}", format));
        EXPECT_EQ(judged("-c true --language python")["time_limit_seconds"], python) << format;
        EXPECT_EQ(judged("-c true --language java")["time_limit_seconds"], java) << format;
    }
}

TEST_F(PackageRules, ADamagedManifestOrAMissingTestIsAnError) {
    output("swanlake pack --subtask 2:40 --subtask 3:60 -o p");
    const std::string sound = read("p/setter/manifest.json");
    for (const auto& [text, cause] : std::vector<std::pair<std::string, std::string>>{
             {replace_all(sound, "\"subtasks\"", ",\"subtasks\""), "at line 13, column 3"},
             {"", "the manifest is damaged"},
             {replace_all(sound, "\"points\": 40", "\"points\": \"40\""),
              "the manifest is damaged"},
             {R"({"made_by": "swanlake", "files": )" + std::string(500'000, '[') +
                  std::string(500'000, ']') + '}',
              "nested over 32 levels"}}) {
        write("p/setter/manifest.json", text);
        for (const char* command : {"judge -c true --tests", "validate", "pack --update -o"})
            EXPECT_THAT(output(formatted("swanlake {} p 2>&1", command), 2),
                        testing::AllOf(HasSubstr("p/setter/manifest.json: "), HasSubstr(cause)));
    }
    write("p/setter/manifest.json", replace_all(sound, "\"swanlake\"", "\"Swanlake\""));
    EXPECT_EQ(judged("-c 'echo 1'")["points"], 40);
    EXPECT_THAT(output("rm p/05.in; swanlake judge -c true --tests p 2>&1", 2),
                HasSubstr("the test 05.in, which is missing"));
    output("swanlake pack --update -o p && swanlake validate p");
}

TEST_F(HeavyPackageRules, ASubtaskNeedsTheSmallerOnesAndASampleCostsNothing) {
    for (const std::string format : {"plain", "kattis", "dmoj", "cms", "hydro", "polygon"}) {
        output("swanlake pack --subtask 3:40 --subtask 10:60 --force -o p --format " + format);
        EXPECT_EQ(judged(wrong_if("$rows -gt 3 -o $cols -gt 3"))["points"], 40) << format;
        EXPECT_EQ(judged(wrong_if("$rows$cols = 13"))["points"], 0) << format;
        const Json sample =
            judged(formatted("-c 'cat >$TMPDIR/in; cmp -s $TMPDIR/in {}/corpus/samples/1.in || "
                             "swanlake solve $TMPDIR/in'",
                             SWANLAKE_ROOT));
        EXPECT_EQ(sample["verdict"], "WA") << format;
        EXPECT_EQ(sample["points"], 100) << format;
    }
}

TEST_F(PackageRules, EachJudgeIsToldSo) {
    const auto pack = [&](const std::string& format) {
        output(
            formatted("swanlake pack --subtask 2:40 --subtask 3:60 -o {0} --format {0}", format));
    };
    for (const char* format : {"dmoj", "hydro", "polygon", "kattis"}) pack(format);
    const YAML::Node batches = YAML::Load(read("dmoj/init.yml"))["test_cases"];
    EXPECT_EQ(batches[1]["dependencies"][0].as<int>(), 1);
    EXPECT_EQ(batches[2]["in"].as<std::string>(),
              "01.in");  // a sample, after all that earns points
    EXPECT_THAT(read("hydro/testdata/config.yaml"),
                testing::AllOf(HasSubstr("if:"), Not(HasSubstr("01.in"))));
    EXPECT_THAT(
        read("polygon/problem.xml"),
        testing::AllOf(HasSubstr(R"(sample="true"/>)"), HasSubstr(R"(group="2" points="60")"),
                       HasSubstr(R"(<dependency group="1"/>)"), HasSubstr(R"(tag="main")")));
    output("grep -rE 'section|textwidth|keepaspect' polygon/statement", 1);
    EXPECT_EQ(run("swanlake judge -c true --json --tests kattis").json()["tests"].size(),
              Json::parse(read("kattis/manifest.json"))["tests"].size());
    output("cd kattis/data/secret; for test in group1/*.in; do cmp $test group2/${test#*/}; done");
}

TEST_F(HeavyPackageRules, KattisDerivesTheTimeLimit) {
    output("swanlake pack --format kattis -t 3 --max-side 4 --author 'A \"B\"' -o p");
    const YAML::Node settings = YAML::Load(read("p/problem.yaml"));
    EXPECT_EQ(settings["author"].as<std::string>(), "A \"B\"");
    const Json paced = judged("p/submissions/accepted/sets_time_limit.cpp");
    EXPECT_EQ(paced["verdict"], "AC");
    EXPECT_EQ(std::ceil(paced["tests"][0]["cpu_seconds"].get<double>() *
                        settings["limits"]["time_multiplier"].as<int>()),
              3);
    output("swanlake pack --update -m 100 -o p && grep 'author: \"A' p/problem.yaml");
}

TEST_F(PackageRules, DomjudgeGetsNoJavaThatWouldBreakIt) {
    EXPECT_THAT(run("swanlake pack --format domjudge -m 128 --max-side 3 -o p").err,
                HasSubstr("pack with -m 256"));
    EXPECT_EQ(output("find p -name '*.java'"), "p/setter/submissions/accepted/Main.java\n");
}

}  // namespace
}  // namespace swanlake::test

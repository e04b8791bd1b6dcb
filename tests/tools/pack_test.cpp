#include <yaml-cpp/yaml.h>

#include <set>

#include "base/text.hpp"
#include "cases/loader.hpp"
#include "harness/tests/tests.hpp"
#include "harness/verdicts/verdicts.hpp"
#include "tests/shell.hpp"
#include "tools/pack/destination.hpp"
#include "tools/pack/parts.hpp"

namespace swanlake::test {
namespace {

using Packing = Shell;

Files smallest_pack(const std::string& content) {
    Files files{{"01.in", content}};
    files.emplace("setter/manifest.json", to_manifest({}, format_for({}), files));
    return files;
}

TEST_F(Packing, ForceReplacesOnlyAnEarlierPack) {
    for (const std::string name : {"p", "p.zip"}) {
        Destination(path(name), {}).publish(smallest_pack("old"), "top");
        EXPECT_THAT(error_of([&] { return Destination(path(name), {}); }),
                    HasSubstr("already exists"));
        Destination(path(name), {.force = true}).publish(smallest_pack("new"), "");
    }
    EXPECT_EQ(read("p/01.in") + output("unzip -p p.zip 01.in"), "newnew");
    write("p/notes.txt", "mine");
    write("other/manifest.json", "{}");
    write("other.zip", "mine");
    EXPECT_THAT(error_of([&] { return Destination(path("p"), {.force = true}); }),
                HasSubstr("holds notes.txt"));
    for (const std::string name : {"other", "other.zip", "."})
        EXPECT_THAT(error_of([&] { return Destination(path(name), {.force = true}); }),
                    HasSubstr("not an earlier pack"));
}

TEST_F(Packing, AFailureLeavesTheOldState) {
    Destination(path("p"), {}).publish(smallest_pack("old"), "");
    EXPECT_ANY_THROW(Destination(path("p"), {.force = true})
                         .publish({{"a", "file"}, {"a/b", "under a file"}}, ""));
    EXPECT_EQ(output("ls -A; cat p/01.in"), "p\nold");
}

// Where each judge looks, by its specification. Braces stand for the numbers of numbered().
struct Expectation {
    std::string format;
    std::string root;    // inside the zip
    std::string config;  // YAML
    std::string config_part;
    std::string last_test;
    std::string validator;
    int valid_status;
    std::string statement;
};

std::string numbered(const std::string& text) {
    static const std::size_t count = test_set(9, {12}).size();
    return replace_all(replace_all(replace_all(text, "{last}", std::to_string(count)),
                                   "{last_from_0}", std::to_string(count - 1)),
                       "{secret}", std::to_string(count - 2));
}

class HeavyPackFormat : public Shell, public testing::WithParamInterface<Expectation> {};

std::ostream& operator<<(std::ostream& out, const Expectation& expected) {
    return out << expected.format;
}

TEST_P(HeavyPackFormat, UnpacksWithAllThatItsJudgeNeeds) {
    const Expectation& expected = GetParam();
    output("swanlake pack --seed 9 -m 200 --max-side 12 --format " + expected.format +
           " -o swan.zip && unzip -q swan.zip -d x && mv x/" + expected.root + " p");
    if (!expected.config.empty()) {
        EXPECT_THAT(YAML::Dump(YAML::Load(read("p/" + expected.config))),
                    HasSubstr(numbered(expected.config_part)));
    }
    EXPECT_THAT(read("p/" + expected.statement), Not(testing::IsEmpty()));
    const auto manifest = run("cat $(find p -name manifest.json)").json();
    EXPECT_EQ(
        output("cd p; find . -type f | cut -c3- | LC_ALL=C sort | tr -d '\\n'"),
        replace_all(replace_all(replace_all(manifest["files"].dump(), "\",\"", ""), "[\"", ""),
                    "\"]", ""));
    const std::string last_test = numbered(expected.last_test);

    if (expected.format == "polygon") {
        output("g++ -std=c++20 p/files/gen.cpp -o gen && cd p && PATH=..:$PATH sh script.txt");
    }
    const Json& last = manifest["tests"].back();
    EXPECT_EQ(read("p/" + last_test),
              last.contains("gen") ? output(last["gen"]) : last["lake"].get<std::string>());

    const LoadedTests loaded = load_tests(find_tests(path("swan.zip")), {});
    EXPECT_EQ(loaded.tests.size(), manifest["tests"].size());
    for (const LoadedTest& test : loaded.tests)
        EXPECT_THAT(test.defects, testing::IsEmpty()) << test.file.name;

    // Every submission is one that the verdicts test runs.
    std::set<std::string> known;
    for (const Submission& submission : all_submissions()) known.insert(submission.source);
    output("rm -f p/submissions/accepted/sets_time_limit.cpp");  // it has a test of its own
    const std::vector<std::string> sources =
        split_words(output("find p -path '*/accepted/*.cpp' -o -path '*/wrong_answer/*' -o -path "
                           "'*/time_limit_exceeded/*' -o -path '*/run_time_error/*'"));
    EXPECT_GT(sources.size(), known.size() / 2);
    for (const std::string& source : sources) EXPECT_TRUE(known.contains(read(source))) << source;

    // Formats with the same exit status ship the same validator, so one of each is compiled.
    if (!contains_any(expected.format, {"plain", "kattis", "polygon"})) {
        EXPECT_EQ(read("p/" + expected.validator),
                  validator_source(
                      expected.valid_status == 42 ? formats::exits_42 : formats::ValidatorRules{},
                      {.rules = {12}}));
        return;
    }
    output(
        "g++ -std=c++17 p/" + expected.validator + " -o validate && ./validate 1 2 <p/" + last_test,
        expected.valid_status);
    for (const std::string bad :
         {"1 2\\nLL\\n", "1 3\\nLXL", "01 3\\nLXL\\n", "1 3\\nLxL\\n", "1 3\\nLXL\\n\\n", ""}) {
        EXPECT_NE(run("printf '" + bad + "' | ./validate").status, expected.valid_status) << bad;
    }
    EXPECT_EQ(run("printf '1 3\\r\\nLXL\\r\\n' | ./validate").status == expected.valid_status,
              expected.format == "polygon");
}

INSTANTIATE_TEST_SUITE_P(
    Heavy, HeavyPackFormat,
    testing::ValuesIn(std::vector<Expectation>{
        {"plain", "", "", "", "{last}.in", "setter/validate.cpp", 0, "setter/statement.ko.md"},
        {"kattis", "swan", "problem.yaml", "memory: 200", "data/secret/{last}.in",
         "input_validators/validate.cpp", 42, "problem_statement/problem.en.tex"},
        {"icpc", "swan", "problem.yaml", "time_limit: 1.0", "data/secret/{last}.in",
         "input_validators/validate.cpp", 42, "statement/problem.en.tex"},
        {"domjudge", "", "problem.yaml", "memory: 200", "data/secret/{last}.in",
         "input_validators/validate.cpp", 42, "problem.html"},
        {"dmoj", "", "init.yml", "- in: {last}.in\n        out: {last}.out", "{last}.in",
         "validate.cpp", 0, "setter/statement.en.md"},
        {"cms", "swan", "task.yaml", "- 100\n    - {secret}", "input/input{last_from_0}.txt",
         "setter/validate.cpp", 0, "statement/english.pdf"},
        {"hydro", "swan", "testdata/config.yaml", "memory: 200m", "testdata/48.in",
         "setter/validate.cpp", 0, "problem_ko.md"},
        {"polygon", "", "", "", "{last}", "files/validator.cpp", 0, "statement/ko/legend.tex"},
    }),
    testing::PrintToStringParamName());

TEST(Yaml, TextStaysText) {
    EXPECT_EQ(
        formats::to_yaml({{"name", "no"}, {"pid", "12"}, {"title", "a: \"b\""}, {"time", 1.0}}),
        "name: \"no\"\npid: \"12\"\ntitle: \"a: \\\"b\\\"\"\ntime: 1.0\n");
}

using HeavyPacking = Shell;

TEST_F(HeavyPacking, AFullSizePackHasEverySubmissionAndRightAnswers) {
    EXPECT_THAT(output("swanlake pack --seed 9 --format kattis -o p"),
                HasSubstr(formatted("{} tests, {} submissions", test_count({}),
                                    all_submissions().size() + 2)));
    for (const LoadedTest& test : load_tests(find_tests(path("p")), {}).tests)
        EXPECT_THAT(test.defects, testing::IsEmpty()) << test.file.name;
}

TEST_F(HeavyPacking, AddsOwnLakesAndRepeatsToTheByte) {
    write("own/내 것.in", "1 4\r\nl.xl\r\n");
    write("own/twin.in", "1 3\nLXL\n");
    const Result first = run("swanlake pack --max-side 12 --add own --allow-zero -o a.zip");
    EXPECT_THAT(first.err, testing::AllOf(HasSubstr("twin.in: left out"), HasSubstr("public")));
    output(
        "cp a.zip first.zip && TZ=Asia/Seoul swanlake pack --max-side 12 --add own --allow-zero -o "
        "a.zip --force "
        "&& cmp a.zip first.zip");
    EXPECT_EQ(output(formatted("unzip -p a.zip '{0}-*.in' '{0}-*.out'",
                               test_set(1, {12, true}).size() + 1)),
              "1 4\nL.XL\n1\n");
    EXPECT_THAT(load_tests(find_tests(path("a.zip")), {}).tests.back().file.name,
                testing::EndsWith("-내_것.in"));
    EXPECT_THAT(output("unzip -p a.zip setter/statement.en.md"), HasSubstr("the answer is then 0"));
    output(
        "unzip -p a.zip setter/validate.cpp | g++ -x c++ - -o validate && printf '1 2\\nLL\\n' | "
        "./validate");
    write("own/twin.out", "2\n");
    EXPECT_THAT(run("swanlake pack --add own -o b").err, HasSubstr("says 2, but the answer is 1"));
    write("zero/z.in", "1 2\nLL\n");
    EXPECT_THAT(run("swanlake pack --add zero -o b").err, HasSubstr("z.in: the answer is 0"));
    EXPECT_FALSE(fs::exists(path("b")));
}

}  // namespace
}  // namespace swanlake::test

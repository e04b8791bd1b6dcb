#include <yaml-cpp/yaml.h>

#include <numeric>

#include "harness/tests/tests.hpp"
#include "lake/named.hpp"
#include "tests/shell.hpp"
#include "tools/pack/pack.hpp"
#include "tools/pack/problem.hpp"

namespace swanlake::test {
namespace {

using Subtasks = Shell;
using HeavySubtasks = Shell;

// Out of order on purpose.
constexpr const char* pack_two = "swanlake pack --subtask 12:70 --subtask 4:30 ";

// Right on every lake of 2 by 2.
constexpr const char* small_only = " -c 'echo 1'";

TEST_F(Subtasks, BadOnesAreRefusedWithTheirCause) {
    for (const auto& [flags, cause] : std::vector<std::pair<std::string, std::string>>{
             {"--subtask 20", "expected SIDE:POINTS"},
             {"--subtask 1:10", "a side from 2 to 1500"},
             {"--subtask 9:0", "points from 1"},
             {"--subtask 9:1.5", "whole points"},
             {"--subtask 9:10 --subtask 9:90", "two subtasks have the side 9"},
             {"--subtask 9:100 --max-side 8", "the largest subtask has the side 9"},
             {"--subtask 9:100 --format domjudge", "only accepts or rejects"},
             {"--subtask 9:100 --format icpc", "choose plain, kattis"},
             {"--subtask 9:100 --format fps", "no place for groups"}}) {
        EXPECT_THAT(output("swanlake pack -o p 2>&1 " + flags, 2), HasSubstr(cause));
        EXPECT_FALSE(fs::exists(path("p")));
    }
    EXPECT_THAT(run("swanlake pack --subtask 3:7 -o p").err, HasSubstr("add up to 7 points"));
}

TEST_F(HeavySubtasks, JudgeGivesPointsByGroupInEveryFormat) {
    for (const std::string format : {"plain", "kattis", "dmoj", "cms", "hydro", "polygon"}) {
        output("swanlake pack --subtask 3:70 --subtask 2:30 --force -o p.zip --format " + format);
        const auto report =
            run(std::string("swanlake judge --tests p.zip --json") + small_only).json();
        EXPECT_EQ(report["points"], 30) << format;
        EXPECT_EQ(report["groups"][0]["verdict"], "AC") << format;
        EXPECT_EQ(report["groups"][1]["max_points"], 70) << format;
    }
    const std::string judge = std::string("swanlake judge --tests p.zip") + small_only;
    EXPECT_THAT(output(judge, 1), testing::EndsWith("\n30 of 100 points\n"));
    output(judge + " -c 'swanlake solve' --csv marks.csv", 1);
    EXPECT_THAT(read("marks.csv"), testing::AllOf(HasSubstr(",up to 2,up to 3"), HasSubstr(",30,0"),
                                                  HasSubstr(",30,70")));
}

TEST_F(HeavySubtasks, AKattisGroupStandsAloneAndIsValidatedAgainstItsBound) {
    output(pack_two +
           std::string("--format kattis -o p && g++ p/input_validators/validate.cpp -o v"));
    output("swanlake audit p/data/secret/group1 --max-side 4");
    output("swanlake audit p/data/secret/group2 --max-side 12");
    const YAML::Node group = YAML::Load(read("p/data/secret/group1/testdata.yaml"));
    EXPECT_EQ(group["accept_score"].as<int>(), 30);
    const std::string five_wide = R"(printf '1 5\nLXXXL\n' | ./v )";
    output(five_wide + group["input_validator_flags"].as<std::string>(), 43);
    output(five_wide + "1 9", 43);  // as DMOJ names the first batch
    output(five_wide + "--group 2", 42);
    output("swanlake gen row --cols 13 --answer 1 | ./v", 43);
    EXPECT_FALSE(fs::exists(path("p/submissions/wrong_answer/cap_750.cpp")));
}

TEST_F(HeavySubtasks, CmsShowsTheScoreOfEachGroup) {
    output(pack_two + std::string("--format cms -o p"));
    const YAML::Node task = YAML::Load(read("p/task.yaml"));
    EXPECT_EQ(task["public_testcases"].as<std::string>(), "all");
    EXPECT_EQ(task["score_type_parameters"][0][1].as<std::string>(), "^(000|001)$");
    EXPECT_EQ(task["score_type_parameters"][2][0].as<int>(), 70);
}

TEST(HeavyHydro, ManySubtasksFitItsCapsAndStillRejectEveryFault) {
    Problem problem{{.format = "hydro", .rules = {17}}};
    for (int side = 2; side <= 17; ++side) problem.subtasks.push_back({side, 1});
    Strings notes;
    problem.tests = select_tests(problem, format_for(problem), notes);
    EXPECT_THAT(notes.at(0), testing::ContainsRegex("so [0-9]{3} that no known fault needs"));
    EXPECT_EQ(problem.tests.size(), 48U);
    for (const Subtask& subtask : problem.subtasks) {
        const int side = subtask.largest_side;
        const std::vector<Case> tests =
            problem.cases_where([&](const swanlake::Test& test) { return test.is_in(subtask); });
        EXPECT_TRUE(std::ranges::any_of(
            tests, [&](const Case& test) { return test.lake.size() == Size{side, side}; }));
        for (const Fault& fault : all_faults())
            EXPECT_TRUE(!killer_within(fault, {side}) || any_exposes(tests, fault))
                << side << ' ' << fault.name;
    }
}

using SlowHydro = Shell;

TEST_F(SlowHydro, AFullSizePackFitsTheMinuteAndTheFilesAndStopsEveryFault) {
    output("swanlake pack --format hydro --subtask 20:30 --subtask 300:30 --subtask 1500:40 -o p");
    EXPECT_LT(std::stoi(output("find p/testdata p/additional_file -type f | wc -l")), 100);
    const YAML::Node config = YAML::Load(read("p/testdata/config.yaml"));
    std::vector<int> times;
    for (const YAML::Node& subtask : config["subtasks"]) {
        for (const YAML::Node& test : subtask["cases"])
            times.push_back(std::stoi(test["time"].as<std::string>("1000ms")));
    }
    EXPECT_LE((config["time_limit_rate"] ? 1 : 2) * std::reduce(times.begin(), times.end()),
              60'000);
    EXPECT_EQ(times.back(), 1000);
    EXPECT_GE(times.front(), 200);
    EXPECT_EQ(run("swanlake audit p --json").json()["missed"].dump(), "[]");
}

TEST(HeavySlowSubmissions, StayForAsLongAsTheyAreTooSlow) {
    const auto slow_ones = [](const Problem& problem) {
        Strings notes;
        Strings names;
        for (const Submission& submission : submissions_for(problem, notes)) {
            if (submission.verdict == Verdict::TLE)
                names.push_back(submission.name + (submission.is_partial ? "+" : ""));
        }
        return names;
    };
    EXPECT_EQ(slow_ones({{.limits = {5}}}).size(), 4U);
    EXPECT_THAT(slow_ones({{.limits = {8}}}),
                testing::ElementsAre("naive.cpp", "melt_scans_lake.cpp"));
    EXPECT_THAT(slow_ones({{.rules = {300}}}), testing::IsEmpty());
    EXPECT_THAT(slow_ones({{.subtasks = {{300, 50}, {1500, 50}}}}),
                testing::Contains("naive.cpp+"));
}

}  // namespace
}  // namespace swanlake::test

#include "tools/audit/audit.hpp"

#include "harness/tests/tests.hpp"
#include "solvers/wrong/fault.hpp"
#include "tests/shell.hpp"

namespace swanlake::test {
namespace {

using Audit = Shell;

TEST_F(Audit, ReportsWhatIsWrongWithTheTestsAndHowToMendThem) {
    output(
        R"(mkdir t && cd t && printf '1 3\nLXL\n' | tee 1.in >copy.in && echo 1 | tee 1.out copy.out crlf.out wrong.ans &&
              printf '1 4\r\nLXXL\r\n' >crlf.in && printf '1 5\nLXXXL\n' >wrong.in && printf '1 2\nLL\n' >zero.in && echo junk >junk.in)");
    const Result result = run("swanlake audit t -c 'echo 1' -c 'swanlake solve' --json");
    const auto report = result.json();
    EXPECT_EQ(result.status, 1);
    EXPECT_THAT(report["invalid"].dump(),
                testing::AllOf(HasSubstr("crlf.in:1:4"), HasSubstr("junk.in:1:1")));
    EXPECT_THAT(report["wrong_answers"].dump(),
                testing::AllOf(HasSubstr("says 1, but the answer is 2"),
                               HasSubstr("zero.in: no answer file")));
    EXPECT_EQ(report["duplicates"].dump(), R"(["copy.in is the same lake as 1.in"])");
    EXPECT_EQ(report["answer_zero"].dump(), R"(["zero.in"])");
    EXPECT_THAT(report["extremes_missing"].dump(),
                testing::AllOf(HasSubstr("1500x1500"), Not(HasSubstr("1x3"))));
    EXPECT_THAT(report["caught"].dump(),
                testing::AllOf(HasSubstr("melts-in-place"), HasSubstr("echo 1")));
    EXPECT_THAT(report["missed"].dump(),
                testing::AllOf(HasSubstr("cap-750"), HasSubstr("swanlake solve"),
                               Not(HasSubstr("recursive-flood")), Not(HasSubstr("melts-before"))));
    output(report["cures"]["cap-750"].get<std::string>() + " >t/cure.in");
    EXPECT_THAT(output("swanlake audit t", 1),
                testing::AllOf(testing::ContainsRegex("cap-750 +cure.in"),
                               HasSubstr("--allow-zero:\n  melts-before-checking"),
                               testing::EndsWith("5 broken or missing files listed above.\n")));
}

// The verdicts on the first two tests that stop it. Those of its killer's family are the likeliest.
std::vector<Verdict> two_rejections(const Fault& fault, std::vector<Case> tests, double seconds) {
    std::ranges::sort(tests, {}, [&](const Case& test) {
        return std::pair(!is_like_killer(test, fault), test.name);
    });
    std::vector<Verdict> verdicts;
    for (const Case& test : tests) {
        const Verdict verdict = run_counted(fault, test.lake, {seconds}).verdict(*test.answer);
        if (verdict != Verdict::AC) verdicts.push_back(verdict);
        if (verdicts.size() == 2) break;
    }
    return verdicts;
}

void expect_each_rejected_twice(bool those_that_need_size, double seconds) {
    const std::vector<Case> tests = test_set(20261225, {});
    for (const Fault& fault : all_faults()) {
        if (fault.needs_size() != those_that_need_size || fault.trait == Trait::only_at_zero)
            continue;
        const std::vector<Verdict> verdicts = two_rejections(fault, tests, seconds);
        EXPECT_EQ(verdicts.size(), 2U) << fault.name;
        if (fault.trait != Trait::one_verdict) continue;
        EXPECT_THAT(verdicts, testing::Each(fault.verdict)) << fault.name;
    }
}

TEST(SlowTestSet, RejectsEachFaultThatNeedsSizeTwiceAndTheSlowOnesByThreeTimes) {
    expect_each_rejected_twice(true, 3);
}

TEST(HeavyTestSet, RejectsEachOtherFaultTwice) {
    expect_each_rejected_twice(false, 1);
    const auto rejects = [](const Case& test) {
        return test.answer == 0 &&
               run_counted(find_fault("melts-before-checking"), test.lake).answer != 0;
    };
    EXPECT_GE(std::ranges::count_if(test_set(20261225, every_lake), rejects), 2);
}

TEST(HeavyTestSet, IsVariedForAnySeed) {
    for (std::uint64_t seed = 1; seed <= 6; ++seed) {
        const Rules rules{.allow_zero = seed % 2 == 0};
        const std::vector<Case> tests = test_set(seed, rules, 2);
        EXPECT_LE(tests.size(), 60U);
        EXPECT_THAT(extremes_missing(tests, rules), testing::IsEmpty());
        for (const Case& test : tests) {
            EXPECT_EQ(answer_of(test.lake), test.answer) << test.name;
            EXPECT_TRUE(seed % 2 == 0 || test.answer > 0) << test.name;
            EXPECT_EQ(std::ranges::count(tests, test.lake, &Case::lake), 1) << test.name;
            EXPECT_LE(5 * std::ranges::count(tests, test.answer, &Case::answer), std::ssize(tests))
                << test.name;
        }
    }
}

}  // namespace
}  // namespace swanlake::test

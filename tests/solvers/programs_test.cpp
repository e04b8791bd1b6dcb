#include <sstream>

#include "harness/cases/corpus.hpp"
#include "harness/cases/test_set.hpp"
#include "harness/judge/grade.hpp"
#include "harness/pack/submissions.hpp"
#include "harness/toolchain/build.hpp"
#include "lake/enumeration.hpp"
#include "solvers/entrant.hpp"
#include "solvers/wrong/program.hpp"
#include "tests/shell.hpp"

namespace swanlake::test {
namespace {

TEST(PlainPrograms, ThoseWithoutAFaultAgreeWithTheSolvers) {
    const Enumeration small(8);
    std::size_t checked = 0;
    for (const PlainProgram& program : all_plain_programs()) {
        if (!program.diff.empty()) continue;
        ++checked;
        Fault faultless{};
        faultless.solve = program.solve;
        const auto agrees = [&](const Lake& lake) {
            return attempt(faultless, lake).verdict(answer_of(lake)) == Verdict::AC;
        };
        for (const Case& stored : corpus())
            EXPECT_TRUE(agrees(stored.lake)) << program.name << ' ' << stored.name;
        for (std::uint64_t index = 0; index < small.count(); ++index)
            ASSERT_TRUE(agrees(small[index])) << program.name << '\n' << small[index];
    }
    EXPECT_EQ(checked + all_faults().size(), all_plain_programs().size());
}

TEST(PlainPrograms, EachFaultIsShortAndNamesItsMistakeFirst) {
    for (const Fault& fault : all_faults()) {
        EXPECT_LE(std::ranges::count(fault.source, '\n'), 120) << fault.name;
        EXPECT_THAT(std::string(fault.source),
                    testing::StartsWith("// Wrong on purpose:\n// " + std::string(fault.summary) +
                                        "\n#include"));
    }
}

TEST(PlainPrograms, TheManualShowsEachFaultsLines) {
    const std::string page = read_file(SWANLAKE_ROOT "/docs/faults.md");
    for (const Fault& fault : all_faults()) {
        std::ostringstream entry;
        entry << "### `" << fault.name << "`\n\n"
              << name_of(fault.verdict) << ": " << fault.summary << ' ' << fault.hint
              << "\n\n```diff\n"
              << fault.diff << "```\n";
        EXPECT_NE(page.find(entry.str()), std::string::npos)
            << fault.name << ": run scripts/gallery";
    }
}

using FaultDiffs = Shell;

TEST_F(FaultDiffs, AHunkMustFitInExactlyOnePlace) {
    write("solvers/programs/base.cpp", "#include <a>\none;\ntwo;\nthree;\ntwo;\nfour;\n");
    write("solvers/wrong/catalogue.cpp", R"({"slip", WA, "A slip."})");
    const auto apply = [&](const std::string& hunks) {
        write("solvers/wrong/slip.diff", "--- base.cpp\n" + hunks);
        return run("cmake -DROOT=$PWD -DOUTPUT=out.cpp -P '" SWANLAKE_ROOT "/cmake/faults.cmake'");
    };
    EXPECT_EQ(apply("-one;\n-...\n-two;\n+five;\n@@\n four;\n+six;\n").status, 0);
    EXPECT_THAT(read("out.cpp"),
                HasSubstr("A slip.\n#include <a>\nfive;\nthree;\ntwo;\nfour;\nsix;\n"));
    for (const std::string hunks : {"-two;\n", "-ten;\n", "-on\n", "-three;\n-...\n-one;\n"}) {
        const Result refused = apply(hunks);
        EXPECT_NE(refused.status, 0) << hunks;
        EXPECT_THAT(refused.err, HasSubstr("slip.diff")) << hunks;
    }
}

class HeavyPlainPrograms : public Shell {
protected:
    void compile(std::string_view source) const {
        write("s.cpp", source);
        output("g++ -std=c++14 -O2 -Wall -Wextra -Wpedantic -Wshadow -Werror s.cpp -o s");
    }
    [[nodiscard]] Examiner compiled(const Limits& limits) const {
        return {build({.text = path("s"), .limits = limits}).program.value(), 1};
    }
};

TEST_F(HeavyPlainPrograms, SubmissionsCompileAloneAndEarnTheirVerdicts) {
    const std::vector<Case> tests = test_set(9, {});
    for (const Submission& submission : all_submissions()) {
        compile(submission.source);
        const Examiner examiner =
            compiled({.seconds = submission.verdict == Verdict::TLE ? 1.0 : 10.0});
        EXPECT_EQ(grade(examiner, tests, Until::first_failure).verdict(), submission.verdict)
            << submission.name;
    }
}

// A TLE is asked of half a second and all else within twenty, so a busy machine changes nothing.
TEST_F(HeavyPlainPrograms, CountedVerdictsAreThoseOfTheCompiledProgram) {
    for (const Fault& fault : all_faults()) {
        // A submission that only prints a wrong number involves no count.
        if (fault.trait == Trait::one_verdict && fault.verdict == Verdict::WA) continue;
        compile(fault.source);
        std::vector<Lake> lakes{killer_of(fault).lake};
        if (fault.needs_size()) lakes.push_back(generate(parse_recipe(fault.near_miss)).lake);
        for (const Lake& lake : lakes) {
            const Attempt counted = attempt(fault, lake);
            const Day answer = answer_of(lake);
            const double seconds = counted.overrun == Verdict::TLE ? 0.5 : 20;
            const Outcome real = compiled({seconds, 256, 8}).run(lake, answer);
            EXPECT_EQ(real.verdict, counted.verdict(answer)) << fault.name;
            EXPECT_TRUE(counted.overrun || real.printed == counted.text()) << fault.name;
        }
    }
}

}  // namespace
}  // namespace swanlake::test

#include <sstream>

#include "cases/case.hpp"
#include "harness/tests/tests.hpp"
#include "harness/toolchain/toolchain.hpp"
#include "harness/verdicts/verdicts.hpp"
#include "lake/enumeration.hpp"
#include "solvers/counted/counted.hpp"
#include "solvers/wrong/fault.hpp"
#include "tests/shell.hpp"
#include "tools/pack/problem.hpp"

namespace swanlake::test {
namespace {

TEST(PlainPrograms, ThoseWithoutAFaultAgreeWithTheSolvers) {
    const Enumeration small(8);
    for (const std::string_view program : plain_programs) {
        const Fault faultless{program};
        const auto agrees = [&](const Lake& lake) {
            return run_counted(faultless, lake).verdict(answer_of(lake)) == Verdict::AC;
        };
        for (const Case& stored : corpus())
            EXPECT_TRUE(agrees(stored.lake)) << program << ' ' << stored.name;
        for (std::uint64_t index = 0; index < small.count(); ++index)
            ASSERT_TRUE(agrees(small[index])) << program << '\n' << small[index];
    }
    EXPECT_EQ(std::distance(fs::directory_iterator(SWANLAKE_ROOT "/solvers/programs"), {}),
              std::ssize(plain_programs));
}

TEST(PlainPrograms, EachFaultIsShortAndNamesItsMistakeFirst) {
    for (const Fault& fault : all_faults()) {
        EXPECT_LE(std::ranges::count(source_of(fault), '\n'), 120) << fault.name;
        EXPECT_THAT(source_of(fault),
                    testing::StartsWith("// Wrong on purpose:\n// " + std::string(fault.summary) +
                                        "\n#include"));
    }
}

using FaultDiffs = Shell;

TEST_F(FaultDiffs, OneThatDoesNotApplyExactlyStopsTheBuild) {
    write("solvers/programs/base.cpp", "one;\ntwo;\nthree;\n");
    const auto apply = [&](const std::string& context) {
        write("solvers/wrong/slip.diff",
              "Summary: A slip.\n\n--- base.cpp\n+++ slip.cpp\n@@ -1,3 +1,3 @@\n " + context +
                  "\n-two;\n+five;\n three;\n");
        return run("cmake -DROOT=$PWD -DOUTPUT=$PWD/out -P '" SWANLAKE_ROOT "/cmake/faults.cmake'");
    };
    EXPECT_EQ(apply("one;").status, 0);
    EXPECT_EQ(read("out/slip"), "one;\nfive;\nthree;\n");
    const Result refused = apply("ten;");
    EXPECT_NE(refused.status, 0);
    EXPECT_THAT(refused.err, HasSubstr("slip.diff"));
    EXPECT_EQ(output("ls solvers/programs"), "base.cpp\n");
}

class Compiling : public Shell, public testing::WithParamInterface<std::string> {
protected:
    void compile(std::string_view source) const {
        write("s.cpp", source);
        output("g++ -std=c++14 -O2 -Wall -Wextra -Wpedantic -Wshadow -Werror s.cpp -o s");
    }
    [[nodiscard]] Judge compiled(const Limits& limits) const {
        return {build({.text = path("s"), .limits = limits}).program.value(), 1};
    }
};

using PlainProgram = Compiling;
using FaultProgram = Compiling;

std::string test_name(const testing::TestParamInfo<std::string>& test) {
    return replace_all(test.param, "-", "_");
}

TEST_P(PlainProgram, CompilesAloneAndEarnsItsVerdictOnTheTests) {
    compile(plain_source(GetParam()));
    const bool is_slow = GetParam() == "naive";
    EXPECT_EQ(
        grade(compiled({is_slow ? 0.5 : 10}), test_set(9, {}), Until::first_failure).verdict(),
        is_slow ? Verdict::TLE : Verdict::AC);
}

INSTANTIATE_TEST_SUITE_P(Slow, PlainProgram,
                         testing::ValuesIn(Strings(plain_programs.begin(), plain_programs.end())),
                         test_name);

// A TLE is asked of half a second and all else within twenty, so a busy machine changes nothing.
TEST_P(FaultProgram, CompilesAloneAndGetsItsCountedVerdicts) {
    const Fault& fault = find_fault(GetParam());
    compile(source_of(fault));
    std::vector<Lake> lakes{killer_of(fault).lake};
    if (fault.needs_size()) lakes.push_back(generate(parse_recipe(fault.near_miss)).lake);
    for (const Lake& lake : lakes) {
        const SolverRun counted = run_counted(fault, lake);
        const Day answer = answer_of(lake);
        const double seconds = counted.overrun == Verdict::TLE ? 0.5 : 20;
        const Outcome real = compiled({seconds, 256, 8}).run(lake, answer);
        EXPECT_EQ(real.verdict, counted.verdict(answer));
        EXPECT_TRUE(counted.overrun || real.printed == counted.text()) << real.printed;
    }
}

// Each takes a compilation, so only the first fault of each verdict is not left to the slow tests.
Strings fault_names(bool first_of_its_verdict) {
    Strings names;
    for (const Fault& fault : all_faults()) {
        const bool is_first =
            &fault == &*std::ranges::find(all_faults(), fault.verdict, &Fault::verdict);
        if (is_first == first_of_its_verdict) names.emplace_back(fault.name);
    }
    return names;
}

INSTANTIATE_TEST_SUITE_P(Heavy, FaultProgram, testing::ValuesIn(fault_names(true)), test_name);
INSTANTIATE_TEST_SUITE_P(Slow, FaultProgram, testing::ValuesIn(fault_names(false)), test_name);

}  // namespace
}  // namespace swanlake::test

// The programs here are written apart from the catalogue, so that no fault is held to itself.
#include "harness/base/text.hpp"
#include "tests/shell.hpp"

namespace swanlake::test {
namespace {

class HeavyDiagnosis : public Shell {
protected:
    [[nodiscard]] Strings faults_named_in(const std::string& arguments) const {
        const Result result = run("swanlake stress --json --count 3000 " + arguments);
        EXPECT_EQ(result.status, 1) << result.err;
        return result.json()["likely_faults"];
    }
    void write_with_slip(const std::string& right, const std::string& wrong) const {
        const std::string source = read_file(SWANLAKE_ROOT "/tests/harness/contestant.c");
        ASSERT_THAT(source, HasSubstr(right));
        write("slip.c", replace_all(source, right, wrong));
    }
};

TEST_F(HeavyDiagnosis, NamesTheMistakeOfTheReadmesExample) {
    EXPECT_EQ(faults_named_in("'" SWANLAKE_ROOT "/examples/my.cpp'"),
              Strings{"first-arrival-final"});
}

TEST_F(HeavyDiagnosis, NamesAMistakeInAProgramOfAnotherMethod) {
    const std::vector<std::array<std::string, 3>> slips{
        {"move < 4", "move < 8", "swims-across-corners"},
        {"way < 4", "way < 8", "melts-across-corners"},
        {"\\n\", low", "\\n\", last", "all-ice-gone"},
        {"high = last", "high = (R > C ? R : C) / 2", "cap-half-side"},
        {"high = last", "high = 750", "cap-750"},
        {"int melts[1502][1502], seen", "unsigned char melts[1502][1502]; int seen",
         "unsigned-byte-days"}};
    for (const auto& [right, wrong, fault] : slips) {
        write_with_slip(right, wrong);
        EXPECT_EQ(faults_named_in("slip.c"), Strings{fault});
    }
}

// Both programs fail on just the lakes that the fault does.
TEST_F(HeavyDiagnosis, ATunedFaultIsNamedOnlyForTheSameWrongNumber) {
    output("swanlake gen solid --rows 1 --cols 65 -o edge.in");
    const auto named_with = [&](const std::string& added) {
        write("slip.sh",
              "day=$(swanlake solve)\n"
              "echo $((day >= 32 && (day & (day - 1)) == 0 ? day + " +
                  added + " : day))\n");
        return faults_named_in("--from edge.in -c 'sh " + path("slip.sh").string() + "'");
    };
    EXPECT_THAT(named_with("2"), testing::IsEmpty());
    EXPECT_EQ(named_with("1"), Strings{"doubling-skips-a-day"});
}

TEST_F(HeavyDiagnosis, TwoMistakesAtOnceGetNoName) {
    write_with_slip(" < 4;", " < 8;");
    EXPECT_THAT(faults_named_in("slip.c"), testing::IsEmpty());
}

TEST_F(HeavyDiagnosis, AnUnknownMistakeGetsNoDiagnosis) {
    for (const std::string program : {"echo 1", "echo 0", "echo $(( $(swanlake solve) + 1 ))",
                                      "echo $(( $(swanlake solve) % 3 ))", "exit 1"}) {
        const auto report = run("swanlake stress --json -c '" + program + "'").json();
        EXPECT_NE(report["verdict"], "AC") << program;
        EXPECT_EQ(report["likely_faults"].dump(), "[]") << program;
    }
}

}  // namespace
}  // namespace swanlake::test

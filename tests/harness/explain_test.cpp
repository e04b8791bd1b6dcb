// The programs here are written apart from the catalogue, so that no fault is held to itself.
#include "harness/base/text.hpp"
#include "tests/shell.hpp"

namespace swanlake::test {
namespace {

using Json = nlohmann::ordered_json;
using testing::IsEmpty;

constexpr const char* contestant = "/tests/harness/contestant.c";

class HeavyExplanation : public Shell {
protected:
    // Returns the line of the slip.
    int write_with_slip(const std::string& right, const std::string& wrong,
                        const std::string& file = contestant) {
        const std::string source = read_file(SWANLAKE_ROOT + file);
        EXPECT_THAT(source, HasSubstr(right));
        name_ = fs::path(file).filename();
        write(name_, replace_all(source, right, wrong));
        return static_cast<int>(lines_of(source.substr(0, source.find(right) + 1)).size());
    }
    // The time is ample, so that no result depends on the machine's speed.
    [[nodiscard]] Json explained(const std::string& flags = "--max-side 30", int status = 1) const {
        return Json::parse(output(
            "swanlake stress --json --count 300 --explain 300 " + flags + ' ' + name_, status));
    }
    // Makes the best edit as the JSON gives it, and sees the program pass.
    void expect_a_cure_at(int line, const Json& report) const {
        const Json& edits = report["explanation"]["edits"];
        ASSERT_FALSE(edits.empty()) << report;
        EXPECT_EQ(edits[0]["line"], line) << edits;
        EXPECT_EQ(edits[0]["complete"], true);
        Strings lines = lines_of(read(name_));
        const Strings before = lines_of(edits[0]["before"].get<std::string>());
        const auto first = lines.begin() + edits[0]["line"].get<int>() - 1;
        ASSERT_EQ(Strings(first, first + std::ssize(before)), before);
        lines.insert(lines.erase(first, first + std::ssize(before)), edits[0]["after"]);
        write("cured/" + name_, joined(lines, "\n"));
        output("swanlake stress --count 100 --max-side 30 --explain 0 -o cured/lakes cured/" +
               name_);
    }

    std::string name_;
};

TEST_F(HeavyExplanation, ShowsTheLineOfAnUndefinedIndexAndProvesItsCure) {
    const int line = write_with_slip("return y >= 0 && y < R", "return y >= -1 && y < R");
    const std::string source = read(name_);
    const Json report = explained();
    EXPECT_EQ(report["explanation"]["lines"][0]["why"], "the index -1 is outside an array of 1502");
    expect_a_cure_at(line, report);
    EXPECT_EQ(read(name_), source);
    EXPECT_TRUE(left_no_scratch());
}

TEST_F(HeavyExplanation, CuresASlipInEachLanguage) {
    for (const auto& [file, right, wrong] : std::vector<std::array<std::string, 3>>{
             {"/examples/right/swan.py",
              "at + 1, at - width, at + width):\n                if lake",
              "at + 1, at - width, at - width):\n                if lake"},
             {"/examples/right/swan.js", "!== 'X') continue", "!== 'X') break"},
             {"/examples/right/Main.java", "int left = shore.size(); left > 0; --left",
              "int left = shore.size(); left > 1; --left"}}) {
        const std::string tool = file.ends_with("py")   ? "python3"
                                 : file.ends_with("js") ? "node"
                                                        : "javac";
        if (run("command -v " + tool).status != 0) continue;
        const int line = write_with_slip(right, wrong, file);
        expect_a_cure_at(line, explained());
    }
}

TEST_F(HeavyExplanation, WarnsOfUndefinedBehaviourThatDidNoHarm) {
    const auto warning = [&](const std::string& flags) {
        const Json report = explained(flags, 0);
        EXPECT_EQ(report["verdict"], "AC");
        const Json& lines = report["explanation"]["lines"];
        return lines.empty() ? ""
                             : formatted("{}: {}", lines[0]["line"].get<int>(),
                                         lines[0]["why"].get<std::string>());
    };
    write_with_slip("a[1502][1502]", "a[30][30]");
    EXPECT_EQ(warning("--max-side 30"), "32: it writes past the end of the array 'a' of line 6");
    write_with_slip("!inside(y, x) || a[y][x] != 'X'", "a[y][x] != 'X' || !inside(y, x)");
    EXPECT_EQ(warning("--max-side 30"), "42: the index -1 is outside an array of 1502");
    write_with_slip("int low = 0,", "int fresh[100000];\n    int low = fresh[R],");
    EXPECT_EQ(warning("--max-side 30"), "48: a variable is read before it has been given a value");
    write_with_slip("A right program", "A right program");
    EXPECT_EQ(warning("--max-side 30"), "");
}

TEST_F(HeavyExplanation, TellsAnEndlessLoopFromASlowMethod) {
    write_with_slip("low = mid + 1", "low = mid");
    const Json endless = explained("--max-side 30 -t 0.3");
    EXPECT_EQ(endless["explanation"]["lines"][0]["line"], 49);
    EXPECT_THAT(endless["explanation"]["lines"][0]["why"], HasSubstr("never ends"));
    EXPECT_TRUE(endless["explanation"]["pace"].is_null());

    write_with_slip("int mid = (low + high) / 2;", "int mid = low;");
    output("swanlake gen wall --answer 500 -o wide.in");
    const Json slow = explained("--from wide.in -t 0.7");
    EXPECT_EQ(slow["likely_faults"], Json{"search-restarts"});
    EXPECT_EQ(slow["explanation"]["pace"]["linear"], false);
    EXPECT_THAT(slow["explanation"]["lines"][0]["line"].get<int>(),
                testing::AllOf(testing::Ge(15), testing::Le(22)));
}

TEST_F(HeavyExplanation, NamesAMistakeInAProgramOfAnotherMethod) {
    for (const auto& [right, wrong, fault] : std::vector<std::array<std::string, 3>>{
             {"move < 4", "move < 8", "swims-across-corners"},
             {"way < 4", "way < 8", "melts-across-corners"},
             {"\\n\", low", "\\n\", last", "all-ice-gone"},
             {"high = last", "high = (R > C ? R : C) / 2", "cap-half-side"},
             {"high = last", "high = 750", "cap-750"},
             {"a[y][x] != 'X') q[tail++]", "a[y][x] == '.') q[tail++]", "swans-do-not-melt"},
             {"int melts[1502][1502], seen", "unsigned char melts[1502][1502]; int seen",
              "unsigned-byte-days"},
             {" < 4;", " < 8;", ""}}) {
        write_with_slip(right, wrong);
        output("gcc -O2 -w -static -o slip contestant.c");  // an executable is not edited
        name_ = "./slip";
        EXPECT_EQ(joined(explained("--count 3000")["likely_faults"], " "), fault);
    }
}

// Both programs fail on just the lakes that the fault does.
TEST_F(HeavyExplanation, ATunedFaultIsNamedOnlyForTheSameWrongNumber) {
    output("swanlake gen solid --rows 1 --cols 65 -o edge.in");
    const auto named_with = [&](const std::string& added) -> Strings {
        write("slip.sh",
              "day=$(swanlake solve)\n"
              "echo $((day >= 32 && (day & (day - 1)) == 0 ? day + " +
                  added + " : day))\n");
        return explained("--from edge.in -c 'sh " + path("slip.sh").string() +
                         "'")["likely_faults"];
    };
    EXPECT_THAT(named_with("2"), IsEmpty());
    EXPECT_EQ(named_with("1"), Strings{"doubling-skips-a-day"});
}

TEST_F(HeavyExplanation, AnUnknownMistakeGetsItsConditionsAndNoName) {
    write_with_slip("\\n\", low", "\\n\", low + (R > C && low % 2 == 0)");
    output("gcc -O2 -w -static -o slip contestant.c");
    name_ = "./slip";
    const Json report = explained();
    EXPECT_THAT(report["likely_faults"], IsEmpty());
    EXPECT_THAT(
        Strings(report["explanation"]["conditions"]),
        testing::ElementsAre(HasSubstr("failing lakes, the answer is even. That holds for "),
                             "In all of them too, it has more rows than columns. With that, 0 "
                             "passing ones are left."));
    name_ = "";
    for (const std::string program : {"echo 1", "echo 0", "exit 1"})
        EXPECT_THAT(explained("-c '" + program + "'")["likely_faults"], IsEmpty()) << program;
}

TEST_F(HeavyExplanation, IsTurnedOffByNoSeconds) {
    write_with_slip("move < 4", "move < 8");
    const std::string page = output("swanlake stress --explain 0 " + name_, 1);
    EXPECT_THAT(page, testing::EndsWith(".in\n"));
}

TEST_F(HeavyExplanation, FeedbackIsAPageForEachProgramThatFails) {
    write_with_slip("low = mid + 1", "low = mid + 2");
    output("mkdir -p class/kim && mv contestant.c 'class/kim/[a] `b`.c' && cp '" SWANLAKE_ROOT
           "/tests/harness/contestant.c' class/right.c && echo 'int main( ```' >class/broken.c");
    const std::string command = "swanlake judge class --max-side 30 --explain 300 --feedback pages";
    output(command, 1);
    EXPECT_EQ(output("LC_ALL=C ls pages"),
              "broken.c.md\nkim--a---b-.c.in\nkim--a---b-.c.md\nkim--a---b-.c.png\n");
    EXPECT_THAT(read("pages/kim--a---b-.c.md"),
                testing::AllOf(HasSubstr("![The lake as it melts](<kim--a---b-.c.png>)"),
                               HasSubstr("```diff\n-   low = mid + 2;\n+   low = mid + 1;\n```")));
    EXPECT_THAT(read("pages/broken.c.md"), HasSubstr("\n````text\n"));
    EXPECT_THAT(run(command).err, HasSubstr("broken.c.md: exists"));
}

}  // namespace
}  // namespace swanlake::test

// The programs here are written apart from the catalogue, so that no fault is held to itself.
#include "harness/explain/patches.hpp"
#include "harness/explain/steps.hpp"
#include "tests/shell.hpp"

namespace swanlake::test {
namespace {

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
    // For one step of an explanation. The failure is the first that a search finds, or is on a
    // lake.
    Context context(const std::string& recipe = "", Rules rules = {30}) {
        program_ = build({.text = path(name_), .limits = limits_}).program;
        const Judge judge(program_.value(), 2);
        SearchOptions options;
        options.count = 3000;
        options.rules = rules;
        options.folder = path("lakes");
        if (!recipe.empty()) options.from = generated_case(parse_recipe(recipe));
        failure_ = search(judge, options).failure;
        return context_for(*program_, failure_, rules, 2);
    }
    void expect_found(const std::string& file, const std::string& right, const std::string& wrong) {
        write_with_slip(right, wrong, file);
        limits_.seconds = 0.1;
        const Context asked = context("ponds --rows 9 --cols 12 --answer 2");
        ASSERT_TRUE(asked.failure);
        PatchSearch candidates(asked, {}, false);
        const std::vector<const Edit*> edits = candidates.next();
        ASSERT_THAT(edits, testing::Not(IsEmpty()));
        EXPECT_EQ(spliced(asked.source, edits[0]->splices), read_file(SWANLAKE_ROOT + file));
    }

    [[nodiscard]] static std::string named(const std::optional<KnownFaults>& known) {
        return known ? std::string(known->faults[0]->name) : "";
    }

    std::string name_;
    Limits limits_;
    std::optional<Program> program_;
    std::optional<Failure> failure_;
};

// The time is ample, so that the result does not depend on the machine's speed.
TEST_F(HeavyExplanation, ShowsTheLineOfAnUndefinedIndexAndChecksItsPatch) {
    const int line = write_with_slip("return y >= 0 &&", "return y >= -1 &&");
    const std::string source = read(name_);
    const Json found = Json::parse(
        output("swanlake stress --json --explain 300 --max-side 30 " + name_, 1))["explanation"];
    EXPECT_EQ(found["lines"][0]["why"], "the index -1 is outside an array of 1502");
    const std::string before = lines_of(source)[line - 1];
    EXPECT_EQ(found["edits"][0],
              (Json{{"line", line},
                    {"before", before},
                    {"after", replace_all(before, ">= -1", "> -1")},
                    {"complete", true},
                    {"evidence", formatted("it passes all {} built-in tests and 5,000 more lakes",
                                           test_set(1, {30}).size())}}));
    EXPECT_EQ(read(name_), source);
    EXPECT_TRUE(left_no_scratch());
}

using SlowExplanation = HeavyExplanation;

TEST_F(HeavyExplanation, FindsTheUndoingOfASlipInPython) {
    if (lacks("python3")) GTEST_SKIP();
    expect_found("/examples/right/swan.py", "cell != ice and", "cell != ice or");
}

// C reports an unknown name only once, and C++ reports a misused template in the library.
TEST_F(SlowExplanation, EditsThatDoNotCompileCostNoOtherItsTurn) {
    for (const auto& [name, header, nonsense] : {std::tuple{"a.c", "stdlib.h", "nowhere"},
                                                 {"a.cpp", "algorithm", "(std::sort(R, C), 1)"}}) {
        write_with_slip("low = mid + 1", "low = mid + 2");
        write(name, formatted("#include <{}>\n{}", header, read(name_)));
        name_ = name;
        const Context asked = context();
        const auto at = static_cast<int>(asked.source.find("mid + 2"));
        const auto with = [&](const std::string& text) {
            int token = 0;
            while (asked.code->tokens[token].begin < at) ++token;
            return Edit{{replacing(*asked.code, {token, token + 3}, text)}, 1};
        };
        const Edit broken = with(formatted("mid + 2 + {}", nonsense));
        const Edit cure = with("mid + 1");
        std::vector<const Edit*> edits(name_ == "a.c" ? 12 : 1, &broken);
        edits.push_back(&cure);
        EXPECT_EQ(MutantRunner(asked, mutant_lakes(asked)).first_to_pass(edits), &cure) << name;
    }
}

TEST_F(SlowExplanation, FindsTheUndoingOfASlipInJavaScript) {
    if (lacks("node")) GTEST_SKIP();
    expect_found("/examples/right/swan.js", "!== 'X') continue", "!== 'X') break");
}

TEST_F(SlowExplanation, FindsTheUndoingOfASlipInJava) {
    if (lacks("javac")) GTEST_SKIP();
    expect_found("/examples/right/Main.java", "'.' || lake[at]", "'.' && lake[at]");
}

TEST_F(SlowExplanation, WarnsOfUndefinedBehaviourThatDidNoHarm) {
    const auto warnings = [&](const std::string& right, const std::string& wrong) {
        write_with_slip(right, wrong);
        std::string said;
        find_undefined(context("solid --rows 2 --cols 3"), [&](const BadLine& bad) {
            said += lines_of(report_of(bad, false).text())[1];
        });
        EXPECT_FALSE(failure_) << wrong;
        return replace_all(said, " (undefined behaviour).", "");
    };
    EXPECT_EQ(warnings("a[1502][1502]", "a[30][30]"),
              "Warning: line 32: it writes past the end of the array 'a' of line 6");
    EXPECT_EQ(warnings("!inside(y, x) || a[y][x] != 'X'", "a[y][x] != 'X' || !inside(y, x)"),
              "Warning: line 42: the index -1 is outside an array of 1502");
    EXPECT_EQ(warnings("    printf(",
                       "    volatile int unused = 0;\n    int fresh[100000];\n    fresh[unused] = "
                       "0;\n    low += fresh[R];\n    printf("),
              "Warning: line 57: a variable is read before it has been given a value");
    EXPECT_EQ(warnings("A right", "A right"), "");
}

TEST_F(SlowExplanation, ClaimsNothingForALakeThatTheSanitizersDidNotFinish) {
    const std::string gives_up =
        "#ifdef __SANITIZE_ADDRESS__\nif (R * C == 1600) return 3;\n#endif\n";
    write_with_slip("    int low = 0,", gives_up + "    int low = 0,");
    const Context right = context("solid --rows 2 --cols 3", {40});
    EXPECT_EQ(closing_words(explain(*program_, failure_, {300, right.rules, 2}), false, 300).text(),
              "No undefined behaviour was found, but the build with sanitizers did not finish a "
              "40x40 lake.\n");
}

TEST_F(SlowExplanation, ShowsNoCureThatOnlySwitchesABranchOff) {
    const int line =
        write_with_slip("    int low = 0,", "    if (R == 1) last = 0;\n    int low = 0,");
    const Json found = Json::parse(
        output("swanlake stress --json --explain 300 --max-side 30 " + name_, 1))["explanation"];
    EXPECT_EQ(found["edits"], Json::array());
    EXPECT_EQ(found["lines"].at(0)["line"], line);
    EXPECT_THAT(found["lines"].at(0)["why"].get<std::string>(), HasSubstr("That is no cure"));
}

TEST_F(HeavyExplanation, NamesTheStatementThatPrintsTooMuch) {
    const int line = write_with_slip(
        "    int low = 0,",
        "    for (int x = 0; x < C; x++) printf(\"%d \", melts[0][x]);\n    int low = 0,");
    EXPECT_THAT(extra_output(context("solid --rows 1 --cols 3")),
                testing::ElementsAre(testing::Field(&BadLine::line, line)));
}

TEST_F(HeavyExplanation, QuotesAKoreanCommentAndTakesAGlobalNamedWait) {
    write_with_slip("low = mid + 1;", "low = mid + 2;  // \xB9\xE9\xC1\xB6");
    write(name_, replace_all(read(name_), "melts", "wait"));
    EXPECT_THAT(output("swanlake stress --explain 300 --max-side 9 " + name_, 1),
                HasSubstr("+   low = mid + 1;  // 백조\n"));
}

TEST_F(SlowExplanation, AnMleFromARecursionGetsItsLineAndItsNeed) {
    write("deep.cpp", source_of(find_fault("recursive-flood")));
    output("swanlake gen wall --answer 1 --turn 0 --rows 900 --cols 900 -o deep.in");
    EXPECT_THAT(output("swanlake stress -m 32 --from deep.in --explain 300 deep.cpp", 1),
                testing::ContainsRegex("it needs [0-9]+ MB, where the limit is 32 MB.*the "
                                       "recursion goes too deep.*recursive-flood"));
}

TEST_F(HeavyExplanation, FindsTheLoopThatNeverEnds) {
    write_with_slip("low = mid + 1", "low = mid");
    EXPECT_EQ(endless_loop(context("solid --rows 1 --cols 5")).value().line, 49);
}

// What the times mean is tested on made-up programs, since a real one's depend on the machine.
TEST_F(SlowExplanation, TimesAndSamplesASlowProgram) {
    write_with_slip("int mid = (low + high) / 2;", "int mid = low;");
    Complexity complexity{limits_};
    estimate_complexity(context("wall --answer 500", {}), complexity);
    EXPECT_THAT(sentences(complexity), testing::Not(IsEmpty()));
    EXPECT_THAT(complexity.hot_spot.value().first_line,
                testing::AllOf(testing::Ge(9), testing::Le(22)));
}

// The loops go by the CPU clock, so their shares are the same on every machine.
TEST_F(SlowExplanation, BlamesTheSetUpOnlyInARunThatEnds) {
    const auto hot_line = [&](const std::string& end_of_second_loop) {
        name_ = "phases.c";
        write(name_,
              "#include <time.h>\nint main(void) {\n"
              "    while (clock() < 0.6 * CLOCKS_PER_SEC) continue;\n"
              "    while (clock() < " +
                  end_of_second_loop + " * CLOCKS_PER_SEC) continue;\n}\n");
        program_ = build({.text = path(name_)}).program;
        const Context asked = context_for(program_.value(), failure_, {30}, 1);
        return hot_spot(asked, asked.small_lake(0).lake, 1).value().first_line;
    };
    EXPECT_EQ(hot_line("0.8"), 3);
    EXPECT_EQ(hot_line("100.0"), 4);
}

TEST_F(HeavyExplanation, NamesAMistakeInAProgramOfAnotherMethod) {
    for (const auto& [right, wrong, lake, fault] : std::vector<std::array<std::string, 4>>{
             {"move < 4", "move < 8", "", "swims-across-corners"},
             {"high = last", "high = (R > C ? R : C) / 2", "", "cap-half-side"},
             {"a[y][x] != 'X') q[tail++]", "a[y][x] == '.') q[tail++]", "", "swans-do-not-melt"},
             {"high = last", "high = 750", "solid --rows 4 --cols 1500 --turn 0", "cap-750"},
             {" < 4;", " < 8;", "", ""},
             {"\\n\", low", "\\n\", 1", "", ""}}) {
        write_with_slip(right, wrong);
        EXPECT_EQ(named(diagnose(context(lake, {}))), fault) << wrong;
    }
}

TEST_F(HeavyExplanation, GivesAHintInWordsToAnAuthorWhoDoesNotWriteCpp) {
    write_with_slip("move < 4", "move < 8");
    EXPECT_THAT(output("swanlake stress --explain 300 --max-side 9 " + name_, 1),
                testing::AllOf(HasSubstr("swims-across-corners"), HasSubstr("\nHint: "),
                               Not(HasSubstr("our own program"))));
}

TEST_F(SlowExplanation, NamesTwinFaultsTogether) {
    write("s.cpp", source_of(find_fault("half-the-ice")));
    EXPECT_EQ(Json::parse(output("g++ s.cpp -o s && swanlake stress --json --explain 300 s",
                                 1))["likely_faults"],
              (Json{"half-the-ice", "only-swans-water-melts"}));
}

// Both programs fail on just the lakes that the fault does.
TEST_F(SlowExplanation, ATunedFaultIsNamedOnlyForTheSameWrongNumber) {
    const auto named_with = [&](const std::string& added) {
        write_with_slip("\\n\", low",
                        "\\n\", low >= 32 && (low & (low - 1)) == 0 ? low + " + added + " : low");
        return named(diagnose(context("solid --rows 1 --cols 65", {})));
    };
    EXPECT_EQ(named_with("2"), "");
    EXPECT_EQ(named_with("1"), "doubling-skips-a-day");
}

TEST_F(HeavyExplanation, FindsWhatTheFailingLakesHaveInCommon) {
    write_with_slip("\\n\", low", "\\n\", low + (R > C && low % 2 == 0)");
    const Conditions found = find_conditions(context()).value();
    EXPECT_THAT(
        lines_of(report_of(found, true).text()),
        testing::ElementsAre("", HasSubstr("failing lakes, the answer is even. That holds for "),
                             "In all of them too, it has more rows than columns. With that, 0 "
                             "passing ones are left."));
    EXPECT_EQ(named(fault_by_condition(found)), "");
}

TEST(Conditions, NameAFaultOnlyIfOneOfThemLeavesNoPassingLake) {
    const auto by = [](std::size_t passing) {
        return fault_by_condition({{{"the swans are in one row", passing}}});
    };
    EXPECT_EQ(by(0).value().faults[0]->name, "one-swan-per-row");
    EXPECT_FALSE(by(1));
}

TEST_F(HeavyExplanation, IsTurnedOffByNoSeconds) {
    write_with_slip("move < 4", "move < 8");
    const std::string page = output("swanlake stress --explain 0 " + name_, 1);
    EXPECT_THAT(page, testing::EndsWith(".in\n"));
}

TEST_F(SlowExplanation, FeedbackIsAPageForEachProgramThatFails) {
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
    EXPECT_THAT(run(command).err, HasSubstr("broken.c.md: already exists"));
}

}  // namespace
}  // namespace swanlake::test

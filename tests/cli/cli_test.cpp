#include "tests/shell.hpp"

namespace swanlake::test {
namespace {

using CommandLine = Shell;

TEST_F(CommandLine, SolvePrintsOnlyTheNumber) {
    write("a.in", "title\n1 5\nLXXXL\n");
    for (const char* command :
         {"swanlake solve a.in", "swanlake solve <a.in", "swanlake solve - --solver dsu <a.in"})
        EXPECT_EQ(output(command), "2\n");
    EXPECT_THAT(run("swanlake solve a.in").err, HasSubstr("note: a.in:1:1"));
    EXPECT_EQ(output("swanlake solve a.in --solver swans-do-not-melt", 1), "");
}

// A large file gets a heap of its own, and a pipe does not.
TEST_F(CommandLine, SolveTakesALargeLakeInEveryWay) {
    output("swanlake gen wall --answer 300 -o a.in");
    for (const char* command :
         {"swanlake solve a.in", "swanlake solve <a.in", "cat a.in | swanlake solve"})
        EXPECT_EQ(output(command), "300\n");
}

TEST_F(CommandLine, ValidateTellsFindingsFromFailures) {
    write("zero.in", "1 2\nLL\n");
    write("bad.in", "1 3\r\nLXL\r\n");
    EXPECT_THAT(run("swanlake validate zero.in").err, HasSubstr("the answer is 0"));
    EXPECT_THAT(output("swanlake validate zero.in bad.in", 1),
                HasSubstr("zero.in: valid\nbad.in:1:4: found a carriage return"));
    output("swanlake validate bad.in gone.in", 2);
}

TEST_F(CommandLine, BadUseExitsTwoAndNamesTheCause) {
    const std::vector<std::pair<std::string, std::string>> refusals{
        {"slove", "choose solve, gen"},
        {"solve --solver bfs", "choose naive, two-queue"},
        {"solve gone", "gone: No such file"},
        {"solve .", "Is a directory"},
        {"list fish", "choose solvers, families"},
        {"gen wall --seed -1", "found '-1'"},
        {"gen wall --rows 1e3", "whole number"},
        {"gen checker --rows 2 --cols 2 --answer 3", "--answer is 3, expected 1\n"},
        {"gen wall -o ''", "is empty"},
        {"gen wall --rows 3 --cols 3 >/dev/full", "No space left"},
        {"gen wall -o no/where.in", "no such folder"},
        {"crosscheck --time nan", "found 'nan'"},
        {"crosscheck --shard 0/2", "expected I/N"},
        {"crosscheck --time 1 --count 1", "excludes"},
        {"pack --format uva -o p", "choose plain, kattis"},
        {"pack -o .", "is the current folder"},
        {"judge -c ''", "is empty"},
        {"crosscheck --count 3 --shard 4/4", "holds no lake"},
        {"stress -c true --count 3 --shard 4/4 --json", "holds no lake"},
        {"judge", "expected one program"},
        {"judge -c true --tests .", "holds no test"},
        {"show -o a.jpg", ".png or .gif"},
        {"", "Subcommands"}};
    for (const auto& [arguments, cause] : refusals) {
        const Result result = run("swanlake " + arguments);
        EXPECT_EQ(result.status, 2) << arguments;
        EXPECT_EQ(result.out, "") << arguments;
        EXPECT_THAT(result.err, HasSubstr(cause));
    }
}

TEST_F(CommandLine, TheSuitesCommandsNeedNoTools) {
    output("mkdir bin && cp \"$(command -v swanlake)\" bin && cp -r '" SWANLAKE_ROOT "/corpus' .");
    EXPECT_EQ(output("bin/swanlake gen wall --answer 3 | bin/swanlake solve --solver dsu"), "3\n");
    for (const std::string command :
         {"validate corpus", "crosscheck corpus --solver dsu", "list faults", "--help"})
        output("bin/swanlake " + command);
    EXPECT_THAT(output("bin/swanlake solve --solver bfs 2>&1", 2), HasSubstr("no solver is named"));
    for (const std::string command :
         {"show", "pack --help", "list formats", "solve --solver rows-wrap"})
        EXPECT_THAT(output("bin/swanlake " + command + " 2>&1", 2),
                    testing::AllOf(HasSubstr(path("libexec/swanlake/swanlake-tools: No such file")),
                                   HasSubstr("Install all of swanlake")));
}

TEST_F(CommandLine, TheToolsAreFoundThroughALinkAndGetEveryArgumentAsItIs) {
    write("a 'b'.in", "1 5\nLXXXL\n");
    EXPECT_EQ(
        output("ln -s \"$(command -v swanlake)\" link; ./link solve --solver melts-in-place a*.in"),
        "1\n");
}

TEST_F(CommandLine, ToolsOfAnotherVersionAreRefused) {
    const std::string tools = "'" SWANLAKE_BUILD "/libexec/swanlake/swanlake-tools' ";
    EXPECT_THAT(
        output(tools + "0.9 /old/swanlake list formats 2>&1", 2),
        testing::AllOf(HasSubstr("/old/swanlake is version 0.9"), HasSubstr("from one release")));
    EXPECT_THAT(output(tools + "list formats 2>&1", 2), HasSubstr("run swanlake itself"));
}

using Layers = Shell;

TEST_F(Layers, AFolderUsesOnlyThoseOnEarlierLines) {
    const auto allows = [&](const std::string& file, const std::string& header) {
        output("rm -rf ./*");
        write(file, "#include \"" + header + "\"\n");
        return run("cmake -DROOT=$PWD -P '" SWANLAKE_ROOT "/cmake/layers.cmake'").status == 0;
    };
    EXPECT_TRUE(allows("tools/pack/formats/a.cpp", "harness/search/search.hpp"));
    EXPECT_FALSE(allows("gen/families/a.cpp", "solvers/solver.hpp"));
    EXPECT_FALSE(allows("cli/a.cpp", "harness/process/runner.hpp"));
    EXPECT_FALSE(allows("tools/pack/a.cpp", "tools/judge/judge.hpp"));
    EXPECT_FALSE(allows("harness/unlisted/a.cpp", "lake/lake.hpp"));
}

TEST_F(CommandLine, NumbersAreDecimal) {
    EXPECT_THAT(output("swanlake gen row --cols 010"), testing::StartsWith("1 10\n"));
}

TEST_F(CommandLine, NoFileIsSilentlyOverwritten) {
    write("a.in", "mine");
    output("swanlake gen row -o a.in", 2);
    EXPECT_EQ(read("a.in"), "mine");
    EXPECT_EQ(output("swanlake gen row --answer 4 -o a.in --force && ls -A && swanlake solve a.in"),
              "a.in\n4\n");
    EXPECT_EQ(output("swanlake gen row --answer 4 -o /dev/stdout | swanlake solve"), "4\n");
}

TEST_F(CommandLine, AReplacedFileKeepsItsMode) {
    EXPECT_EQ(
        output("touch a.in; chmod 640 a.in; swanlake gen row -o a.in --force; stat -c %a a.in"),
        "640\n");
}

TEST_F(CommandLine, AFileSizeLimitIsAnErrorThatLeavesNoDraft) {
    EXPECT_EQ(output("ulimit -f 8; swanlake gen open -o a.in 2>&1", 2),
              "swanlake: a.in: File too large\n");
    EXPECT_EQ(output("ls -A"), "");
}

TEST_F(CommandLine, ListsAreNameTabDescription) {
    for (const std::string list : {"solvers", "families", "faults", "formats"})
        EXPECT_THAT(output("swanlake list " + list),
                    testing::MatchesRegex("([a-z0-9-]+\t[^\t\n]+\n){5,}"));
}

TEST_F(CommandLine, EveryHelpEndsWithAnExample) {
    for (const std::string command : {"", "solve", "gen", "validate", "list", "crosscheck", "pack",
                                      "audit", "judge", "stress", "fuzz", "compare", "show"}) {
        EXPECT_THAT(output("swanlake " + command + " --help"),
                    testing::ContainsRegex("Example:\n  swanlake [^\n]+\n+$"))
            << command;
    }
    EXPECT_THAT(output("swanlake stress --help"), HasSubstr("--no-sandbox"));
    EXPECT_THAT(output("swanlake --version"), testing::MatchesRegex("swanlake [0-9.]+\n"));
}

TEST_F(CommandLine, ColourOnlyOnATerminalAndWithoutNoColor) {
    const std::string show = "'swanlake gen row --cols 5 | swanlake show'";
    EXPECT_THAT(output("TERM=xterm NO_COLOR= script -qec " + show + " /dev/null"),
                HasSubstr("\033["));
    EXPECT_THAT(output("TERM=xterm NO_COLOR=1 script -qec " + show + " /dev/null"),
                Not(HasSubstr("\033[")));
    EXPECT_THAT(output("sh -c " + show), Not(HasSubstr("\033[")));
}

}  // namespace
}  // namespace swanlake::test

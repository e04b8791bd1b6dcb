// Tests as people name them.
#include "base/files.hpp"
#include "cases/loader.hpp"
#include "tests/shell.hpp"

namespace swanlake::test {
namespace {

using Finding = Shell;
using HeavyFinding = Shell;

constexpr const char* one_day = "1 3\nLXL\n";

TEST_F(Finding, PairsLakesWithAnswersUnderEveryUsualNaming) {
    const std::vector<std::pair<std::string, std::string>> namings{
        {"#.in", "#.out"},
        {"#.IN", "#.ANS"},
        {"input#.txt", "output#.txt"},
        {"in/#.txt", "out/#.txt"},
        {"in/#.in", "out/#.out"},
        {"input/input0#.txt", "output/output0#.txt"},
        {"labudovi.in.#", "labudovi.out.#"},
        {"labudovi.in.#a", "labudovi.out.#a"},
        {"0#", "0#.a"},
        {"#.inp", "#.out"},
        {"#.in.txt", "#.out.txt"},
        {"#.in", "#.sol"},
        {"#.txt", "#.ans"},
        {"입력#.txt", "출력#.txt"},
        {"\u110B\u1175\u11B8\u1105\u1167\u11A8#.txt", "출력#.txt"},
        {"#/input.txt", "#/output.txt"},
        {"sampleInput#.txt", "sampleOutput#.txt"},
        {"in#.txt", "ans#.txt"}};
    for (const auto& [input, answer] : namings) {
        output("rm -rf t");
        for (const int day : {1, 2}) {
            const auto named = [&](const std::string& name) {
                return "t/" + replace_all(name, "#", std::to_string(day));
            };
            write(named(input), day == 1 ? one_day : "1 5\nLXXXL\n");
            write(named(answer), std::to_string(day));
        }
        const LoadedTests loaded = load_tests(find_tests(path("t")), {});
        ASSERT_EQ(loaded.tests.size(), 2U) << input;
        EXPECT_EQ(loaded.tests[0].stated, 1) << input;
        EXPECT_EQ(loaded.tests[1].stated, 2) << input;
        EXPECT_THAT(loaded.listing.passed_over, testing::IsEmpty()) << input;
    }
}

TEST(Names, AnAnswerGoesToItsOwnLakeOrToNone) {
    const auto answers = [](const Strings& names) {
        Strings found;
        for (const Pairing& pairing : pair_names(names))
            found.push_back(pairing.input + ':' + joined(pairing.answers, "+"));
        return joined(found, " ");
    };
    EXPECT_EQ(answers({"a.in", "A.in", "A.out", "a.out", "a.ans"}), "a.in:a.out+a.ans A.in:A.out");
    EXPECT_EQ(answers({"in.in", "out.in", "in.out", "out.out"}), "in.in:in.out out.in:out.out");
    EXPECT_EQ(answers({"1.in", "1.txt", "1.out", "input.cpp"}), "1.in:1.out 1.txt:");
    EXPECT_EQ(answers({"a-1.in", "a_1.in", "out/a.1"}), "a-1.in: a_1.in: out/a.1:");
}

TEST_F(Finding, FollowsLinksAndNamesAllThatItLeavesOut) {
    write("t/sample/1.in", one_day);
    write("elsewhere/2.in", "1 5\nLXXXL\n");
    output(
        "cd t; echo 1 | tee sample/1.out >sample/9.out; ln -s ../elsewhere secret; ln -s . loop; "
        "ln -s gone broken; mkdir docs .git; "
        "echo 'R and C' >input_format.txt; touch docs/a.md docs/b.md; cp sample/1.in .hidden.in");
    const Result result = run("swanlake judge -c 'echo 1' --tests t");
    EXPECT_THAT(result.out, HasSubstr("WA: 1 of 2"));
    for (const char* name :
         {"sample/9.out", "loop/", "broken", "docs/", ".git/", "input_format.txt", ".hidden.in"})
        EXPECT_THAT(result.err, HasSubstr(name));
    EXPECT_THAT(result.err,
                HasSubstr("no answer file, so the solvers' answer is used: secret/2.in"));
}

TEST_F(HeavyFinding, AnUnreadableFolderIsNamed) {
    write("t/1.in", one_day);
    write("t/locked/2.in", one_day);
    // Root reads everything unless it gives that right up.
    const Result result =
        run("chmod 0 t/locked; $( ((EUID)) || echo setpriv "
            "--bounding-set=-dac_override,-dac_read_search) swanlake validate t");
    output("chmod 700 t/locked");
    EXPECT_EQ(result.status, 2);
    EXPECT_THAT(result.err, HasSubstr("t/locked/: Permission denied"));
}

void write_zip_of(const fs::path& zip, const Files& files) {
    const Scratch scratch;
    Tree tree;
    for (const auto& [name, bytes] : files)
        write_file(tree[name] = scratch.path() / std::to_string(std::hash<std::string>()(bytes)),
                   bytes);
    write_zip(zip, tree);
}

TEST_F(Finding, EveryCommandTakesAZipWhoseNamesLeadNowhere) {
    write_zip_of(path("t.zip"), {{"../up.in", one_day},
                                 {"../up.out", "1"},
                                 {path("abs.in"), "1 5\nLXXXL\n"},
                                 {"in\\3.txt", "1 4\nLXXL\n"},
                                 {"out\\3.txt", "1"}});
    EXPECT_THAT(output("swanlake judge -c 'swanlake solve' --tests t.zip"),
                testing::AllOf(HasSubstr("t.zip/in/3.txt"), HasSubstr("3 of 3")));
    EXPECT_THAT(output("swanlake validate t.zip"), HasSubstr("t.zip/../up.in: valid"));
    EXPECT_THAT(output("swanlake crosscheck t.zip"), HasSubstr("3 lakes"));
    EXPECT_THAT(output("swanlake audit t.zip", 1), HasSubstr("3 tests"));
    EXPECT_THAT(output("swanlake compare --tests t.zip --runs 2 --solver dsu"), HasSubstr("3/3"));
    EXPECT_EQ(output("ls"), "t.zip\n");
    EXPECT_TRUE(left_no_scratch());
}

TEST_F(Finding, ABadZipIsRefusedWithItsCause) {
    write_zip_of(path("t.zip"), {{"1.in", "1 3\nL#L\n"}});
    const std::string good = read("t.zip");
    const auto with = [&](std::size_t offset_in_directory, const std::string& bytes) {
        return std::string(good).replace(good.find("PK\1\2") + offset_in_directory, bytes.size(),
                                         bytes);
    };
    const std::vector<std::pair<std::string, std::string>> refusals{
        {good, "t.zip/1.in:2:2: found '#'"},
        {"hello", "is not a zip"},
        {good.substr(0, 40), "cut short"},
        {with(24, "\xFF\xFF\xFF\x7F"), "unpacks to over 1024 MB"},
        {with(24, "\2"), "1.in is damaged"},
        {with(16, "crc!"), "1.in is damaged"},
        {with(8, "\1"), "has a password"}};
    for (const auto& [bytes, cause] : refusals) {
        write("t.zip", bytes);
        EXPECT_THAT(output("swanlake crosscheck t.zip 2>&1", 2), HasSubstr(cause));
    }
}

using SlowFinding = HeavyFinding;

TEST_F(SlowFinding, AZipOfTooManyEntriesIsRefused) {
    Files files;
    for (std::size_t i = 0; i <= most_entries; ++i) files[std::to_string(i)];
    write_zip_of(path("t.zip"), files);
    EXPECT_THAT(error_of([&] { return find_tests(path("t.zip")); }),
                HasSubstr("over 100000 files"));
}

}  // namespace
}  // namespace swanlake::test

#include "base/text.hpp"
#include "lake/read.hpp"
#include "lake/write.hpp"
#include "tests/shell.hpp"

namespace swanlake::test {
namespace {

using namespace std::string_literals;

constexpr const char* clean_text = "3 5\n...XL\nXXXXX\nLX...\n";

std::string in_utf16(std::string_view ascii, bool big_endian) {
    std::string bytes = big_endian ? "\xFE\xFF" : "\xFF\xFE";
    for (const char letter : ascii)
        bytes += big_endian ? std::string{'\0', letter} : std::string{letter, '\0'};
    return bytes;
}

std::string changed(std::string_view from, std::string_view to) {
    return replace_all(clean_text, from, to);
}

TEST(Reading, TakesLakesAsPeopleSaveThem) {
    const std::vector<std::string> forms{changed("\n", "\r\n"),
                                         changed("\n", "\r"),
                                         "\xEF\xBB\xBF"s + clean_text,
                                         in_utf16(changed("\n", "\r\n"), false),
                                         in_utf16(clean_text, true),
                                         "3 5\n...XL\nXXXXX\nLX...",
                                         "\n" + changed("\n", "\n\n"),
                                         "\t" + changed("\n", "\n    "),
                                         changed("\n", " \n"),
                                         changed(" ", "\u00A0"),
                                         changed("\n", "\u200B\n"),
                                         changed("X", "x"),
                                         changed("L", "l"),
                                         changed("...", "…"),
                                         changed("X", " X "),
                                         changed(" ", "\t"),
                                         changed(" ", ", "),
                                         changed(" ", "\n"),
                                         changed("3 5", "03 +5")};
    for (const std::string& text : forms) {
        EXPECT_EQ(tolerantly(text).lake, strictly(clean_text)) << text;
        EXPECT_THAT(tolerantly(text).notes, testing::IsEmpty()) << text;
        EXPECT_THAT(error_of([&] { return strictly(text); }),
                    testing::ContainsRegex("^f:[0-9]+:[0-9]+: found"))
            << text;
    }
}

TEST(Reading, NotesWhatItPassesOver) {
    const std::vector<std::string> forms{
        "예제 입력 1\n"s + clean_text,
        "\xBF\xB9\xC1\xA6\n"s + clean_text,
        "3197\n"s + clean_text,
        "```text\n"s + clean_text + "```\n",
        clean_text + "\nanswer\n2\n"s,
        clean_text + "\x1A"s,
        changed("3 5\n", ""),
        "😀\n"s + clean_text,
        "\xFF\xFE\x3D\xD8\x00\xDE\x3D\xD8"s + in_utf16("\n"s + clean_text, false).substr(2)};
    for (const std::string& text : forms) {
        EXPECT_EQ(tolerantly(text).lake, strictly(clean_text)) << text;
        EXPECT_THAT(tolerantly(text).notes, Not(testing::IsEmpty())) << text;
    }
}

TEST(Reading, NeverGuesses) {
    const std::vector<std::pair<std::string, std::string>> refusals{
        {"", "f:1:1: the input is empty"},
        {"hello\n", "f:1:1: found no lake"},
        {"2 3\n", "f:2:1: found only a header"},
        {"2 3\nLX.\nXL\n", "f:3:3: the row is too short"},
        {"2 3\nLX.\nXXL.\n", "f:3:4: the row is too long"},
        {"3 3\nLX.\nXXL\n", "f:4:1: row 3 is missing"},
        {"1 3\nLXL\n...\n", "f:3:1: found an extra row"},
        {"1 3\nLXL\n.#.\n", "f:3:1: found an extra row"},
        {"1 3\nLXL\n1 3\nLXL\n", "f:3:1: found a second lake"},
        {"3 2\nLX.\nXXL\n", "f:2:1: the row has 3 cells, expected 2: is the header swapped"},
        {"1 4\nL#XL\n", "f:2:2: found '#'"},
        {"1 4\nLХXL\n", "f:2:2: found 'Х' (U+0425)"},
        {"1 4\nL\x01XL\n", "f:2:2: found the control character U+0001"},
        {"1 4\nL\xFFXL\n", "f:2:2: found bytes that are not UTF-8"},
        {"1 4\nL\xED\xA0\x80XL\n", "f:2:2: found bytes that are not UTF-8"},
        {"1 4\nL\xC0\xAEXL\n", "f:2:2: found bytes that are not UTF-8"},
        {"1 4\nL\xE2\x80", "f:2:2: found bytes that are not UTF-8"},
        {"X#X\nLXL\n", "f:1:2: found '#', expected a header"},
        {"1 3 7\nLXL\n", "f:1:1: the header has 3 numbers,"},
        {"2 3\nL\n", "f:2:2: the row is too short: 1 cell, expected 3"},
        {"LXL\nXX\n", "f:2:3: the row is too short"},
        {"1 3\nLX.\n", "f:2:1: found only one swan"},
        {"1 3\n.X.\n", "f:2:1: found no swan"},
        {"1 5\nLXLXL\n", "f:2:5: found a third swan"},
        {"-1 3\nLXL\n", "f:1:1: the header's number of rows is negative"},
        {"1 0\nLXL\n", "f:1:3: the header's number of columns is zero"},
        {"10001 3\nLXL\n", "f:1:1: the header's number of rows is too large"},
        {"18446744073709551617 3\nLXL\n", "f:1:1: the header's number of rows is too large"},
        {"1\0 \0"s, "f:1:2: found a NUL byte"},
        {std::string(side_limit + 1, 'X'), "f:1:10001: the row has over 10000 cells"},
        {replace_all(std::string(side_limit + 1, 'X'), "X", "X\n"),
         "f:10001:1: found over 10000 rows"},
        {"1 3\nLXL\n" + std::string(2 << 20, ' '), "over 1 MB"},
    };
    for (const auto& refusal : refusals) {
        EXPECT_THAT(error_of([&] { return tolerantly(refusal.first); }), HasSubstr(refusal.second));
        EXPECT_THAT(error_of([&] { return tolerantly(refusal.first, std::nullopt); }),
                    HasSubstr(refusal.second));
        EXPECT_THAT(error_of([&] { return strictly(refusal.first); }), testing::StartsWith("f:"));
    }
}

TEST(Reading, StrictKeepsToTheJudgesLimit) {
    const std::string row = "L" + std::string(1498, 'X') + "L";
    EXPECT_EQ(strictly("1 1500\n" + row + "\n").cols(), 1500);
    EXPECT_THAT(error_of([&] { return strictly("1 1501\n" + row + "X\n"); }),
                HasSubstr("f:1:3: found too large a number"));
}

TEST(Reading, SpacesBetweenCellsDoNotCountTowardTheCap) {
    const Lake lake(Surface({1100, 1000}), {0, 0}, {5, 5});
    EXPECT_TRUE(tolerantly(replace_all(to_text(lake), "X", "X ")).lake == lake);
}

using ReadingFiles = Shell;

TEST_F(ReadingFiles, EndlessInputIsRefused) {
    for (const std::string source : {"yes", "yes X", "yes ''", "yes '1 3'", "cat /dev/zero",
                                     "tr '\\0' X </dev/zero", "(printf '1 3\\nLXL\\n'; yes)"}) {
        const Result result = run("set +o pipefail; " + source + " | swanlake solve");
        EXPECT_EQ(result.status, 2) << source;
        EXPECT_THAT(result.err, testing::StartsWith("swanlake: <stdin>:")) << source;
    }
}

TEST_F(ReadingFiles, RowsSplitAcrossReadsAreJoined) {
    EXPECT_EQ(output("swanlake gen wall --rows 300 --cols 333 --answer 9 | dd bs=97 status=none | "
                     "swanlake solve"),
              "9\n");
}

TEST(Reading, ALineThatOnlyLookedLikeARowLeavesNoWater) {
    for (const VectorPath path : vector_paths()) {
        EXPECT_EQ(tolerantly("LXXXL\n~~~..\n", path).lake, lake_of("LXXXL"));
    }
}

}  // namespace
}  // namespace swanlake::test

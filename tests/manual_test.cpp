#include <regex>
#include <sstream>

#include "base/text.hpp"
#include "tests/shell.hpp"

namespace swanlake::test {
namespace {

using Manual = Shell;

TEST_F(Manual, NamesEverySolverFamilyAndFormat) {
    for (const auto& [list, page] :
         {std::pair{"solvers", "suite"}, {"families", "suite"}, {"formats", "contest"}}) {
        const std::string text = read_file(std::string(SWANLAKE_ROOT "/docs/") + page + ".md");
        for (const std::string& name :
             split_words(output(std::string("swanlake list ") + list + " | cut -f1")))
            EXPECT_THAT(text, HasSubstr('`' + name + '`'));
    }
}

// Only what a clock or a meter decides may differ from the page.
Strings steady_lines(const std::string& text) {
    static const std::regex measured(
        R"([0-9.]+ (ms|s|MB)\b|±[0-9]+%|~?[0-9.]+x\b|after [0-9]+ lakes?)");
    Strings lines;
    std::istringstream stream(std::regex_replace(text, measured, "#"));
    for (std::string line; std::getline(stream, line);)
        lines.push_back(joined(split_words(line), " "));
    return lines;
}

// A line of three dots stands for any number of lines.
bool shows(std::span<const std::string> shown, std::span<const std::string> printed) {
    if (shown.empty()) return printed.empty();
    if (shown[0] == "...")
        return shows(shown.subspan(1), printed) ||
               (!printed.empty() && shows(shown, printed.subspan(1)));
    return !printed.empty() && shown[0] == printed[0] &&
           shows(shown.subspan(1), printed.subspan(1));
}

TEST(ShownOutput, DiffersInADigitButNotInATime) {
    EXPECT_FALSE(shows(steady_lines("7\n"), steady_lines("8\n")));
    EXPECT_FALSE(shows(steady_lines("...\na 2x4 lake\n"), steady_lines("b\na 2x5 lake\n")));
    EXPECT_TRUE(
        shows(steady_lines("...\n9 lakes in 15 ms\n"), steady_lines("b\n9 lakes in 1.2 s\n")));
}

// Each line that starts with "$ ", and the lines below it.
std::vector<std::pair<std::string, std::string>> transcripts(const fs::path& page) {
    std::vector<std::pair<std::string, std::string>> found;
    std::istringstream lines(read_file(page));
    bool below_command = false;
    for (std::string line; std::getline(lines, line);) {
        below_command = line.starts_with("$ ") || (below_command && !line.starts_with("```"));
        if (line.starts_with("$ ")) {
            found.emplace_back(line.substr(2), "");
        } else if (below_command) {
            found.back().second += line + '\n';
        }
    }
    return found;
}

using SlowManual = Shell;

TEST_F(SlowManual, EveryCommandPrintsWhatIsShown) {
    std::vector<fs::path> pages(fs::directory_iterator(SWANLAKE_ROOT "/docs"), {});
    std::erase_if(pages, [](const fs::path& page) { return page.extension() != ".md"; });
    pages.emplace_back(SWANLAKE_ROOT "/README.md");
    int commands = 0;
    for (const fs::path& page : pages) {
        output("rm -rf ./*; cp -r '" SWANLAKE_ROOT "/examples' '" SWANLAKE_ROOT "/corpus' .");
        for (const auto& [command, shown] : transcripts(page)) {
            const Result result = run("exec 2>&1; " + command);
            EXPECT_TRUE(shows(steady_lines(shown), steady_lines(result.out)))
                << page << ": " << command << '\n'
                << result.out;
            ++commands;
        }
    }
    EXPECT_GE(commands, 5);
}

}  // namespace
}  // namespace swanlake::test

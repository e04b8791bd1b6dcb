#pragma once

#include <cstdint>
#include <map>
#include <memory>

#include "cases/manifest.hpp"
#include "lake/read.hpp"

namespace swanlake {

// Which files are lakes and which are their answers, by their names alone. A name has a role if it
// holds a word such as "in", "output" or "출력"; the last such word decides. An answer belongs to
// the lake whose name is the same but for that word or, failing that, but for all such words.

enum class Likelihood : std::uint8_t {
    sure,      // NAME.in, or a numbered or labelled file with an answer
    labelled,  // as an input, but without an answer
    possible,  // it is a test only if it holds a lake and nothing else
};

struct Pairing {
    std::string input;
    Strings answers;
    Likelihood likelihood;
};

// The names are paths with '/'. None appears twice in the result.
[[nodiscard]] std::vector<Pairing> pair_names(const Strings& names);

// A file that may have been unpacked or generated, and what the user knows it as.
struct FoundFile {
    fs::path path;
    std::string shown;

    // Calls reader(source), whose errors name the file as the user knows it.
    auto read(const auto& reader) const {
        Source source(path);
        if (path != "-") source.rename(shown);
        return reader(source);
    }
};

struct TestFile {
    FoundFile input;
    std::string name;  // below the folder that was given
    std::vector<FoundFile> answers = {};
};

struct Listing {
    std::string path;
    bool is_one_file = false;
    std::vector<TestFile> tests = {};                 // in natural order
    Strings passed_over = {};                         // names below the folder
    std::vector<std::shared_ptr<Scratch>> made = {};  // holds what was unpacked or generated
    std::optional<Manifest> package = {};

    // A package's rules, but for what the flags have set.
    [[nodiscard]] Rules rules_under(Rules flags) const {
        if (package && flags.largest_side == side_limit)
            flags.largest_side = package->rules.largest_side;
        return {flags.largest_side, flags.allow_zero || (package && package->rules.allow_zero)};
    }
};

// The tests in a folder or a zip, at any depth. Any other file, or "-", stands for itself.
[[nodiscard]] Listing find_tests(const fs::path& path);

// The one way to a user's tests, so that every command sees the same ones.

enum class Defect : std::uint8_t {
    unreadable,
    too_large,
    answer_zero,
    no_answer,
    unreadable_answer,
    wrong_answer
};

inline constexpr std::array answer_defects{Defect::no_answer, Defect::unreadable_answer,
                                           Defect::wrong_answer};

struct LoadedTest {
    TestFile file;
    std::optional<Case> lake = {};               // with its true answer; nothing if unreadable
    std::optional<Day> stated = {};              // by its answer file
    std::map<Defect, std::string> defects = {};  // each with its message
    Strings notes = {};                          // the tolerant reader's

    [[nodiscard]] bool has(Defect defect) const { return defects.contains(defect); }
    [[nodiscard]] bool counts() const {
        return lake && !has(Defect::too_large) && !has(Defect::answer_zero);
    }
};

struct LoadedTests {
    Listing listing;
    std::vector<LoadedTest> tests;
    Rules rules;

    // The lakes that the rules admit.
    [[nodiscard]] std::vector<Case> cases() const;
};

// Reads the problem's format to the byte, and holds the lake to the rules' bound.
[[nodiscard]] Lake read_valid(Source& source, const Rules& rules);

[[nodiscard]] LoadedTests load_tests(Listing listing, const Rules& rules);

// Many files of one kind in one folder are named together.
[[nodiscard]] std::string left_out(const Strings& names);

// They tell the user what was passed over or assumed.
void note_left_out(const Listing& listing);
void note_left_out(const LoadedTests& loaded);

// With those notes. An unreadable lake is an Error, and so is a test with a `fatal` defect.
[[nodiscard]] LoadedTests given_tests(const std::string& path, const Rules& rules,
                                      std::vector<Defect> fatal = {});
[[nodiscard]] Lake given_lake(const std::string& file);
void hint_if_typing(const fs::path& file);

}  // namespace swanlake

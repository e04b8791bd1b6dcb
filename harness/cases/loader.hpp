#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "harness/cases/case.hpp"
#include "harness/cases/finder.hpp"
#include "harness/cases/rules.hpp"

// The one way to a user's tests, so that every command sees the same ones.
namespace swanlake {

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
    std::map<Defect, std::string> defects = {};  // each with the reader's words, if it has any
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

[[nodiscard]] LoadedTests load_tests(const fs::path& path, const Rules& rules);

}  // namespace swanlake

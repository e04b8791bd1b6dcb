#pragma once

#include "harness/base/text.hpp"
#include "harness/cases/finder.hpp"
#include "harness/judge/grade.hpp"
#include "harness/toolchain/build.hpp"

// Many programs on the same tests.
namespace swanlake {

// Where packages keep submissions that fail in no one way, or only some subtasks.
inline constexpr std::string_view rejected_folder = "rejected";
inline constexpr std::string_view partial_folder = "partially_accepted";

struct Roster {
    std::vector<ProgramSpec> specs;
    Strings passed_over;
};

// Puts each source file under a folder, at any depth, in the folder's place.
[[nodiscard]] Roster with_folders_opened(const std::vector<ProgramSpec>& given);

// How a program fared on the tests of a subtask.
struct GroupGrade : Subtask {
    std::size_t tests = 0;
    std::size_t passed = 0;
    std::optional<Verdict> verdict = {};  // nothing if some were not run, and none failed

    [[nodiscard]] int earned() const { return verdict == Verdict::AC ? points : 0; }
};

struct Entry {
    Build build;
    std::optional<Grade> grade = {};
    std::optional<Verdict> promised = {};  // by the name of its folder, as in a package
    bool promised_to_fail = false;         // likewise, with any verdict
    std::vector<GroupGrade> groups = {};   // if the tests are those of a scored package

    [[nodiscard]] int points() const;
    [[nodiscard]] int most_points() const;

    // Nothing if it could not be tried.
    [[nodiscard]] std::optional<Verdict> verdict() const;
    // Whether it gets the promised verdict, or AC where none is promised.
    [[nodiscard]] bool is_as_expected() const;
};

// One program at a time, so that a run alone is alone.
[[nodiscard]] std::vector<Entry> grade_all(const std::vector<Build>& builds,
                                           const std::vector<Case>& tests, int jobs, Until until,
                                           Progress progress = {});

void grade_groups(std::vector<Entry>& entries, const std::vector<Case>& tests,
                  const std::vector<ListedGroup>& groups);

}  // namespace swanlake

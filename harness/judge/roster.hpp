#pragma once

#include "harness/base/text.hpp"
#include "harness/judge/grade.hpp"
#include "harness/toolchain/build.hpp"

// Many programs on the same tests.
namespace swanlake {

struct Roster {
    std::vector<ProgramSpec> specs;
    Strings passed_over;
};

// Puts each source file under a folder, at any depth, in the folder's place.
[[nodiscard]] Roster with_folders_opened(const std::vector<ProgramSpec>& given);

struct Entry {
    Build build;
    std::optional<Grade> grade = {};
    std::optional<Verdict> promised = {};  // by the name of its folder, as in a package

    // Nothing if it could not be tried.
    [[nodiscard]] std::optional<Verdict> verdict() const;
    // Whether it gets the promised verdict, or AC where none is promised.
    [[nodiscard]] bool is_as_expected() const;
};

// One program at a time, so that a run alone is alone.
[[nodiscard]] std::vector<Entry> grade_all(const std::vector<Build>& builds,
                                           const std::vector<Case>& tests, int jobs, Until until,
                                           Progress progress = {});

}  // namespace swanlake

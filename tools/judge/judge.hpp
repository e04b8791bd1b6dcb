#pragma once

#include "base/text.hpp"
#include "cases/loader.hpp"
#include "cli/commands.hpp"
#include "harness/explain/explain.hpp"
#include "harness/toolchain/toolchain.hpp"
#include "harness/verdicts/verdicts.hpp"

namespace swanlake {

// Many programs on the same tests.

// Puts the programs of a folder or a zip in its place, and a spec with an obstacle for each entry
// that has none.
[[nodiscard]] std::vector<ProgramSpec> with_classes_opened(const std::vector<ProgramSpec>& given);

// How a program fared on the tests of a subtask.
struct GroupGrade : Subtask {
    std::size_t tests = 0;
    std::size_t passed = 0;
    std::optional<Verdict> verdict = {};  // nothing if some were not run, and none failed

    [[nodiscard]] int earned() const { return verdict == Verdict::AC ? points : 0; }
};

struct GradedProgram {
    Build build;
    std::optional<Grade> grade = {};
    std::optional<Verdict> promised = {};  // by the name of its folder, as in a package
    bool promised_to_fail = false;         // likewise, with any verdict
    std::vector<GroupGrade> groups = {};   // if the tests are those of a scored package
    bool is_repaired = false;              // and graded as that

    [[nodiscard]] const Limits& limits() const {
        return build.program ? build.program->limits : build.spec.limits;
    }
    [[nodiscard]] int points() const;
    [[nodiscard]] int most_points() const;

    // Nothing if it could not be tried.
    [[nodiscard]] std::optional<Verdict> verdict() const;
    // Whether it gets the promised verdict, or AC where none is promised.
    [[nodiscard]] bool is_as_expected() const;
};

struct GradingOptions {
    std::vector<Subtask> subtasks;
    std::map<std::string, Size> scored;  // all tests but the samples, even if they are left out
    int jobs = 1;
    Until until = Until::last_test;
    bool repairs = false;
};

// With what the name of its folder promises, and not yet graded.
[[nodiscard]] GradedProgram entry_for(const Build& built);

// `on_outcome` hears of each test at once.
void grade_entry(GradedProgram& entry, const std::vector<Case>& tests,
                 const GradingOptions& options,
                 const std::function<void(const Grade&)>& on_outcome);

// An error is left for the closing words, so that the sheet is still written.
void print_if_possible(const std::string& text);

// These print a row for each test, or for each program, as it comes. Programs take turns, so that a
// run alone is alone.
void grade_showing_tests(GradedProgram& entry, const std::vector<Case>& tests,
                         const GradingOptions& options);
void grade_showing_programs(std::vector<GradedProgram>& entries, const std::vector<Case>& tests,
                            const GradingOptions& options, bool is_shown);

// Prints what follows the rows.
[[nodiscard]] Status conclude(const std::vector<GradedProgram>& entries,
                              const std::vector<Case>& tests, bool single, bool json);

[[nodiscard]] std::string csv_of(const std::vector<GradedProgram>& entries,
                                 const std::vector<Case>& tests, bool with_limits);

// For each program a different plain file name, without an extension, from its path below the
// folder that they share.
[[nodiscard]] Strings page_names(const std::vector<ProgramSpec>& specs);

// Fails now, not after long work, if a page of `judge --feedback` could not be written.
void require_room_for_feedback(const fs::path& folder, const std::vector<ProgramSpec>& specs,
                               bool force);

// A page for each program that was tried and not accepted, with its lake and picture.
void write_feedback(const fs::path& folder, const std::vector<GradedProgram>& entries,
                    const std::vector<Case>& tests, const ExplainOptions& options, bool force);

}  // namespace swanlake

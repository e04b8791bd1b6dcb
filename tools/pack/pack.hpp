#pragma once

#include "cases/loader.hpp"
#include "harness/toolchain/toolchain.hpp"
#include "harness/verdicts/verdicts.hpp"
#include "tools/pack/destination.hpp"

namespace swanlake {

// What the manifest says of a lake that the setter gave, and not a search.
inline constexpr std::string_view setters_purpose = "added by the setter";

struct TestSelection {
    // The samples, then each group's new tests, and last the added ones, so that one more of those
    // renames no other.
    std::vector<Test> tests;
    std::vector<Case> spare = {};  // added, with a twin of ours that may not always be there
    Strings notes = {};
};

// The tests have their names, and not yet their text.
[[nodiscard]] TestSelection select_tests(const Contest& contest, const Format& format);

// Keeps the samples, the added tests, each subtask's largest, and one that stops each fault in the
// first subtask where it can show. The largest of the others fill the rest.
void thin_out(std::vector<Test>& tests, const Contest& contest, std::size_t most);

// Has the solvers confirm each answer, and writes the text.
void write_out(std::vector<Test>& tests);

// With only such letters as the judge takes, and perhaps none.
[[nodiscard]] std::string safe_stem(const fs::path& file, TestNames letters);

// The setter's own programs against the tests.

// Whether one of the tests that earn points stops it.
[[nodiscard]] bool is_stopped(const Program& program, const Problem& problem);

// A small lake within the rules on which it fails, by the search of `stress`.
[[nodiscard]] std::optional<Case> lake_that_stops(const Program& program, const Contest& contest);

// The setter's, built as the format's judge would. Throws if one would not work there.
[[nodiscard]] std::vector<Program> programs_as_shipped(const Contest& contest);

[[nodiscard]] Document unstopped(const OwnProgram& own);

// With the verdict that the tests give it. If that is not what the setter says, it objects.
[[nodiscard]] Submission graded_submission(const OwnProgram& own, const Program& program,
                                           const Problem& problem, Document& objections);

// Which time limits keep the accepted submissions apart from those that must be too slow.

inline constexpr double timing_margin = 2;

// A program's slowest run.
struct TimedRun {
    std::string program;
    std::string language;  // empty for an executable
    Allowance allowance;
    std::string test = {};
    double seconds = 0;
    bool was_cut_short = false;

    // The limit for C++ under which this program has so many seconds.
    [[nodiscard]] double limit_giving(double own_seconds, bool with_allowance) const {
        return with_allowance ? (own_seconds - allowance.plus) / allowance.times : own_seconds;
    }
    [[nodiscard]] double least_limit(bool with_allowance) const {
        return limit_giving(seconds * timing_margin, with_allowance);
    }
    [[nodiscard]] double greatest_limit(bool with_allowance) const {
        return limit_giving(seconds / timing_margin, with_allowance);
    }
};

// Each end comes with the run that sets it.
struct LimitRange {
    const TimedRun* accepted;
    const TimedRun* too_slow;
    double least;
    double most;

    [[nodiscard]] bool empty() const { return most < least; }
};

struct LimitEvidence {
    std::vector<TimedRun> accepted;  // the slowest in each language
    std::vector<TimedRun> too_slow;

    [[nodiscard]] LimitRange range(bool with_allowances) const;
};

// Runs one program at a time, so that none slows another. `own` has a program for each of the
// problem's own. Our slow submissions are timed even where they are too fast to be shipped.
[[nodiscard]] LimitEvidence time_submissions(const Problem& problem,
                                             const std::vector<Program>& own);

[[nodiscard]] Document report_of(const LimitEvidence& timing, const Contest& contest);
// Empty if a plain solution in Python is sure to pass.
[[nodiscard]] std::string python_warning(const Contest& contest);

struct PackOptions {
    std::string path;
    Overwriting overwriting;
    Contest contest;
    std::vector<Program> programs;  // one for each of the contest's
    bool timing = false;

    // Named without the folders above, so that a package does not depend on where it was built.
    void add_tests(const LoadedTests& loaded);
};

// The format, or an Error if it cannot take this contest.
const Format& format_for(const Contest& contest);

// Writes the package and tells of it. False if one of the setter's programs is not as accepted or
// as wrong as it is said to be; then nothing is written.
[[nodiscard]] bool pack(const PackOptions& options, const Destination& destination);

}  // namespace swanlake

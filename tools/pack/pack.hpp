#pragma once

#include "cases/loader.hpp"
#include "harness/verdicts/verdicts.hpp"
#include "tools/pack/destination.hpp"

namespace swanlake {

// What the manifest says of a lake that the setter gave, and not a search.
inline constexpr std::string_view setters_purpose = "added by the setter";

// The samples, then each group's new tests, and last the added ones, so that one more of those
// renames no other. They have their names, and not yet their text.
[[nodiscard]] std::vector<Test> select_tests(const Contest& contest, const Format& format,
                                             Strings& notes);

// With only such letters as the judge takes, and perhaps none.
[[nodiscard]] std::string safe_stem(const fs::path& file, TestNames letters);

// The setter's programs, as the format's judge would build them. Throws if one would not work
// there.
void build_as_shipped(Contest& contest);

// Selects the tests, with one more for each wrong program that gets through, and makes the setter's
// programs submissions. It prints each verdict as it comes. False if one is not as accepted or as
// wrong as it is said to be.
[[nodiscard]] bool try_own_programs(Problem& problem, const Format& format, Strings& notes);

// A program's slowest run.
struct TimedRun {
    std::string program;
    std::string language;  // empty for an executable
    std::string test = {};
    double seconds = 0;
    bool was_cut_short = false;
};

// For the time limits that keep the accepted submissions apart from those that must be too slow.
struct LimitEvidence {
    std::map<std::string, TimedRun> accepted;  // the slowest in each language
    std::vector<TimedRun> too_slow;
};

// Runs one program at a time, so that none slows another. Our slow submissions are timed even where
// they are too fast to be shipped.
[[nodiscard]] LimitEvidence time_submissions(const Problem& problem);
[[nodiscard]] Document report_of(const LimitEvidence& timing, const Contest& contest);

// Writes the package and tells of it, unless try_own_programs() objects.
[[nodiscard]] bool pack(const Contest& contest, const Destination& destination, bool timing);

}  // namespace swanlake

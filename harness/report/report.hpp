#pragma once

#include "harness/audit/audit.hpp"
#include "harness/crosscheck/crosscheck.hpp"
#include "harness/explain/feedback.hpp"
#include "harness/explain/pace.hpp"
#include "harness/fuzz/fuzz.hpp"
#include "harness/judge/roster.hpp"
#include "harness/pack/pack.hpp"
#include "harness/picture/terminal.hpp"
#include "harness/race/race.hpp"
#include "harness/search/search.hpp"
#include "harness/toolchain/build.hpp"

// All that swanlake says about a result. text() and json() are for standard output, and each of
// notes() is a line for standard error.
namespace swanlake::report {

// "solvers", "families", "faults" or "formats"
[[nodiscard]] std::string list(std::string_view name);

// The days themselves, or the name of the file that holds them.
[[nodiscard]] std::string text(const Scene& scene, const std::vector<Day>& days,
                               const std::string& file, const Screen& screen);

[[nodiscard]] std::string origin(const Case& lake);
[[nodiscard]] std::string text(const LoadedTest& test, Defect defect, const Rules& rules);
[[nodiscard]] std::string left_out(const Strings& names);
[[nodiscard]] Strings notes(const Listing& listing);
[[nodiscard]] Strings notes(const LoadedTests& loaded);

[[nodiscard]] std::string text(const Program& program);
// Why there is no program: in full, and in a line.
[[nodiscard]] std::string failure(const Build& built);
[[nodiscard]] std::string first_error(const Build& built);
// What to change for a judge; notes() puts the program's name before each.
[[nodiscard]] Strings advice(const Build& built);
[[nodiscard]] Strings notes(const Build& built);
[[nodiscard]] Strings notes_on_stack(const std::vector<Build>& builds);

// Why it is not AC, in a line.
[[nodiscard]] std::string detail(const Outcome& outcome);
// What a crashed run wrote to standard error.
[[nodiscard]] std::string last_words(const Outcome& outcome);
[[nodiscard]] std::string seen_once(const std::string& program, const std::string& lake);

[[nodiscard]] std::string text(const Grade& grade, const std::vector<Case>& tests,
                               const Screen& screen);
[[nodiscard]] std::string json(const Entry& entry, const std::vector<Case>& tests);
[[nodiscard]] std::string text(const std::vector<Entry>& entries, const std::vector<Case>& tests,
                               const Screen& screen);
[[nodiscard]] std::string json(const std::vector<Entry>& entries, const std::vector<Case>& tests);
[[nodiscard]] std::string csv(const std::vector<Entry>& entries, const std::vector<Case>& tests);
[[nodiscard]] Strings notes(const std::vector<Entry>& entries, const std::vector<Case>& tests);
[[nodiscard]] Strings notes(const Roster& roster);
// Empty unless the tests are those of a scored package.
[[nodiscard]] std::string points_by_group(const Entry& entry, const Screen& screen);

[[nodiscard]] std::string text(const Search& search, const Program& program, const Rules& rules,
                               const Screen& screen);
[[nodiscard]] std::string text(const Finding& finding, bool has_failed);
// What the findings leave unsaid, after so many seconds were allowed.
[[nodiscard]] std::string text(const Explanation& explanation, bool has_failed, double seconds);
[[nodiscard]] std::string json(const Search& search, const Program& program, const Rules& rules,
                               const Explanation& explanation);
[[nodiscard]] std::string text(const SlowButLinear& slow);
// A page to hand back. Its picture is NAME.png, and a lake too large to print is NAME.in.
[[nodiscard]] std::string markdown(const Feedback& feedback, const Entry& entry,
                                   const std::string& name, double seconds);
// What a search that found nothing has tried, and what it has not.
[[nodiscard]] std::string coverage(const Search& search, const SearchOptions& options);
[[nodiscard]] std::string first_sight(const Failure& failure);
[[nodiscard]] Strings notes(const Search& search, const Program& program);

[[nodiscard]] std::string text(const FuzzBuild& built);
[[nodiscard]] std::string failure(const FuzzBuild& built);
[[nodiscard]] std::string text(const Fuzzing& result, const FuzzBuild& built,
                               const FuzzOptions& options, const Screen& screen);
[[nodiscard]] std::string json(const Fuzzing& result, const FuzzBuild& built,
                               const FuzzOptions& options);
[[nodiscard]] Strings notes(const Fuzzing& result, const FuzzBuild& built);

[[nodiscard]] std::string text(const Audit& audit);
[[nodiscard]] std::string json(const Audit& audit);
[[nodiscard]] Strings notes(const Audit& audit);

[[nodiscard]] std::string text(const Crosscheck& check, const CrosscheckOptions& options);
[[nodiscard]] std::string json(const Crosscheck& check, const CrosscheckOptions& options);
[[nodiscard]] Strings notes(const Crosscheck& check);

[[nodiscard]] std::string text(const Race& race, bool markdown);
[[nodiscard]] std::string json(const Race& race);
[[nodiscard]] Strings notes(const Race& race);
// A dot for each time, on a log scale.
[[nodiscard]] std::string svg(const Race& race);

[[nodiscard]] std::string text(const Pack& pack, const PackOptions& options);
[[nodiscard]] Strings notes(const Pack& pack, const PackOptions& options);
[[nodiscard]] std::string text(const LimitEvidence& timing, const Contest& contest);
// Empty if a plain solution in Python is sure to pass.
[[nodiscard]] std::string python_warning(const Contest& contest);

}  // namespace swanlake::report

#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "base/files.hpp"
#include "base/growth.hpp"
#include "base/json.hpp"
#include "base/parallel.hpp"
#include "base/text.hpp"
#include "cases/case.hpp"
#include "harness/toolchain/toolchain.hpp"
#include "lake/lake.hpp"
#include "lake/verdict.hpp"
#include "solvers/wrong/fault.hpp"

namespace swanlake {

// One run of a whole process, in seconds.
struct Sample {
    double wall = 0;
    double cpu = 0;
    double asleep = 0;  // as far as the launcher's checks saw
    // The run of the yardstick just after it, if there was one.
    double yardstick_wall = 0;
    double yardstick_cpu = 0;

    // Without waits for a core, which add more to long runs than to short ones.
    [[nodiscard]] double own_time() const { return std::max(std::min(wall, cpu + asleep), 1e-6); }
};
using Samples = std::vector<Sample>;

// The lists in which `compare --json` stores them.
inline constexpr std::array<std::pair<const char*, double Sample::*>, 5> sample_keys{
    {{"samples", &Sample::wall},
     {"cpu_samples", &Sample::cpu},
     {"asleep_samples", &Sample::asleep},
     {"yardstick_samples", &Sample::yardstick_wall},
     {"yardstick_cpu_samples", &Sample::yardstick_cpu}}};

// One program on one lake. Times are wall-clock, and only for AC.
struct Timing {
    Verdict verdict = Verdict::AC;
    double median = 0;
    double least = 0;
    double most = 0;
    double memory_mb = 0;
    double ratio = 0;           // to the lake's fastest
    bool within_noise = false;  // its range of times overlaps that of the fastest, which it is not
    bool hung_once = false;
    bool dropped_out = false;  // not run, for the verdict that it got on a smaller lake
    Samples samples = {};
};

struct RacedLake {
    std::string name;
    Size size = {};
    std::string checksum = {};  // the CRC-32 of its text
    Day answer = 0;
};

// Up to twelve lakes, smallest first. Each has sides √2 times those of the one before.
[[nodiscard]] std::vector<Case> growing_lakes(const std::string& family, int largest_side);

// So small that a run on it is all start-up.
[[nodiscard]] Case least_lake(const std::string& family);

struct Measured {
    int cells;
    Samples samples;
};

// From the lakes that a program passed, smallest first.
[[nodiscard]] Growth fit_growth(const std::vector<Measured>& sizes);

// Whether a program's time has changed between two races. docs/compare.md has the method.

struct Estimate {
    double ratio = 1;   // after over before, with the machine's drift taken out
    double runs = 0;    // on the side that has fewer
    double leeway = 0;  // beyond the usual margin, however many runs there are
};

// Neither may be empty.
[[nodiscard]] Estimate estimate_shift(const Samples& before, const Samples& after);

// Of one program, over at least one lake.
[[nodiscard]] Estimate mean_of(std::span<const Estimate> lakes);

enum class Trend : std::uint8_t { same, faster, slower };

struct Change {
    double ratio = 1;  // after over before
    double noise = 1;  // a ratio up to this, or down to its inverse, is no change
    Trend trend = Trend::same;
};

// The more estimates are judged together, the further one may stray by chance.
[[nodiscard]] Change judge_change(const Estimate& estimate, std::size_t judged_together);

// An earlier race, from the output of `compare --json` of any release.
struct Baseline {
    struct Result {
        std::string program;
        RacedLake lake;  // the first releases stored only its name
        Verdict verdict;
        Samples samples;  // for AC; from the first releases, the least, median and most time

        [[nodiscard]] bool is_of(const std::string& other) const;
        // A lake is known by its cells, whatever its name.
        [[nodiscard]] bool is_on(const RacedLake& other) const;
    };

    std::string path;
    std::string machine;  // empty if it does not say
    std::vector<Result> results;

    // Null if there is no such result.
    [[nodiscard]] const Result* find(const std::string& program, const RacedLake& lake) const;
};

[[nodiscard]] Baseline read_baseline(const fs::path& path);

struct Race;

// A race, held against a baseline.
struct Comparison {
    struct Entry {
        std::size_t program;
        std::optional<std::size_t> lake;  // none for the mean of all that it passed in both
        Verdict before = Verdict::AC;
        Verdict after = Verdict::AC;
        std::optional<Change> change = {};  // if it passed in both
        bool is_regression = false;
    };

    std::vector<Entry> entries;

    [[nodiscard]] std::ptrdiff_t regressions() const {
        return std::ranges::count_if(entries, &Entry::is_regression);
    }
};

// Fails before the race is run, if there would be nothing to compare.
void require_overlap(const Baseline& baseline, const Race& race);

// It notes what could not be compared, or only roughly.
[[nodiscard]] Comparison compare_with(const Baseline& baseline, const Race& race);

// One program on all lakes.
struct ProgramSummary {
    std::size_t raced = 0;
    std::size_t passed = 0;
    double mean_ratio = 0;  // geometric, over the lakes passed
    std::size_t worst_lake = 0;
    double memory_mb = 0;
    double time_limit = 0;  // with its language's allowance
    Growth growth = {};     // in a race over sizes
};

struct Race {
    std::vector<std::string> programs;
    std::vector<RacedLake> lakes;
    std::vector<std::vector<Timing>> timings;  // by lake, then program
    std::vector<ProgramSummary> summaries;
    int runs = 0;
    // Other than the TLE that a solver which rescans daily is known for, or dropping out.
    bool has_failure = false;
    std::string machine;  // the CPU, its cores, the system, and the compiler that built swanlake
    std::string date;     // ISO 8601, in UTC

    struct Scale {
        std::string family;
        RacedLake least_lake;
        std::vector<Timing> on_least_lake;  // by program
    };
    std::optional<Scale> scale;
    std::optional<Comparison> comparison;
};

struct RaceOptions {
    std::vector<Program> programs;
    std::vector<SolverOrFault> built_in;
    std::vector<Case> lakes;           // if none, one of each family at full size
    std::optional<std::string> scale;  // a family to race over sizes, in place of `lakes`
    int largest_side = judge_side_limit;
    Limits limits;
    int runs = 5;
    bool with_yardstick = false;  // for a race that will be a baseline, or has one
    std::optional<Baseline> baseline;
};

// One process at a time. Each lake gets a warm-up, then rounds in which the programs take turns.
[[nodiscard]] Race race(RaceOptions options);

// Fills in `ratio` and `within_noise`.
void rank(std::vector<Timing>& on_one_lake);

// A dot for each time, on a log scale.
[[nodiscard]] std::string plot_of(const Race& race);

[[nodiscard]] Document report_of_changes(const Race& race);
[[nodiscard]] Json json_of_changes(const Race& race);

}  // namespace swanlake

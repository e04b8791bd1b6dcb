#pragma once

#include <nlohmann/json_fwd.hpp>
#include <optional>
#include <set>
#include <string>

#include "harness/search/schedule.hpp"
#include "harness/verdicts/verdicts.hpp"

namespace swanlake {

// With none of the first three, a search takes `usual_seconds` and then ends the built-in tests.
struct SearchOptions {
    std::optional<double> seconds;
    std::optional<std::uint64_t> count;
    std::optional<int> exhaustive_cells;
    std::uint64_t seed = 1;
    Shard shard;
    Rules rules;
    std::optional<Case> from;  // a lake to shrink, in place of a search
    std::vector<Case> saved;   // by earlier runs; they are tried first
    std::string folder = "counterexamples";
    bool notes_progress = false;  // so that the user hears of a failure at once

    static constexpr double usual_seconds = 10;
    [[nodiscard]] bool is_usual() const { return !seconds && !count && !exhaustive_cells; }
};

struct Failure {
    Case found;  // with its answer
    Outcome outcome;

    // A lake of so few cells takes no method long, so a run that goes on is in an endless loop.
    static constexpr int few_cells = 20;

    [[nodiscard]] bool is_slow() const {
        return is_over_a_limit(outcome.verdict) && found.lake.size().cells() > few_cells;
    }
};

// The smallest lake found with the suspect's verdict, confirmed by a run alone under the full
// limits. Nothing if the suspect itself passes such a run. A TLE or MLE on a lake that is not tiny
// is left whole: shrinking would only find the limit's noisy edge.
[[nodiscard]] std::optional<Failure> shrink_failure(const Judge& judge, const Failure& suspect,
                                                    const Rules& rules);

struct Counterexample : Failure {
    Case first;  // the lake that failed, before it was shrunk
    fs::path file = {};
};

struct SearchResult {
    std::uint64_t lakes = 0;
    std::uint64_t full_size_lakes = 0;
    std::uint64_t warm_lakes = 0;
    std::size_t built_in_tests = 0;
    std::size_t all_built_in_tests = 0;
    std::set<int> widths, heights, answers;  // that were swept
    std::size_t saved_lakes = 0;             // that were tried again
    double seconds = 0;
    std::optional<Counterexample> failure;
    std::optional<Counterexample> also_slow;  // what was found first, if it was only over a limit
    std::string unsaved;                      // why there is no file
    std::vector<Case> hung_once;              // lakes whose TLE did not repeat
    std::optional<Failure> not_counted;       // on a lake that the rules exclude

    [[nodiscard]] Verdict verdict() const {
        return failure ? failure->outcome.verdict : Verdict::AC;
    }
};

// Sets each `file`, or else `unsaved`.
void save_failures(const std::string& folder, SearchResult& result);

// Searches for a failure, shrinks it and saves it. A program that is too slow may be wrong as well,
// which is worth more, so the search then goes on for its time.
[[nodiscard]] SearchResult search(const Judge& judge, const SearchOptions& options);

// What `stress` and `fuzz` each say in their own way about a failure.
struct Wording {
    std::string detail;
    Document evidence;
    std::string replay;
};
void print_counterexample(const SearchResult& search, const Wording& wording);
[[nodiscard]] nlohmann::ordered_json counterexample_json(const Counterexample& failure,
                                                         const Wording& wording);

// The end of a command that runs a program again as it ran now.
[[nodiscard]] std::string replay_flags(const ProgramSpec& spec, const Rules& rules,
                                       bool is_repaired = false);

// Of the hangs and failures that do not count.
void note_doubts(const SearchResult& search, const Program& program);

}  // namespace swanlake

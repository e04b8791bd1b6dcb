#pragma once

#include <array>
#include <map>
#include <mutex>
#include <nlohmann/json_fwd.hpp>
#include <optional>
#include <set>
#include <string>

#include "harness/search/schedule.hpp"
#include "harness/verdicts/verdicts.hpp"
#include "lake/enumeration.hpp"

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
    bool notes_slow_shrinks = false;  // so that the user hears of the failure at once

    static constexpr double usual_seconds = 10;
    [[nodiscard]] bool is_usual() const { return !seconds && !count && !exhaustive_cells; }
};

struct Failure {
    Case found;  // with its answer
    Outcome outcome;
};

// What a search has run.
struct Coverage {
    std::uint64_t lakes = 0;
    std::uint64_t full_size_lakes = 0;
    std::uint64_t warm_lakes = 0;
    std::size_t built_in_tests = 0;
    std::size_t all_built_in_tests = 0;
    std::set<int> widths, heights, answers;  // that were swept
};

// Goes through the Schedule, giving each stage a share of the time, so that a slow language still
// gets some of each. No run starts after a given time is up.
class LakeSearch {
public:
    LakeSearch(const Judge& judge, const SearchOptions& options);

    // The next lake that fails; nothing when the time or the lakes are used up.
    [[nodiscard]] std::optional<Failure> next();

    [[nodiscard]] const Coverage& coverage() const { return coverage_; }
    [[nodiscard]] const std::optional<Failure>& failure_at_zero() const { return failure_at_zero_; }
    [[nodiscard]] const std::vector<Case>& hung_when_warm() const { return hung_when_warm_; }

private:
    struct Track {
        std::uint64_t place = 0;  // in this shard, of the stage's next lake
        bool is_done = false;
        double spent = 0;
        double last_cost = 0;
    };

    struct Turn {
        std::uint64_t number;  // in the order in which they were handed out
        std::uint64_t k;
        Stage stage;
        double charged;
    };

    void find_next_lake(Stage stage);
    [[nodiscard]] std::optional<Turn> take_turn();
    void record(const Turn& turn, const Failure& run, double seconds);

    const Judge& judge_;
    SearchOptions options_;

    Schedule schedule_;
    std::optional<Enumeration> enumeration_;
    std::optional<std::uint64_t> share_;  // of the lakes, if they are counted
    Stopwatch watch_;

    std::mutex mutex_;  // for all below
    std::array<Track, stage_count> tracks_{};
    std::uint64_t turns_ = 0;
    Coverage coverage_;
    std::map<std::uint64_t, Failure> failures_;  // by turn
    std::optional<Failure> failure_at_zero_;
    std::vector<Case> hung_when_warm_;
};

// The smallest lake found with the suspect's verdict, confirmed by a run alone under the full
// limits. Nothing if the suspect itself passes such a run. A TLE or MLE on a lake that is not tiny
// is left whole: shrinking would only find the limit's noisy edge.
[[nodiscard]] std::optional<Failure> shrink_failure(const Judge& judge, const Failure& suspect,
                                                    const Rules& rules);

struct SearchResult : Coverage {
    std::size_t saved_lakes = 0;  // that were tried again
    double seconds = 0;
    std::optional<Failure> failure;
    std::optional<Case> first;  // the lake that failed, before it was shrunk
    fs::path file;
    std::string unsaved;                 // why there is no file
    std::vector<Case> hung_once;         // lakes whose TLE did not repeat
    std::optional<Failure> not_counted;  // on a lake that the rules exclude
};

// Sets `file`, or else `unsaved`.
void save_failure(const std::string& folder, SearchResult& result);

// Searches for a failure, shrinks it and saves it.
[[nodiscard]] SearchResult search(const Judge& judge, const SearchOptions& options);

// What `stress` and `fuzz` each say in their own way about a failure.
struct Wording {
    std::string detail;
    Document evidence;
    std::string replay;
};
void print_counterexample(const SearchResult& search, const Wording& wording);
// Null if nothing failed.
[[nodiscard]] nlohmann::ordered_json counterexample_json(const SearchResult& search,
                                                         const Wording& wording);

// Of the hangs and failures that do not count.
void note_doubts(const SearchResult& search, const Program& program);

}  // namespace swanlake

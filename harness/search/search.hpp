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
    bool notes_progress = false;  // so that the user hears of a failure at once

    static constexpr double usual_seconds = 10;
    [[nodiscard]] bool is_usual() const { return !seconds && !count && !exhaustive_cells; }
};

struct Failure {
    Case found;  // with its answer
    Outcome outcome;

    // A lake of so few cells takes no method long, so a run that goes on is in an endless loop.
    static constexpr int few_cells = 20;

    [[nodiscard]] bool is_over_a_limit() const {
        return outcome.verdict == Verdict::TLE || outcome.verdict == Verdict::MLE;
    }
    [[nodiscard]] bool is_slow() const {
        return is_over_a_limit() && found.lake.size().cells() > few_cells;
    }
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

// Goes through the Schedule. The next lake is always from the stage that is furthest behind its
// share: of the time, so that a slow language still gets some of each, or of the lakes if they are
// counted, so that the run repeats. No run starts after a given time is up.
class LakeSearch {
public:
    LakeSearch(const Judge& judge, const SearchOptions& options);

    // The next lake that fails; nothing when the time or the lakes are used up.
    [[nodiscard]] std::optional<Failure> next();

    // Leaves out the lakes that would probably be too slow as well.
    void avoid_any_like(const Case& slow) { slow_.push_back(slow); }

    [[nodiscard]] const Coverage& coverage() const { return coverage_; }
    [[nodiscard]] const std::optional<Failure>& failure_at_zero() const { return failure_at_zero_; }
    [[nodiscard]] const std::vector<Case>& hung_when_warm() const { return hung_when_warm_; }

private:
    struct Track {
        std::uint64_t taken = 0;
        double spent = 0;
        double last_cost = 0.001;
    };

    struct Turn {
        std::uint64_t number;  // in the order in which they were handed out
        Stage stage;
        std::uint64_t nth;
        double charged;
    };

    [[nodiscard]] Track& track(Stage stage) { return tracks_.at(static_cast<std::size_t>(stage)); }
    // The shards of a counted search go through the same turns. Others share out each stage.
    [[nodiscard]] bool deals_turns() const { return share_ && !enumeration_; }
    [[nodiscard]] std::optional<Turn> take_turn();
    void record(const Turn& turn, const Failure& run, double seconds);

    const Judge& judge_;
    SearchOptions options_;
    Schedule schedule_;
    std::optional<Enumeration> enumeration_;
    std::optional<std::uint64_t> share_;  // of the turns, if they are counted
    std::vector<Case> slow_;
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

struct Counterexample : Failure {
    Case first;  // the lake that failed, before it was shrunk
    fs::path file = {};
};

struct SearchResult : Coverage {
    std::size_t saved_lakes = 0;  // that were tried again
    double seconds = 0;
    std::optional<Counterexample> failure;
    std::optional<Counterexample> also_slow;  // what was found first, if it was only over a limit
    std::string unsaved;                      // why there is no file
    std::vector<Case> hung_once;              // lakes whose TLE did not repeat
    std::optional<Failure> not_counted;       // on a lake that the rules exclude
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

// Of the hangs and failures that do not count.
void note_doubts(const SearchResult& search, const Program& program);

}  // namespace swanlake

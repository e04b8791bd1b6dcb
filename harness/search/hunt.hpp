#pragma once

#include <array>
#include <map>
#include <mutex>
#include <optional>
#include <set>

#include "harness/base/parallel.hpp"
#include "harness/judge/examiner.hpp"
#include "harness/search/schedule.hpp"
#include "lake/enumeration.hpp"

namespace swanlake {

// With none of the first three, a hunt takes `usual_seconds` and then ends the built-in tests.
struct HuntOptions {
    std::optional<double> seconds;
    std::optional<std::uint64_t> count;
    std::optional<int> exhaustive_cells;
    std::uint64_t seed = 1;
    Shard shard;
    Rules rules;

    static constexpr double usual_seconds = 10;
    [[nodiscard]] bool is_usual() const { return !seconds && !count && !exhaustive_cells; }
};

struct Failure {
    Case found;  // with its answer
    Outcome outcome;
};

// What a hunt has run.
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
class Hunt {
public:
    Hunt(const Examiner& examiner, const HuntOptions& options, Progress progress);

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

    const Examiner& examiner_;
    HuntOptions options_;
    Progress progress_;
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

}  // namespace swanlake

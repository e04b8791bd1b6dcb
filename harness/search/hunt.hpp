#pragma once

#include <array>
#include <atomic>
#include <optional>

#include "harness/base/parallel.hpp"
#include "harness/judge/examiner.hpp"
#include "harness/search/schedule.hpp"

namespace swanlake {

struct HuntOptions {
    double seconds = 10;
    std::optional<std::uint64_t> count;  // in place of `seconds`
    std::uint64_t seed = 1;
    Shard shard;
    Rules rules;
};

struct Failure {
    Case found;  // with its answer
    Outcome outcome;
};

// Goes through the Schedule in rounds: many tiny lakes, some medium ones, then full size. Each
// stage has a share of the time, so that a slow language still gets to the end. No run starts after
// the time is up.
class Hunt {
public:
    Hunt(const Examiner& examiner, const HuntOptions& options, Progress progress)
        : examiner_(examiner),
          options_(options),
          progress_(progress),
          schedule_(options.seed, options.rules) {}

    // The next lake that fails; nothing when the time or the count is used up.
    [[nodiscard]] std::optional<Failure> next();

    [[nodiscard]] std::uint64_t lakes() const { return lakes_; }
    [[nodiscard]] std::uint64_t full_size_lakes() const { return full_size_lakes_; }
    [[nodiscard]] const std::optional<Failure>& failure_at_zero() const { return failure_at_zero_; }

private:
    [[nodiscard]] std::vector<std::uint64_t> upcoming(Stage stage, std::uint64_t most) const;
    [[nodiscard]] std::optional<Failure> try_stage(Stage stage);
    [[nodiscard]] bool is_over() const;

    const Examiner& examiner_;
    HuntOptions options_;
    Progress progress_;
    Schedule schedule_;
    Stopwatch watch_;
    std::array<std::uint64_t, 3> cursors_{};  // for each stage, the next place in this shard
    int turn_ = 0;                            // stages tried so far
    std::atomic<std::uint64_t> lakes_ = 0;
    std::atomic<std::uint64_t> full_size_lakes_ = 0;
    std::optional<Failure> failure_at_zero_;
};

}  // namespace swanlake

#pragma once

#include "harness/base/parallel.hpp"
#include "harness/pack/problem.hpp"
#include "harness/toolchain/build.hpp"

// Which time limits keep the accepted submissions apart from those that must be too slow.
namespace swanlake {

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
    std::vector<Build> not_built;

    [[nodiscard]] LimitRange range(bool with_allowances) const;
};

// Runs one program at a time, so that none slows another. `own` has a program for each of the
// problem's own. Our slow submissions are timed even where they are too fast to be shipped.
[[nodiscard]] LimitEvidence time_submissions(const Problem& problem,
                                             const std::vector<Program>& own, Progress progress);

}  // namespace swanlake

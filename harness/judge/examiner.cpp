#include "harness/judge/examiner.hpp"

#include <algorithm>

#include "lake/write.hpp"

namespace swanlake {

Outcome Examiner::run_for(double seconds, const Lake& lake, Day expected, int worker) const {
    seconds = std::min(seconds, program_.limits.seconds);
    Outcome outcome =
        judge_execution(program_.run(runners_[worker], to_text(lake), seconds), expected);
    const bool finished = outcome.verdict == Verdict::AC || outcome.verdict == Verdict::WA;
    const double needed = std::max(outcome.cpu_seconds, outcome.asleep_seconds / 3);
    if (finished && lake.size().cells() <= tiny_cells && needed > slowest_tiny_)
        slowest_tiny_ = needed;
    return outcome;
}

Outcome Examiner::run(const Lake& lake, Day expected, int worker) const {
    return run_for(program_.limits.seconds, lake, expected, worker);
}

Outcome Examiner::glance(const Lake& lake, Day expected, int worker) const {
    if (lake.size().cells() > tiny_cells) return run(lake, expected, worker);
    const double slowest = slowest_tiny_;
    const double seconds = slowest > 0 ? 3 * slowest + 0.015 : program_.limits.seconds / 20;
    return run_for(seconds, lake, expected, worker);
}

}  // namespace swanlake

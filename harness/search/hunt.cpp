#include "harness/search/hunt.hpp"

#include <algorithm>
#include <limits>
#include <mutex>

namespace swanlake {
namespace {

struct Ration {
    std::uint64_t lakes;
    double share_of_time;
};

constexpr int stage_count = 3;
constexpr std::array<Ration, stage_count> rations{{{2000, 0.25}, {100, 0.1}, {2, 1}}};

}  // namespace

// Places in this shard. A shard may hold none of a stage, so the look ahead is bounded.
std::vector<std::uint64_t> Hunt::upcoming(Stage stage, std::uint64_t most) const {
    const std::uint64_t cursor = cursors_.at(static_cast<std::size_t>(stage));
    const std::uint64_t share =
        options_.shard.share_of(options_.count.value_or(std::numeric_limits<std::uint64_t>::max()));
    std::vector<std::uint64_t> places;
    for (std::uint64_t place = cursor;
         place < std::min(share, cursor + 100'000) && places.size() < most; ++place) {
        if (Schedule::stage_of(options_.shard.lake(place)) == stage) places.push_back(place);
    }
    return places;
}

bool Hunt::is_over() const {
    if (!options_.count) return turn_ > 0 && watch_.seconds() >= options_.seconds;
    return std::ranges::all_of(std::array{Stage::tiny, Stage::medium, Stage::full_size},
                               [&](Stage stage) { return upcoming(stage, 1).empty(); });
}

std::optional<Failure> Hunt::try_stage(Stage stage) {
    const Ration ration = rations.at(static_cast<std::size_t>(stage));
    const bool first_at_full_size = stage == Stage::full_size && turn_ < stage_count;
    const std::vector<std::uint64_t> places =
        upcoming(stage, first_at_full_size ? Schedule::built_in_count() : ration.lakes);
    const double deadline =
        std::min(options_.seconds, watch_.seconds() + ration.share_of_time * options_.seconds);
    std::mutex mutex;
    std::optional<Failure> first;
    std::size_t resume = 0;
    in_parallel(places.size(), examiner_.jobs(), [&](std::uint64_t i, int worker) {
        Case next = schedule_.lake(options_.shard.lake(places[i]));
        Outcome outcome = examiner_.run(next.lake, next.answer.value(), worker);
        ++lakes_;
        if (next.lake.size() == Size{judge_side_limit, judge_side_limit}) ++full_size_lakes_;
        options_.count ? progress_(lakes_ * options_.shard.count, *options_.count)
                       : progress_(watch_.seconds(), options_.seconds);
        const std::scoped_lock lock(mutex);
        if (outcome.verdict != Verdict::AC && !options_.rules.admits_answer(*next.answer)) {
            if (!failure_at_zero_) failure_at_zero_ = {std::move(next), std::move(outcome)};
        } else if (outcome.verdict != Verdict::AC && (!first || i < resume)) {
            first = {std::move(next), std::move(outcome)};
            resume = i + 1;
        }
        if (!first) resume = std::max<std::size_t>(resume, i + 1);
        return !first && (options_.count || watch_.seconds() < deadline);
    });
    if (resume > 0) cursors_.at(static_cast<std::size_t>(stage)) = places[resume - 1] + 1;
    return first;
}

std::optional<Failure> Hunt::next() {
    for (; !is_over(); ++turn_) {
        if (auto failure = try_stage(static_cast<Stage>(turn_ % stage_count))) return failure;
    }
    return std::nullopt;
}

}  // namespace swanlake

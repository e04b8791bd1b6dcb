#include <algorithm>

#include "harness/search/search.hpp"

namespace swanlake {
namespace {

struct TimeShare {
    double share_of_time;
    double
        usual_cost;  // of a lake. A counted search goes by it and not by the clock, so it repeats.
};

// By Stage.
constexpr std::array<TimeShare, stage_count> time_shares{
    {{0.15, 0.0005}, {0.45, 0.001}, {0.15, 0.005}, {0.1, 0.1}, {0.15, 0.03}}};

// Most mistakes show on the first tiny lakes, and need no shrinking there.
constexpr std::uint64_t opening_turns = 150;

// Some take thousands of them, so tiny lakes get most of the time until there have been so many.
constexpr std::uint64_t favoured_lakes = 3000;

}  // namespace

LakeSearch::LakeSearch(const Judge& judge, const SearchOptions& options)
    : judge_(judge),
      options_(options),

      schedule_(options.seed, options.rules, judge.program().spec.source.value_or(""),
                judge.jobs()) {
    constexpr std::uint64_t most_lakes_a_shard = 1'000'000'000;  // a week on one core
    if (const std::optional<int> cells = options.exhaustive_cells) {
        if (*cells > Enumeration::most_cells ||
            Enumeration(*cells).count() / options.shard.count > most_lakes_a_shard)
            throw Error(
                formatted("--exhaustive {} is over 10^9 runs, which could never finish. Choose "
                          "fewer cells, or divide them with --shard",
                          *cells));
        options_.count = enumeration_.emplace(*cells).count();
    }
    if (options_.count) {
        options.shard.require_some_of(*options_.count);
        share_ = options.shard.share_of(*options_.count);
    }
    for (int stage = 0; stage < stage_count; ++stage) find_next_lake(static_cast<Stage>(stage));
    if (!enumeration_) coverage_.all_built_in_tests = schedule_.built_in_tests();
    judge.warm_up();
    watch_ = {};
}

// A shard may hold none of a stage, so the look ahead is bounded.
void LakeSearch::find_next_lake(Stage stage) {
    Track& track = tracks_.at(static_cast<std::size_t>(stage));
    const std::uint64_t end = std::min(share_.value_or(UINT64_MAX), track.place + 100'000);
    const auto stage_at = [&](std::uint64_t place) {
        return enumeration_ ? Stage::tiny : schedule_.place_of(options_.shard.lake(place)).stage;
    };
    while (track.place < end && stage_at(track.place) != stage) ++track.place;
    track.is_done = track.place >= end;
}

std::optional<LakeSearch::Turn> LakeSearch::take_turn() {
    const std::scoped_lock lock(mutex_);
    // The built-in tests of a usual search come on top of its time.
    const double on_top = options_.is_usual() ? tracks_.back().spent / judge_.jobs() : 0;
    const double elapsed = share_ ? 0
                                  : (watch_.seconds() - on_top) /
                                        options_.seconds.value_or(SearchOptions::usual_seconds);
    share_ ? progress(turns_, *share_) : progress(elapsed, 1);
    const auto lag = [&](Stage stage) -> std::optional<double> {
        const auto index = static_cast<std::size_t>(stage);
        const bool has_time =
            elapsed < 1 || turns_ == 0 || (stage == Stage::built_in && options_.is_usual());
        if (tracks_.at(index).is_done || !has_time) return std::nullopt;
        if (stage == Stage::tiny && turns_ < opening_turns && elapsed < 0.25) return 1;
        // The other large lakes wait for the built-in tests, which are stronger.
        if (stage == Stage::large && !tracks_.back().is_done) return std::nullopt;
        return -tracks_.at(index).spent / time_shares.at(index).share_of_time;
    };
    const Stage stage = std::ranges::max(
        {Stage::tiny, Stage::sweep, Stage::medium, Stage::large, Stage::built_in}, {}, lag);
    if (!lag(stage) || !failures_.empty()) return std::nullopt;
    Track& track = tracks_.at(static_cast<std::size_t>(stage));
    // Charged now, so that the other workers do not all take a large lake meanwhile.
    const Turn turn{
        turns_++, options_.shard.lake(track.place++), stage,
        std::max(track.last_cost, time_shares.at(static_cast<std::size_t>(stage)).usual_cost)};
    track.spent += turn.charged;
    find_next_lake(stage);
    return turn;
}

void LakeSearch::record(const Turn& turn, const Failure& run, double seconds) {
    const std::scoped_lock lock(mutex_);
    const auto& [lake, outcome] = run;
    const bool counts = options_.rules.admits_answer(outcome.expected);
    if (Track& track = tracks_.at(static_cast<std::size_t>(turn.stage)); !share_) {
        const bool is_favoured = turn.stage == Stage::tiny && coverage_.lakes < favoured_lakes;
        track.last_cost = is_favoured ? seconds / 6 : seconds;
        track.spent += track.last_cost - turn.charged;
    }
    ++coverage_.lakes;
    coverage_.full_size_lakes +=
        lake.lake.size() == Size{options_.rules.bound(), options_.rules.bound()} ? 1 : 0;
    coverage_.warm_lakes += outcome.is_warm ? 1 : 0;
    coverage_.built_in_tests += turn.stage == Stage::built_in && counts ? 1 : 0;
    if (turn.stage == Stage::sweep) {
        const auto [of, value] = schedule_.sweep(schedule_.place_of(turn.k).nth);
        if (of == Sweep::width) coverage_.widths.insert(value);
        if (of == Sweep::height) coverage_.heights.insert(value);
        if (of == Sweep::answer) coverage_.answers.insert(value);
    }
    if (outcome.hung_when_warm) hung_when_warm_.push_back(lake);
    if (outcome.verdict != Verdict::AC && counts) failures_.emplace(turn.number, run);
    if (outcome.verdict != Verdict::AC && !counts && !failure_at_zero_) failure_at_zero_ = run;
}

std::optional<Failure> LakeSearch::next() {
    in_parallel(UINT64_MAX, judge_.jobs(), [&](std::uint64_t, int worker) {
        const std::optional<Turn> turn = take_turn();
        if (!turn) return false;
        const Stopwatch watch;
        Case lake = enumeration_ ? Case{"a lake of the exhaustive search", (*enumeration_)[turn->k]}
                                 : schedule_.lake(turn->k);
        if (!lake.answer) lake.answer = answer_of(lake.lake);
        if (!options_.rules.admits(lake.lake.size())) return true;
        if (enumeration_ && !options_.rules.admits_answer(*lake.answer)) return true;
        Outcome outcome = turn->stage == Stage::built_in
                              ? judge_.run(lake.lake, *lake.answer, worker)
                              : judge_.run_warm_first(lake.lake, *lake.answer, worker);
        record(*turn, {std::move(lake), std::move(outcome)}, watch.seconds());
        return true;
    });
    if (failures_.empty()) return std::nullopt;
    return std::move(failures_.extract(failures_.begin()).mapped());
}

}  // namespace swanlake

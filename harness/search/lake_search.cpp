#include <algorithm>

#include "harness/search/search.hpp"

namespace swanlake {
namespace {

// By Stage.
constexpr std::array<double, stage_count> shares_of_time{0.15, 0.45, 0.2, 0.2, 0.15};
constexpr std::array<double, stage_count> shares_of_lakes{0.5, 0.28, 0.07, 0.001, 0.15};

// Most mistakes show on the first tiny lakes, and need no shrinking there.
constexpr std::uint64_t opening_turns = 300;

bool is_about_as_hard(const Case& lake, const Case& slow) {
    return 2 * lake.lake.size().cells() > slow.lake.size().cells() &&
           2 * *lake.answer > *slow.answer;
}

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
        share_ = enumeration_ ? options.shard.share_of(*options_.count) : *options_.count;
    }
    if (!enumeration_) coverage_.all_built_in_tests = schedule_.built_in().counting();
    judge.warm_up();
    watch_ = {};
}

std::optional<LakeSearch::Turn> LakeSearch::take_turn() {
    const std::scoped_lock lock(mutex_);
    // The built-in tests of a usual search come on top of its time.
    const double on_top = options_.is_usual() ? track(Stage::built_in).spent / judge_.jobs() : 0;
    const double done = share_ ? static_cast<double>(turns_) / static_cast<double>(*share_)
                               : (watch_.seconds() - on_top) /
                                     options_.seconds.value_or(SearchOptions::usual_seconds);
    progress(done, 1);
    const auto next_in = [&](Stage stage) {
        return deals_turns() ? track(stage).taken : options_.shard.lake(track(stage).taken);
    };
    const bool has_tests =
        !enumeration_ && next_in(Stage::built_in) < schedule_.built_in().places();
    const bool is_opening = enumeration_ || (!share_ && turns_ < opening_turns && done < 0.25);
    const auto lag = [&](Stage stage) -> std::optional<double> {
        if (done >= 1 && turns_ > 0 && !(stage == Stage::built_in && options_.is_usual()))
            return std::nullopt;
        if (stage != Stage::tiny && is_opening) return std::nullopt;
        // The other large lakes wait for the built-in tests, which are stronger.
        if (stage == (has_tests ? Stage::large : Stage::built_in)) return std::nullopt;
        return -(track(stage).spent + track(stage).last_cost) /
               (share_ ? shares_of_lakes : shares_of_time).at(static_cast<std::size_t>(stage));
    };
    const Stage stage = std::ranges::max(
        {Stage::tiny, Stage::sweep, Stage::medium, Stage::large, Stage::built_in}, {}, lag);
    if (!lag(stage) || !failures_.empty()) return std::nullopt;
    // Charged now, so that the other workers do not all take a large lake meanwhile.
    const Turn turn{turns_++, stage, next_in(stage), track(stage).last_cost};
    ++track(stage).taken;
    track(stage).spent += turn.charged;
    return turn;
}

void LakeSearch::record(const Turn& turn, const Failure& run, double seconds) {
    const std::scoped_lock lock(mutex_);
    const auto& [lake, outcome] = run;
    const bool counts = options_.rules.admits_answer(outcome.expected);
    if (!share_) {
        track(turn.stage).last_cost = seconds;
        track(turn.stage).spent += seconds - turn.charged;
    }
    ++coverage_.lakes;
    coverage_.full_size_lakes +=
        lake.lake.size() == Size{options_.rules.bound(), options_.rules.bound()} ? 1 : 0;
    coverage_.warm_lakes += outcome.is_warm ? 1 : 0;
    coverage_.built_in_tests += turn.stage == Stage::built_in && counts ? 1 : 0;
    if (turn.stage == Stage::sweep) {
        const auto [of, value] = schedule_.sweep(turn.nth);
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
        if (deals_turns() && turn->number % options_.shard.count + 1 != options_.shard.index)
            return true;
        const Stopwatch watch;
        Case lake = enumeration_
                        ? Case{"a lake of the exhaustive search", (*enumeration_)[turn->nth]}
                        : schedule_.lake(turn->stage, turn->nth);
        if (!lake.answer) lake.answer = answer_of(lake.lake);
        if (!options_.rules.admits(lake.lake.size())) return true;
        if (enumeration_ && !options_.rules.admits_answer(*lake.answer)) return true;
        if (std::ranges::any_of(slow_, std::bind_front(is_about_as_hard, std::cref(lake))))
            return true;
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

#include "harness/search/search.hpp"

#include "lake/enumeration.hpp"
#include "lake/write.hpp"

namespace swanlake {
namespace {

// Returns whether the search is over.
bool settle(const Judge& judge, const Failure& suspect, const SearchOptions& options,
            SearchResult& result) {
    constexpr double quick_run_seconds = 0.2;
    if (result.failure && suspect.is_slow()) return false;
    const auto& [lake, outcome] = suspect;
    const auto tell = [&](const Failure& seen, const char* next) {
        if (!options.notes_progress) return;
        note(formatted("{} on a {} lake ({}): {}. {}", name_of(seen.outcome.verdict),
                       to_text(seen.found.lake.size()), origin(seen.found), detail(seen.outcome),
                       next));
    };
    if (!is_over_a_limit(outcome.verdict) &&
        (lake.lake.size().cells() > Judge::tiny_cells || outcome.wall_seconds > quick_run_seconds))
        tell(suspect, "Looking for a smaller one");
    const std::optional<Failure> failure = shrink_failure(judge, suspect, options.rules);
    if (!failure) {
        if (outcome.verdict == Verdict::TLE) result.hung_once.push_back(lake);
        return false;
    }
    result.also_slow = std::exchange(result.failure, {{*failure, lake}});
    if (failure->is_slow() && !options.from) tell(*failure, "Looking on for a wrong answer");
    return !failure->is_slow();
}

bool try_one(const Judge& judge, Case lake, const SearchOptions& options, SearchResult& result) {
    lake.answer = answer_of(lake.lake);
    const Failure suspect{lake, judge.run(lake.lake, *lake.answer)};
    if (suspect.outcome.verdict == Verdict::AC) return false;
    if (options.rules.admits_answer(*lake.answer)) return settle(judge, suspect, options, result);
    result.not_counted = suspect;
    return false;
}

// By Stage.
constexpr std::array<double, stage_count> shares_of_time{0.15, 0.45, 0.2, 0.2, 0.15};
constexpr std::array<double, stage_count> shares_of_lakes{0.5, 0.28, 0.07, 0.001, 0.15};

// Most mistakes show on the first tiny lakes, and need no shrinking there.
constexpr std::uint64_t opening_turns = 300;

bool is_about_as_hard(const Case& lake, const Case& slow) {
    return 2 * lake.lake.size().cells() > slow.lake.size().cells() &&
           2 * *lake.answer > *slow.answer;
}

// Goes through the Schedule. The next lake is always from the stage that is furthest behind its
// share: of the time, so that a slow language still gets some of each, or of the lakes if they are
// counted, so that the run repeats. No run starts after a given time is up.
class LakeSearch {
public:
    LakeSearch(const Judge& judge, const SearchOptions& options, SearchResult& result)
        : judge_(judge),
          options_(options),
          result_(result),
          schedule_(options.seed, options.rules, judge.program().spec.source.value_or(""),
                    judge.jobs()),
          share_(options.count) {
        constexpr std::uint64_t most_lakes_a_shard = 1'000'000'000;  // a week on one core
        if (const std::optional<int> cells = options.exhaustive_cells) {
            if (*cells > Enumeration::most_cells ||
                Enumeration(*cells).count() / options.shard.count > most_lakes_a_shard)
                throw Error(
                    formatted("--exhaustive {} is over 10^9 runs, which could never finish. Choose "
                              "fewer cells, or divide them with --shard",
                              *cells));
            share_ = enumeration_.emplace(*cells).count();
        }
        if (share_) options.shard.require_some_of(*share_);
        if (enumeration_) share_ = options.shard.share_of(*share_);
        if (!enumeration_) result_.all_built_in_tests = schedule_.built_in().counting();
        judge.warm_up();
        watch_ = {};
    }

    void run() {
        if (result_.failure) slow_.push_back(result_.failure->found);
        while (const std::optional<Failure> suspect = next()) {
            if (settle(judge_, *suspect, options_, result_)) break;
            if (result_.failure) slow_.push_back(suspect->found);
        }
        std::ranges::copy(hung_when_warm_, std::back_inserter(result_.hung_once));
        if (!failure_at_zero_ || result_.failure) return;
        const auto& [lake, outcome] = *failure_at_zero_;
        try_one(judge_, lake, options_, result_);
        if (!result_.not_counted && outcome.verdict == Verdict::TLE)
            result_.hung_once.push_back(lake);
    }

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

    std::optional<Turn> take_turn() {
        const std::scoped_lock lock(mutex_);
        // The built-in tests of a usual search come on top of its time.
        const double on_top =
            options_.is_usual() ? track(Stage::built_in).spent / judge_.jobs() : 0;
        const double done = share_ ? static_cast<double>(turns_) / static_cast<double>(*share_)
                                   : (watch_.seconds() - on_top) /
                                         options_.seconds.value_or(SearchOptions::usual_seconds);
        progress(done, 1);
        const auto next_in = [&](Stage stage) {
            return deals_turns() ? track(stage).taken : options_.shard.lake(track(stage).taken);
        };
        const bool has_tests =
            !enumeration_ && next_in(Stage::built_in) < schedule_.built_in().places();
        const bool is_opening = enumeration_ || (turns_ < opening_turns && done < 0.25);
        const auto lag = [&](Stage stage) -> std::optional<double> {
            const bool goes_on = stage == Stage::built_in && options_.is_usual();
            if (done >= 1 && turns_ > 0 && !goes_on) return std::nullopt;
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

    void record(const Turn& turn, const Failure& tried, double seconds) {
        const std::scoped_lock lock(mutex_);
        const auto& [lake, outcome] = tried;
        const bool counts = options_.rules.admits_answer(outcome.expected);
        if (!share_) {
            track(turn.stage).last_cost = seconds;
            track(turn.stage).spent += seconds - turn.charged;
        }
        ++result_.lakes;
        result_.full_size_lakes +=
            lake.lake.size() == Size{options_.rules.bound(), options_.rules.bound()} ? 1 : 0;
        result_.warm_lakes += outcome.is_warm ? 1 : 0;
        result_.built_in_tests += turn.stage == Stage::built_in && counts ? 1 : 0;
        if (turn.stage == Stage::sweep) {
            const auto [of, value] = schedule_.sweep(turn.nth);
            if (of == Sweep::width) result_.widths.insert(value);
            if (of == Sweep::height) result_.heights.insert(value);
            if (of == Sweep::answer) result_.answers.insert(value);
        }
        if (outcome.hung_when_warm) hung_when_warm_.push_back(lake);
        if (outcome.verdict != Verdict::AC && counts) failures_.emplace(turn.number, tried);
        if (outcome.verdict != Verdict::AC && !counts && !failure_at_zero_)
            failure_at_zero_ = tried;
    }

    // The next lake that fails; nothing when the time or the lakes are used up.
    std::optional<Failure> next() {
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

    const Judge& judge_;
    const SearchOptions& options_;
    SearchResult& result_;
    Schedule schedule_;
    std::optional<Enumeration> enumeration_;
    std::optional<std::uint64_t> share_;  // of the turns, if they are counted
    std::vector<Case> slow_;              // lakes like these would probably be too slow as well
    Stopwatch watch_;

    std::mutex mutex_;  // for the result and all below
    std::array<Track, stage_count> tracks_{};
    std::uint64_t turns_ = 0;
    std::map<std::uint64_t, Failure> failures_;  // by turn
    std::optional<Failure> failure_at_zero_;
    std::vector<Case> hung_when_warm_;
};

}  // namespace

void save_failures(const std::string& folder, SearchResult& result) try {
    for (std::optional<Counterexample>* failure : {&result.failure, &result.also_slow}) {
        if (!*failure) continue;
        const auto& [found, outcome] = static_cast<const Failure&>(**failure);
        (*failure)->file = save_case(
            folder, formatted("{}-{}", name_of(outcome.verdict), to_text(found.lake.size())),
            found.lake, outcome.expected);
    }
} catch (const fs::filesystem_error& error) {
    result.unsaved = formatted("cannot save the lake: {}: {}", folder, error.code().message());
} catch (const Error& error) {
    result.unsaved = formatted("cannot save the lake: {}", error.what());
}

SearchResult search(const Judge& judge, const SearchOptions& options) {
    if (fs::exists(options.folder) && !fs::is_directory(options.folder))
        throw Error(options.folder + ": is a file, expected a folder for counterexamples");
    const Stopwatch watch;
    SearchResult result;
    const auto settles = [&](const Case& saved) {
        result.lakes = ++result.saved_lakes;
        return try_one(judge, saved, options, result);
    };
    if (options.from) {
        result.lakes = 1;
        try_one(judge, *options.from, options, result);
    } else if (std::ranges::none_of(options.saved, settles)) {
        LakeSearch(judge, options, result).run();
    }
    save_failures(options.folder, result);
    result.seconds = watch.seconds();
    return result;
}

}  // namespace swanlake

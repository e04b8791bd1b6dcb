#include "crosscheck/crosscheck.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <map>
#include <mutex>

#include "base/console.hpp"
#include "gen/sample.hpp"
#include "lake/enumeration.hpp"
#include "lake/named.hpp"

namespace swanlake {
namespace {

constexpr double forever = std::numeric_limits<double>::infinity();

// Where the lakes of a run come from. A Case's group is a row of the result.
struct LakeSource {
    std::uint64_t count = 0;
    Strings groups = {};
    std::function<std::pair<Case, std::size_t>(std::uint64_t)> case_and_group = {};
    std::uint64_t batch = 1;  // lakes that a thread takes at once
};

// The families take turns, and then come half as many collages again.
std::size_t turns_in_a_round() { return all_families().size() * 3 / 2; }

const Family& family_at(std::uint64_t index) {
    const std::size_t turn = index % turns_in_a_round();
    return turn < all_families().size() ? all_families()[turn]
                                        : find_named(all_families(), "family", "collage");
}

// Lake `index` of a generated run. Each round has a scale.
Recipe crosscheck_recipe(std::uint64_t seed, std::uint64_t index) {
    constexpr std::array<int, 16> longest_sides{4, 6, 9, 12, 5, 20, 7, 70,
                                                4, 6, 9, 12, 5, 20, 7, 140};
    constexpr std::uint64_t rounds_a_cycle = 512;
    const Family& family = family_at(index);
    const std::uint64_t round = index / turns_in_a_round();
    Rng rng(seed, index);
    if (round == 2 && index % turns_in_a_round() < all_families().size()) {
        Recipe recipe = plain_recipe(family);
        recipe.seed = seed;
        return recipe;
    }
    if (round % rounds_a_cycle == 2 && round > 2)
        return sample_recipe(family, {judge_side_limit, judge_side_limit}, rng);
    const int side = round % 128 == 66 ? 600 : longest_sides[round % longest_sides.size()];
    return sample_recipe(family, {rng.between(1, side), rng.between(1, side)}, rng);
}

LakeSource generated_lakes(const CrosscheckOptions& options) {
    LakeSource source{options.count.value_or(UINT64_MAX)};
    for (const Family& family : all_families()) source.groups.emplace_back(family.name);
    source.case_and_group = [seed = options.seed](std::uint64_t index) {
        return std::pair(generated_case(crosscheck_recipe(seed, index)),
                         &family_at(index) - all_families().data());
    };
    return source;
}

LakeSource every_lake_of(int cells, Shard shard) {
    constexpr double most_digits_a_shard = 11;  // days on one core
    const int numbered = std::min(cells, Enumeration::most_cells);
    const Enumeration lakes(numbered);
    // Each further cell at least doubles the count.
    const double digits = std::log10(lakes.count()) + (cells - numbered) * std::log10(2.0);
    if (cells > numbered) {
        throw Error(formatted("--exhaustive {} is over 10^{:.0f} lakes, which could never finish",
                              cells, std::floor(digits)));
    }
    if (digits - std::log10(shard.count) > most_digits_a_shard) {
        throw Error(
            formatted("--exhaustive {} is {} lakes, which could never finish: a run takes 10^{} "
                      "at most. Choose fewer cells, or divide them with --shard",
                      cells, lakes.count(), most_digits_a_shard));
    }
    LakeSource source{.count = lakes.count(), .batch = 1024};
    source.case_and_group = [lakes](std::uint64_t index) {
        Case found{{}, lakes[index]};
        const std::size_t group = found.lake.size().cells() - 2;
        return std::pair(std::move(found), group);
    };
    for (int area = 2; area <= cells; ++area) source.groups.push_back(formatted("{} cells", area));
    return source;
}

// The answer that the solvers are held to is the file's.
LakeSource lakes_in_files(const CrosscheckOptions& options) {
    LakeSource source;
    std::vector<std::pair<const LoadedTest*, std::size_t>> tests;
    for (const auto& [path, loaded] : options.files) {
        for (const LoadedTest& test : loaded.tests) tests.emplace_back(&test, source.groups.size());
        source.groups.push_back(path);
    }
    source.count = tests.size();
    source.case_and_group = [tests](std::uint64_t index) {
        const auto [test, group] = tests[index];
        return std::pair(Case{test->lake->name, test->lake->lake, test->stated}, group);
    };
    return source;
}

// The solvers, for one thread.
struct SolverSet {
    const std::vector<SolverOrFault>& solvers;
    FaultRunner run_fault;
    OwnRunner run_own;
    double patience = 1;
    std::vector<std::optional<SolverRun>> answers = {};  // on the last lake
    std::string cause = {};

    // Runs them on a lake, but for those that would take too long. A lake on which the time runs
    // out is left unfinished, and is not counted.
    void run(const Lake& lake, Tally& tally, double seconds_left = forever) {
        answers.assign(solvers.size(), std::nullopt);
        tally.seconds.resize(solvers.size());
        tally.skipped.resize(solvers.size());
        const auto may_be_slow = [&](const SolverOrFault& e) {
            return e.too_slow_for(lake.size(), lake.rows() + lake.cols());
        };
        const Day estimate = std::ranges::any_of(solvers, may_be_slow) ? answer_of(lake) : 0;
        const Stopwatch watch;
        double before = 0;
        for (std::size_t i = 0; i < solvers.size(); ++i) {
            const SolverOrFault& solver = solvers[i];
            if (before >= seconds_left) return;
            if (solver.too_slow_for(lake.size(), estimate)) {
                ++tally.skipped[i];
                continue;
            }
            const bool is_own = solver.name == "own";
            answers[i] = is_own ? run_own(lake, patience, cause) : solver.run(lake, run_fault);
            const double now = watch.seconds();
            tally.seconds[i] += now - std::exchange(before, now);
            if (solver.solver != nullptr && !is_own)
                tally.largest_answer = std::max(tally.largest_answer, answers[i]->answer);
        }
        ++tally.lakes;
        if (lake.size().cells() > tally.largest.cells()) tally.largest = lake.size();
    }

    [[nodiscard]] bool agree(std::optional<Day> expected = {}) const {
        for (const std::optional<SolverRun>& result : answers) {
            if (!result) continue;
            if (!expected) expected = result->answer;
            if (result->verdict(*expected) != Verdict::AC) return false;
        }
        return true;
    }
};

void merge(Tally& total, const Tally& part) {
    total.lakes += part.lakes;
    if (part.largest.cells() > total.largest.cells()) total.largest = part.largest;
    total.largest_answer = std::max(total.largest_answer, part.largest_answer);
    total.seconds.resize(std::max(total.seconds.size(), part.seconds.size()));
    total.skipped.resize(total.seconds.size());
    for (std::size_t i = 0; i < part.seconds.size(); ++i) {
        total.seconds[i] += part.seconds[i];
        total.skipped[i] += part.skipped[i];
    }
}

Disagreement shrunk(SolverSet& solvers, const Disagreement& one) {
    constexpr double shrink_seconds = 3;
    if (!one.solvers_differ) return one;
    Tally unused;
    const auto solvers_differ = [&](const Lake& lake) {
        solvers.run(lake, unused);
        return !solvers.agree();
    };
    // Waiting out each hang would leave time for three steps.
    solvers.patience = 0.02;
    const Lake small = shrink(one.lake, solvers_differ, shrink_seconds);
    solvers.patience = 1;
    if (small == one.lake || !solvers_differ(small)) return one;
    return {one.index, one.found, small, true, std::nullopt, solvers.answers, solvers.cause};
}

}  // namespace

Crosscheck crosscheck(const CrosscheckOptions& options) {
    const Stopwatch watch;
    Crosscheck result;
    result.solvers = options.solvers.empty() ? find_solvers({}) : options.solvers;
    if (result.solvers.size() == 1) {  // which would have nothing to disagree with
        result.solvers.push_back(
            find_solver(result.solvers[0].name == default_solver ? "two-queue" : default_solver));
    }
    const bool from_files = !options.files.empty();
    const bool timed = !from_files && !options.exhaustive_cells && !options.count;
    const LakeSource source = from_files ? lakes_in_files(options)
                              : options.exhaustive_cells
                                  ? every_lake_of(*options.exhaustive_cells, options.shard)
                                  : generated_lakes(options);
    options.shard.require_some_of(source.count);
    const std::uint64_t share = options.shard.share_of(source.count);
    const std::uint64_t batches = share / source.batch + (share % source.batch != 0 ? 1 : 0);

    // More threads than cores would only leave more work in flight when the time is up.
    const int jobs = std::min(options.jobs, default_jobs());
    std::vector<std::vector<Tally>> tallies(jobs, std::vector<Tally>(source.groups.size()));
    std::vector<SolverSet> of_workers;
    while (std::ssize(of_workers) < jobs)
        of_workers.push_back({result.solvers, options.run_fault,
                              options.new_own_runner ? options.new_own_runner() : nullptr});
    std::mutex mutex;
    std::map<std::uint64_t, Disagreement> disputed;
    in_parallel(batches, jobs, [&](std::uint64_t batch, int worker) {
        SolverSet& solvers = of_workers[worker];
        const std::uint64_t end = std::min(share, (batch + 1) * source.batch);
        for (std::uint64_t nth = batch * source.batch; nth < end; ++nth) {
            const std::uint64_t index = options.shard.lake(nth);
            const auto [next, group] = source.case_and_group(index);
            solvers.run(next.lake, tallies[worker][group],
                        timed && nth > 0 ? options.seconds - watch.seconds() : forever);
            if (solvers.agree(next.answer)) continue;
            const std::scoped_lock lock(mutex);
            disputed.emplace(index, Disagreement{index, next, next.lake, !solvers.agree(),
                                                 next.answer, solvers.answers, solvers.cause});
            if (!from_files) return false;
        }
        const double done = timed ? watch.seconds() / options.seconds
                                  : static_cast<double>(batch) / static_cast<double>(batches);
        show_progress(done);
        return done < 1;
    });

    for (std::size_t group = 0; group < source.groups.size(); ++group) {
        Tally total;
        total.group = source.groups[group];
        for (const std::vector<Tally>& of_worker : tallies) merge(total, of_worker[group]);
        result.lakes += total.lakes;
        if (total.lakes > 0) result.tallies.push_back(std::move(total));
    }
    for (const auto& [index, found] : disputed) {
        result.disagreements.push_back(shrunk(of_workers[0], found));
        if (!from_files) break;
    }
    result.seconds = watch.seconds();
    return result;
}

}  // namespace swanlake

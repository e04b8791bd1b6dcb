#include <climits>
#include <numeric>
#include <set>

#include "harness/tests/tests.hpp"
#include "tools/pack/problem.hpp"

namespace swanlake {
namespace {

// A quarter of the largest lake gets the whole limit. A smaller one gets its share of that, or four
// times what the naive method takes, or enough to start a JVM.
long least_milliseconds(const Case& test, const Contest& contest) {
    constexpr double start_seconds = 0.2;
    constexpr double naive_cells_a_second = 1.5e8;
    constexpr double fewest_cells_that_count = 40'000;
    const double limit = contest.limits.seconds;
    const double cells = test.lake.size().cells();
    const double quarter =
        std::max(std::pow(contest.rules.bound(), 2) / 4, fewest_cells_that_count);
    const double naive = cells * (test.answer.value() + 1) / naive_cells_a_second;
    const double wanted = std::max({start_seconds, limit * cells / quarter, 4 * naive});
    return std::min(std::lround(limit * 1000), 10 * std::lround(std::ceil(wanted * 100)));
}

// Half of Hydro's minute, for Java's sake, if that will do. If not even all will, nothing helps.
long budget_for(long needed) {
    if (needed <= hydros_most_milliseconds / hydros_java_rate)
        return hydros_most_milliseconds / hydros_java_rate;
    return needed <= hydros_most_milliseconds ? hydros_most_milliseconds : LONG_MAX;
}

class HydroSelection {
public:
    HydroSelection(const std::vector<Test>& tests, const Contest& contest)
        : tests_(tests), contest_(contest), groups_(contest.groups()) {}

    std::set<std::size_t> chosen() {
        std::set<std::size_t> all;
        for (std::size_t i = 0; i < tests_.size(); ++i) all.insert(i);
        if (fits(all)) return all;
        keep_what_is_needed();
        if (kept_.size() > hydros_most_cases)
            throw Error(formatted(
                "Hydro judges at most {} cases, and these subtasks and added tests need {}",
                hydros_most_cases, kept_.size()));
        budget_ = budget_for(time_for(kept_));
        for (std::size_t group = 0; group < groups_.size(); ++group)
            keep_if_room(hardest_of(group));
        // The last group decides the full score, so it comes first.
        for (std::size_t group = groups_.size(); group-- > 0;) {
            for (const std::size_t test : smallest_first(group)) keep_if_room(test);
        }
        return kept_;
    }

private:
    [[nodiscard]] const Case& lake(std::size_t test) const { return tests_[test].source; }

    [[nodiscard]] long time_for(const std::set<std::size_t>& tests) const {
        return std::transform_reduce(
            tests.begin(), tests.end(), 0L, std::plus(),
            [&](std::size_t i) { return least_milliseconds(lake(i), contest_); });
    }

    [[nodiscard]] bool fits(const std::set<std::size_t>& tests) const {
        return tests.size() <= hydros_most_cases && time_for(tests) <= budget_;
    }

    void keep_if_room(std::size_t test) {
        if (kept_.insert(test).second && !fits(kept_)) kept_.erase(test);
    }

    [[nodiscard]] std::vector<std::size_t> smallest_first(std::size_t group) const {
        std::vector<std::size_t> members;
        for (std::size_t i = 0; i < tests_.size(); ++i) {
            if (tests_[i].is_in(group)) members.push_back(i);
        }
        std::ranges::sort(members, {},
                          [&](std::size_t i) { return std::pair(lake(i).lake.size().cells(), i); });
        return members;
    }

    [[nodiscard]] std::size_t hardest_of(std::size_t group) const {
        return std::ranges::max(smallest_first(group), {}, [&](std::size_t i) {
            return std::pair(lake(i).lake.size().cells(), lake(i).answer);
        });
    }

    [[nodiscard]] std::size_t smallest_at_the_bound(std::size_t group) const {
        const std::vector<std::size_t> members = smallest_first(group);
        return *std::ranges::find(members, groups_[group].largest_side, [&](std::size_t i) {
            return std::max(lake(i).lake.rows(), lake(i).lake.cols());
        });
    }

    // To run a slow fault takes seconds, so its test is known by the likeness to its killer.
    [[nodiscard]] std::size_t most_like(const Case& killer, std::size_t group) const {
        return std::ranges::max(smallest_first(group), {}, [&](std::size_t i) {
            const std::optional<Recipe>& recipe = lake(i).recipe;
            return std::tuple(recipe && recipe->family == killer.recipe->family &&
                                  recipe->turn == killer.recipe->turn,
                              lake(i).lake.size().cells(),
                              -std::abs(*lake(i).answer - *killer.answer));
        });
    }

    // For the first group in which it can show; the later ones depend on that.
    void keep_one_that_stops(const Fault& fault) {
        std::optional<Case> killer;
        const auto hides_it = [&](const Subtask& subtask) {
            std::optional<Case> found =
                killer_within(fault, subtask.within(contest_.rules), contest_.limits);
            if (!found) return true;
            killer = std::move(found);
            return false;
        };
        const std::size_t group = std::ranges::partition_point(groups_, hides_it) - groups_.begin();
        if (!killer) return;
        if (is_only_slow(fault)) {
            kept_.insert(most_like(*killer, group));
            return;
        }
        const Rules rules = groups_[group].within(contest_.rules);
        std::vector<std::size_t> order;
        std::ranges::copy_if(kept_, std::back_inserter(order),
                             [&](std::size_t i) { return rules.admits(lake(i).lake.size()); });
        std::ranges::copy(smallest_first(group), std::back_inserter(order));
        const auto stops = [&](std::size_t i) { return exposes(lake(i), fault); };
        if (const auto found = std::ranges::find_if(order, stops); found != order.end())
            kept_.insert(*found);
    }

    void keep_what_is_needed() {
        for (std::size_t i = 0; i < tests_.size(); ++i) {
            if (tests_[i].is_sample ||
                std::ranges::count(contest_.added, lake(i).lake, &Case::lake) > 0)
                kept_.insert(i);
        }
        kept_.insert(hardest_of(groups_.size() - 1));
        for (const Fault& fault : all_faults()) keep_one_that_stops(fault);
        // A bound is best reached by a square, but a thin lake takes less of the minute.
        std::set<std::size_t> with_squares = kept_;
        for (std::size_t group = 0; group < groups_.size(); ++group) {
            with_squares.insert(hardest_of(group));
            kept_.insert(smallest_at_the_bound(group));
        }
        if (fits(with_squares)) kept_ = with_squares;
    }

    const std::vector<Test>& tests_;
    const Contest& contest_;
    std::vector<Subtask> groups_;
    long budget_ = budget_for(0);
    std::set<std::size_t> kept_;
};

}  // namespace

std::size_t thin_out(std::vector<Test>& tests, const Contest& contest) {
    std::vector<Test> kept;
    for (const std::size_t test : HydroSelection(tests, contest).chosen())
        kept.push_back(std::move(tests[test]));
    tests.swap(kept);
    return kept.size() - tests.size();
}

std::vector<long> hydro_milliseconds(const Problem& problem) {
    const auto with_at_least = [&](long floor) {
        std::vector<long> times(problem.tests.size());
        std::ranges::transform(problem.tests, times.begin(), [&](const Test& test) {
            return std::max(floor, least_milliseconds(test.source, problem));
        });
        return times;
    };
    const auto sum = [](const std::vector<long>& times) {
        return std::reduce(times.begin(), times.end());
    };
    const long budget = budget_for(sum(with_at_least(0)));
    long floor = problem.milliseconds();
    while (sum(with_at_least(floor)) > budget) floor = (floor - 1) / 10 * 10;
    return with_at_least(floor);
}

}  // namespace swanlake

#include <algorithm>
#include <array>

#include "harness/explain/steps.hpp"
#include "lake/edit.hpp"
#include "lake/melt.hpp"
#include "lake/named.hpp"

namespace swanlake {
namespace {

struct Solved {
    const Lake& lake;
    Day answer;
    Grid<Day> days = melt_days(lake.surface());

    // Whether every route of the meeting day touches one of some cells.
    template <class Where>
    [[nodiscard]] bool route_needs(Where is_there) const {
        Grid<Day> closed = days;
        for_each_cell(lake.size(), [&](Cell cell) {
            if (is_there(cell)) closed[cell] = judge_side_limit * 4;
        });
        return std::ranges::any_of(lake.swans(), is_there) ||
               reach_days(closed, lake.swans()[0])[lake.swans()[1]] > answer;
    }
    [[nodiscard]] int water() const {
        return static_cast<int>(std::ranges::count(days.values(), 0));
    }
    [[nodiscard]] bool has_a_swan_in_ice() const {
        return std::ranges::any_of(lake.swans(), [&](Cell swan) {
            return std::ranges::none_of(edge_steps, [&](Cell step) {
                return lake.contains(swan + step) && lake.is_water(swan + step);
            });
        });
    }
};

// A sentence with a blank says that the measure is over that number, and any other that it is 1.
struct Fact {
    std::string_view sentence;
    int (*measure)(const Solved&);

    std::string_view unit = {};  // of the number in the blank

    [[nodiscard]] std::string said_of(int number) const {
        return replace_all(sentence, "{}",
                           unit.empty() ? std::to_string(number) : counted(number, unit));
    }
};

constexpr auto facts = std::to_array<Fact>({
    {"it has more rows than columns",
     [](const Solved& s) -> int { return s.lake.rows() > s.lake.cols(); }},
    {"it has more columns than rows",
     [](const Solved& s) -> int { return s.lake.cols() > s.lake.rows(); }},
    {"it is square", [](const Solved& s) -> int { return s.lake.cols() == s.lake.rows(); }},
    {"it has one row", [](const Solved& s) -> int { return s.lake.rows() == 1; }},
    {"it has one column", [](const Solved& s) -> int { return s.lake.cols() == 1; }},
    {"its width is a multiple of 64",
     [](const Solved& s) -> int { return s.lake.cols() % 64 == 0; }},
    {"its width is a multiple of 8", [](const Solved& s) -> int { return s.lake.cols() % 8 == 0; }},
    {"the swans are in one row",
     [](const Solved& s) -> int { return s.lake.swans()[0].row == s.lake.swans()[1].row; }},
    {"the swans are in one column",
     [](const Solved& s) -> int { return s.lake.swans()[0].col == s.lake.swans()[1].col; }},
    {"the second swan is to the left of the first",
     [](const Solved& s) -> int { return s.lake.swans()[0].col > s.lake.swans()[1].col; }},
    {"a swan is at (0, 0)", [](const Solved& s) -> int { return s.lake.swans()[0] == Cell{}; }},
    {"a swan has no water beside it", [](const Solved& s) -> int { return s.has_a_swan_in_ice(); }},
    {"the swans are its only water", [](const Solved& s) -> int { return s.water() == 2; }},
    {"the route needs row 0",
     [](const Solved& s) -> int { return s.route_needs([](Cell cell) { return cell.row == 0; }); }},
    {"the route needs column 0",
     [](const Solved& s) -> int { return s.route_needs([](Cell cell) { return cell.col == 0; }); }},
    {"the route needs the last row",
     [](const Solved& s) -> int {
         return s.route_needs([&](Cell cell) { return cell.row == s.lake.rows() - 1; });
     }},
    {"the route needs the last column",
     [](const Solved& s) -> int {
         return s.route_needs([&](Cell cell) { return cell.col == s.lake.cols() - 1; });
     }},
    {"the answer is odd", [](const Solved& s) { return s.answer % 2; }},
    {"the answer is even", [](const Solved& s) { return 1 - s.answer % 2; }},
    {"the answer is over {}", [](const Solved& s) { return s.answer; }},
    {"it has over {}", [](const Solved& s) { return s.lake.rows(); }, "row"},
    {"it has over {}", [](const Solved& s) { return s.lake.cols(); }, "column"},
    {"it has over {} cells", [](const Solved& s) { return s.lake.size().cells(); }},
    {"it has over {} cells of water", [](const Solved& s) { return s.water(); }},
    {"some ice lasts for over {}", [](const Solved& s) { return latest(s.days); }, "day"},
});

using Measures = std::array<int, facts.size()>;

Measures measures_of(const Case& lake) {
    const Solved solved{lake.lake, *lake.answer};
    Measures measures{};
    std::ranges::transform(facts, measures.begin(),
                           [&](const Fact& fact) { return fact.measure(solved); });
    return measures;
}

// Each next one is the fact that rules out the most of the passing lakes that are left.
std::optional<Conditions> in_common(const std::vector<Measures>& failing,
                                    std::vector<Measures> passing) {
    constexpr std::size_t fewest_lakes = 10;
    constexpr std::size_t most_conditions = 3;
    Conditions found{{}, failing.size(), passing.size()};
    if (std::min(failing.size(), passing.size()) < fewest_lakes) return std::nullopt;
    while (found.conditions.size() < most_conditions && !passing.empty()) {
        std::vector<Measures> fewest = passing;
        std::string sentence;
        for (std::size_t i = 0; i < facts.size(); ++i) {
            const int least =
                std::ranges::min(failing, {}, [&](const Measures& m) { return m[i]; })[i];
            std::vector<Measures> left = passing;
            std::erase_if(left, [&](const Measures& m) { return m[i] < least; });
            if (left.size() >= fewest.size()) continue;

            fewest = std::move(left);
            sentence = facts[i].said_of(least - 1);
        }
        if (3 * fewest.size() > 2 * passing.size() || passing.size() < fewest_lakes) break;
        passing = std::move(fewest);
        found.conditions.push_back({sentence, passing.size()});
    }
    return 3 * passing.size() <= found.passing ? std::optional(found) : std::nullopt;
}

}  // namespace

std::optional<Conditions> find_conditions(const Context& context) {
    constexpr std::uint64_t most_lakes = 1000;
    const Failure& failure = *context.failure;
    std::mutex mutex;
    std::vector<Measures> failing{measures_of(failure.found)};
    std::vector<Measures> passing;
    within(seconds_left(), [&] {
        const Judge judge(context.program, context.jobs);
        const Schedule schedule(2, context.rules, context.source);
        const int most_cells = std::max(10'000, 4 * context.failing_cells());
        const bool is_small = std::max(failure.found.lake.rows(), failure.found.lake.cols()) <= 12;
        in_parallel(most_lakes, judge.jobs(), [&](std::uint64_t k, int worker) {
            constexpr std::array stages{Stage::tiny, Stage::sweep, Stage::medium};
            const Stage stage =
                most_cells > 500'000 && k % 8 == 0 ? Stage::large : stages.at(k % stages.size());
            const Case lake =
                is_small ? context.small_lake(k) : schedule.lake(stage, k / stages.size());
            if (lake.lake.size().cells() > most_cells || !context.rules.admits_answer(*lake.answer))
                return true;
            const Verdict verdict = judge.run_impatiently(lake.lake, *lake.answer, worker).verdict;
            // An impatient run's TLE may be the machine's doing.
            if (verdict == Verdict::TLE && failure.outcome.verdict != verdict) return true;
            const Measures measures = measures_of(lake);
            const std::scoped_lock lock(mutex);
            (verdict == Verdict::AC ? passing : failing).push_back(measures);
            return true;
        });
    });
    return in_common(failing, passing);
}

}  // namespace swanlake

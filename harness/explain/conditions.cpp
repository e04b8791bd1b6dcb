#include <algorithm>
#include <array>

#include "harness/explain/steps.hpp"
#include "lake/edit.hpp"
#include "lake/melt.hpp"
#include "lake/named.hpp"

namespace swanlake {
namespace {

// A sentence with a blank says that the measure is over that number, and any other that it is 1.
struct Fact {
    std::string_view sentence;
    int measure;
    std::string_view unit = {};  // of the number in the blank

    [[nodiscard]] std::string words() const {
        return replace_all(sentence, "{}",
                           unit.empty() ? std::to_string(measure - 1) : counted(measure - 1, unit));
    }
};

using Facts = std::vector<Fact>;

Facts facts_of(const Case& solved) {
    const Lake& lake = solved.lake;
    const Day answer = *solved.answer;
    const Cell first = lake.swans()[0];
    const Cell second = lake.swans()[1];
    const Grid<Day> days = melt_days(lake.surface());
    const auto water = static_cast<int>(std::ranges::count(days.values(), 0));
    // Whether every route of the meeting day touches a row or a column.
    const auto route_needs = [&](int Cell::* axis, int line) {
        Grid<Day> closed = days;
        for_each_cell(lake.size(), [&](Cell cell) {
            if (cell.*axis == line) closed[cell] = judge_side_limit * 4;
        });
        return first.*axis == line || second.*axis == line ||
               reach_days(closed, first)[second] > answer;
    };
    const auto is_in_ice = [&](Cell swan) {
        return std::ranges::none_of(edge_steps, [&](Cell step) {
            return lake.contains(swan + step) && lake.is_water(swan + step);
        });
    };
    return {{"it has more rows than columns", lake.rows() > lake.cols()},
            {"it has more columns than rows", lake.cols() > lake.rows()},
            {"it is square", lake.cols() == lake.rows()},
            {"it has one row", lake.rows() == 1},
            {"it has one column", lake.cols() == 1},
            {"its width is a multiple of 64", lake.cols() % 64 == 0},
            {"its width is a multiple of 8", lake.cols() % 8 == 0},
            {"the swans are in one row", first.row == second.row},
            {"the swans are in one column", first.col == second.col},
            {"the second swan is to the left of the first", first.col > second.col},
            {"a swan is at (0, 0)", first == Cell{}},
            {"a swan has no water beside it", is_in_ice(first) || is_in_ice(second)},
            {"the swans are its only water", water == 2},
            {"the route needs row 0", route_needs(&Cell::row, 0)},
            {"the route needs column 0", route_needs(&Cell::col, 0)},
            {"the route needs the last row", route_needs(&Cell::row, lake.rows() - 1)},
            {"the route needs the last column", route_needs(&Cell::col, lake.cols() - 1)},
            {"the answer is odd", answer % 2},
            {"the answer is even", 1 - answer % 2},
            {"the answer is over {}", answer},
            {"it has over {}", lake.rows(), "row"},
            {"it has over {}", lake.cols(), "column"},
            {"it has over {} cells", lake.size().cells()},
            {"it has over {} cells of water", water},
            {"some ice lasts for over {}", latest(days), "day"}};
}

// Each next one is the fact that rules out the most of the passing lakes that are left.
std::optional<Conditions> in_common(const std::vector<Facts>& failing, std::vector<Facts> passing) {
    constexpr std::size_t fewest_lakes = 10;
    constexpr std::size_t most_conditions = 3;
    Conditions found{{}, failing.size(), passing.size()};
    if (std::min(failing.size(), passing.size()) < fewest_lakes) return std::nullopt;
    while (found.conditions.size() < most_conditions && passing.size() >= fewest_lakes) {
        std::vector<Facts> fewest = passing;
        std::string sentence;
        for (std::size_t i = 0; i < failing[0].size(); ++i) {
            const auto measure = [&](const Facts& facts) { return facts[i].measure; };
            const Fact least = std::ranges::min(failing, {}, measure)[i];
            std::vector<Facts> left = passing;
            std::erase_if(left, [&](const Facts& facts) { return measure(facts) < least.measure; });
            if (left.size() >= fewest.size()) continue;
            fewest = std::move(left);
            sentence = least.words();
        }
        if (3 * fewest.size() > 2 * passing.size()) break;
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
    std::vector<Facts> failing{facts_of(failure.found)};
    std::vector<Facts> passing;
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
            const Facts facts = facts_of(lake);
            const std::scoped_lock lock(mutex);
            (verdict == Verdict::AC ? passing : failing).push_back(facts);
            return true;
        });
    });
    return in_common(failing, passing);
}

}  // namespace swanlake

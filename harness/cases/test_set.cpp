#include "harness/cases/test_set.hpp"

#include <algorithm>
#include <array>

#include "harness/base/parallel.hpp"
#include "harness/cases/corpus.hpp"

namespace swanlake {
namespace {

struct TestRow {
    std::string_view source;  // a corpus name, or `gen` arguments without the seed
    std::string_view purpose;

    [[nodiscard]] bool is_generated() const { return source.find('/') == std::string_view::npos; }
};

// Each --turn and --answer is fixed where the purpose needs it, so any seed keeps the purpose.
constexpr auto test_rows = std::to_array<TestRow>({
    {"samples/1", "sample"},
    {"samples/2", "sample"},
    {"samples/3", "sample"},
    {"edges/touching", "answer 0 on the smallest lake"},
    {"edges/one-by-three", "the smallest row: only the swans' cells melt the ice"},
    {"edges/three-by-one", "the smallest column"},
    {"edges/tall", "a slip in the first swan's index lands on the other swan"},
    {"searched/1", "found by search to catch many small mistakes"},
    {"searched/2", "found by search to catch many small mistakes"},
    {"searched/3", "found by search to catch many small mistakes"},
    {"searched/4", "found by search to catch many small mistakes"},
    {"searched/5", "found by search to catch many small mistakes"},
    {"searched/6", "found by search to catch many small mistakes"},
    {"searched/7", "found by search to catch many small mistakes"},
    {"searched/8", "found by search to catch many small mistakes"},
    {"spiral --rows 43 --cols 57 --answer 1 --turn 1 --corridor ice",
     "a route one cell wide along every edge"},
    {"spiral --rows 71 --cols 51 --answer 2 --turn 6 --corridor ice",
     "the same, winding the other way"},
    {"wall --rows 60 --cols 90 --answer 6 --turn 0",
     "open water, where a cell that is queued twice multiplies"},
    {"diagonal --rows 90 --cols 70 --answer 7", "contact at corners only"},
    {"maze --rows 99 --cols 99 --answer 0", "answer 0, by a long way round"},
    {"row --answer 127", "1x1500; the largest answer in a signed byte"},
    {"column --answer 128", "1500x1; one more than a signed byte holds"},
    {"ponds --rows 3 --cols 1500 --answer 255", "lopsided; the largest answer in a byte"},
    {"ponds --rows 1500 --cols 3 --answer 256",
     "lopsided the other way; one more than a byte holds"},
    {"solid --rows 1 --cols 1500", "an even stretch of ice, to the last column"},
    {"solid --rows 1500 --cols 2 --turn 1", "an odd stretch of ice, to the last row"},
    {"serpentine --rows 1500 --cols 120 --answer 3 --turn 4 --corridor ice",
     "necks one cell wide, up and down the longest columns"},
    {"serpentine --rows 120 --cols 1500 --answer 4 --turn 0 --corridor ice",
     "necks one cell wide, along the longest rows"},
    {"solid --turn 0", "answer 1499: caps on the days, and any daily scan"},
    {"wall --answer 500 --turn 0", "the most work for a search that restarts daily"},
    {"wedge --answer 8 --turn 0", "the most work for a search that revisits cells"},
    {"wall --answer 20 --turn 4", "the longest queue: nearly all is water at once"},
    {"spiral --turn 0", "the longest route and the deepest recursion"},
    {"solid --turn 1", "answer 1499 between the other two corners"},
    {"wedge --answer 9 --turn 1",
     "the most work for a search from each water cell, or from the right-hand swan"},
    {"wall --answer 490 --turn 2", "a daily restart from the second swan"},
    {"wall --answer 10 --turn 4", "the longest queue; the deepest unbalanced union-find"},
    {"wedge --answer 11 --turn 4", "ever better routes, the other way round"},
    {"serpentine --answer 5 --turn 4", "upright corridors, for union-find and for sweeps by rows"},
    {"spiral --answer 3 --turn 3 --corridor ice",
     "a route one cell wide along row 1500 and column 1500"},
    {"maze --answer 4", "one route, with no pattern, for a bisection's every flood"},
    {"checker", "half the lake melts on one day; the most sets for union-find"},
    {"ponds --answer 40", "ponds that belong to neither swan shorten the way"},
    {"rings --answer 12", "loops, with one door that decides"},
    {"open", "answer 0 at full size"},
});

}  // namespace

std::size_t test_count(const Rules& rules) {
    if (rules.admits_answer(0)) return test_rows.size();
    return std::ranges::count_if(test_rows, [](const TestRow& row) {
        if (!row.is_generated()) return corpus_case(row.source).answer != 0;
        const Recipe recipe = parse_recipe(row.source);
        return recipe.answer != 0 && recipe.family != "open";
    });
}

Case test_number(std::size_t index, std::uint64_t seed) {
    const TestRow& row = test_rows.at(index);
    const auto generated = [&] {
        Recipe recipe = parse_recipe(row.source);
        recipe.seed = Rng(seed, index).next() >> 1;
        return generated_case(recipe);
    };
    Case test = row.is_generated() ? generated() : corpus_case(row.source);
    test.purpose = row.purpose;
    return test;
}

std::vector<Case> test_set(std::uint64_t seed, const Rules& rules, int jobs) {
    std::vector<std::optional<Case>> built(test_rows.size());
    in_parallel(built.size(), jobs, [&](std::uint64_t index, int) {
        built[index] = test_number(index, seed);
        return true;
    });
    std::vector<Case> tests;
    for (std::optional<Case>& test : built) {
        if (!rules.admits_answer(test.value().answer.value())) continue;
        test->name = std::to_string(101 + tests.size()).substr(1) + '-' +
                     test->name.substr(0, test->name.find('/'));
        tests.push_back(std::move(*test));
    }
    return tests;
}

}  // namespace swanlake

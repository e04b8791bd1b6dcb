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
// There is room for few tests, so sides and answers are chosen to lie on the edges of words, blocks
// and powers of two, even where the purpose does not say so.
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
    {"spiral --rows 64 --cols 65 --answer 1 --turn 1 --corridor ice",
     "a route one cell wide along every edge; one column more than a word"},
    {"switchback --rows 65 --cols 64 --answer 3 --turn 0", "rows of exactly one word"},
    {"switchback --rows 129 --cols 128 --answer 8 --turn 2",
     "rows of exactly two words; swans in one row"},
    {"row --answer 255", "1x1500; the largest answer in a byte"},
    {"column --answer 256", "1500x1; one more than a byte holds"},
    {"switchback --rows 15 --cols 1500 --answer 2 --turn 0",
     "lopsided; the route and the melt cross the columns both ways"},
    {"switchback --rows 1500 --cols 63 --answer 6 --turn 4",
     "lopsided the other way; the route and the melt cross the rows both ways"},
    {"stranded --rows 192 --cols 192 --answer 33 --turn 0",
     "a square of solid ice, with the swans in one row and off the edge"},
    {"switchback --rows 257 --cols 256 --answer 31 --turn 1",
     "256 columns; an answer just below a power of two"},
    {"spiral --rows 255 --cols 257 --answer 32 --turn 6 --corridor ice",
     "a route along column 257; an answer that is a power of two"},
    {"switchback --rows 513 --cols 512 --answer 63 --turn 3", "512 columns; answer 63"},
    {"maze --rows 512 --cols 511 --answer 4 --corridor ice",
     "511 columns; one route, with no pattern, for a bisection's every flood"},
    {"switchback --rows 511 --cols 513 --answer 65 --turn 0", "513 columns; answer 65"},
    {"switchback --rows 1023 --cols 406 --answer 64 --turn 4",
     "a line break is the last byte of the first 64 KB; answer 64"},
    {"switchback --rows 521 --cols 808 --answer 128 --turn 0",
     "a line break is the first byte after 64 KB; one more than a signed byte holds"},
    {"switchback --rows 1025 --cols 1024 --answer 7 --turn 0",
     "1024 columns, each crossed both ways by the melt"},
    {"solid --rows 1023 --cols 1025 --turn 1", "a swan in column 1025; answer 1023"},
    {"sieve --rows 1500 --cols 1023 --answer 9 --turn 1", "1023 columns; 300,000 ponds"},
    {"lagoons --rows 1471 --cols 1473 --answer 1024 --turn 1",
     "one column beyond 23 words; answer 1024 on an irregular lake"},
    {"serpentine --rows 1473 --cols 1472 --answer 5 --turn 4",
     "rows of exactly 23 words; upright corridors, for union-find and for sweeps by rows"},
    {"sieve --answer 2 --turn 0",
     "the most ice that melts in one day; 450,000 ponds, and an answer over 1"},
    {"wedge --answer 15 --turn 0", "the most work for a search that revisits cells"},
    {"wedge --answer 16 --turn 1",
     "the most work for a search from each water cell, or from the right-hand swan"},
    {"wall --answer 17 --turn 4", "the longest queue; the deepest unbalanced union-find"},
    {"stranded --answer 730 --turn 0",
     "a swan in the middle of solid ice, with twice the front of one in a corner"},
    {"lagoons --answer 513", "a large answer on an irregular lake, where no guess is right"},
    {"solid --turn 0", "answer 1499: caps on the days, and any daily scan"},
    {"wall --answer 511 --turn 0", "the most work for a search that restarts daily"},
    {"spiral --turn 0", "the longest route and the deepest recursion"},
    {"solid --turn 1", "answer 1499 between the other two corners"},
    {"wall --answer 512 --turn 2", "a daily restart from the second swan"},
    {"wedge --answer 127 --turn 4",
     "ever better routes, the other way round; the largest answer in a signed byte"},
    {"checker", "the most ponds, and the most sets for union-find"},
    {"lagoons --answer 1025 --turn 4", "answer 1025 on an irregular lake"},
    {"maze --answer 0", "answer 0 at full size, by a long way round"},
});

}  // namespace

std::size_t test_count(const Rules& rules) {
    if (rules.admits_answer(0)) return test_rows.size();
    return std::ranges::count_if(test_rows, [](const TestRow& row) {
        if (!row.is_generated()) return corpus_case(row.source).answer != 0;
        return parse_recipe(row.source).answer != 0;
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

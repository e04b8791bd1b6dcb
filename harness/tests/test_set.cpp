#include <algorithm>

#include "base/text.hpp"
#include "gen/sample.hpp"
#include "harness/tests/tests.hpp"

namespace swanlake {
namespace {

constexpr std::string_view sample_purpose = "sample";

struct TestRow {
    std::string_view
        source;  // a corpus name, or `gen` arguments; a seed is given only where a search found it
    std::string_view purpose;
    bool is_slowest = false;  // for some slow method

    [[nodiscard]] bool is_generated() const { return source.find('/') == std::string_view::npos; }
};

// Each --turn and --answer is fixed where the purpose needs it, so any seed keeps the purpose.
// There is room for few tests, so sides and answers are chosen to lie on the edges of words, blocks
// and powers of two, even where the purpose does not say so.
constexpr auto test_rows = std::to_array<TestRow>({
    {"samples/1", sample_purpose},
    {"samples/2", sample_purpose},
    {"samples/3", sample_purpose},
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
    {"solid --rows 2 --cols 107 --turn 0",
     "a width whose reciprocal is inexact; the swans meet at once if a row runs on into the next"},
    {"stranded --rows 192 --cols 192 --answer 33 --turn 0",
     "a square of solid ice, with the swans in one row and off the edge"},
    {"switchback --rows 257 --cols 256 --answer 31 --turn 1",
     "256 columns; an answer just below a power of two"},
    {"spiral --rows 255 --cols 257 --answer 32 --turn 6 --corridor ice",
     "a route along column 257; an answer that is a power of two"},
    {"collage --rows 400 --cols 425 --seed 1144",
     "the one link that decides is the last of a pond with over 1000 neighbours"},
    {"switchback --rows 513 --cols 512 --answer 63 --turn 3", "512 columns; answer 63"},
    {"switchback --rows 511 --cols 513 --answer 65 --turn 0", "513 columns; answer 65"},
    {"switchback --rows 1023 --cols 406 --answer 64 --turn 4",
     "a line break is the last byte of the first 64 KB; answer 64"},
    {"switchback --rows 521 --cols 808 --answer 128 --turn 0",
     "a line break is the first byte after 64 KB; one more than a signed byte holds"},
    {"spiral --rows 701 --cols 691 --answer 10 --swans detour --corridor ice",
     "the swans are close, and their only route goes all round the lake"},
    {"fractal --rows 1021 --cols 837 --corridor ice --turn 0",
     "16,384 ponds that join in pairs, day after day"},
    {"switchback --rows 1025 --cols 1024 --answer 7 --turn 0",
     "1024 columns, each crossed both ways by the melt"},
    {"solid --rows 1023 --cols 1025 --turn 1", "a swan in column 1025; answer 1023"},
    {"sieve --rows 1500 --cols 1023 --answer 9 --turn 1", "1023 columns; 300,000 ponds"},
    {"fractal --rows 1450 --cols 511 --answer 2 --turn 1", "511 columns; a wide front on day 2"},
    {"collage --rows 1493 --cols 1382 --seed 278",
     "100,000 ponds; the one link that decides is the last of a pond with over 30,000 neighbours"},
    {"lagoons --rows 1471 --cols 1473 --answer 1024 --turn 1",
     "one column beyond 23 words; answer 1024 on an irregular lake"},
    {"serpentine --rows 1473 --cols 1472 --answer 5 --turn 4",
     "rows of exactly 23 words; upright corridors, for sweeps by rows", true},
    {"fractal --rows 1499 --cols 1469 --turn 2",
     "the widest front for a search from the second swan"},
    {"maze --cols 1499 --answer 1 --corridor ice",
     "125,000 ponds, and a route that needs every link on its way"},
    {"serpentine --cols 1433 --answer 1 --corridor ice --turn 0",
     "a chain of 120,000 ponds, which needs every link"},
    {"spiral --cols 1487 --answer 3 --swans detour",
     "the swans are close, and their only route is thousands of cells long"},
    {"fractal --turn 0", "the widest front for a search from the first swan"},
    {"sieve --answer 2 --turn 0",
     "the most ice that melts in one day; 450,000 ponds, and an answer over 1"},
    {"wedge --answer 15 --turn 0", "the most work for a search that revisits cells", true},
    {"wedge --answer 16 --turn 1",
     "the most work for a search from each water cell, or from the right-hand swan", true},
    {"wall --cols 1280 --answer 17 --turn 4 --seed 51",
     "a long queue; a straight shore of five times 256 cells, on the edge of a block", true},
    {"stranded --answer 513 --turn 0",
     "a swan in the middle of solid ice, with twice the front of one in a corner"},
    {"lagoons --cols 1370 --answer 1025 --turn 4",
     "answer 1025 on an irregular lake, where no guess is right"},
    {"solid --turn 0", "answer 1499: caps on the days, and any daily scan", true},
    {"wall --answer 512 --turn 0 --seed 25",
     "the most work for a search that restarts daily; the shores lie on the edges of words", true},
    {"spiral --turn 0", "the longest route and the deepest recursion"},
    {"solid --turn 1", "answer 1499 between the other two corners", true},
    {"wall --rows 1408 --cols 1425 --answer 511 --turn 2",
     "a daily restart from the second swan; a width whose reciprocal errs in the last rows"},
    {"wedge --cols 1451 --answer 127 --turn 4",
     "ever better routes, the other way round; the largest answer in a signed byte"},
    {"checker --answer 2 --turn 0", "over a million ponds, from the first swan to the second"},
    {"solid --answer 2 --turn 3",
     "all water is in one corner, so the last ice melts after day 2990"},
    {"maze --answer 0", "answer 0 at full size, by a long way round"},
});

// Such lakes take nearly all the room of a package.
bool is_large(const Case& test) { return test.lake.size().cells() > 250'000; }

bool has_answer_zero(const TestRow& row) {
    return (row.is_generated() ? parse_recipe(row.source).answer
                               : corpus_case(row.source).answer) == 0;
}

// For bounds that none of the problem's own samples fits, largest first.
constexpr std::array small_samples{"L.XXX/XXXXX/XXXXX/XX.XL", "LXX/XXX/X.L", "LX/XL"};

// A row's purpose speaks of sizes and answers that a smaller lake does not have.
std::optional<Case> fitted_row(std::size_t index, std::uint64_t seed, const Rules& rules) {
    const TestRow& row = test_rows.at(index);
    if (!row.is_generated()) {
        Case stored = corpus_case(row.source);
        stored.purpose = row.purpose;
        return rules.admits(stored.lake.size()) ? std::optional(stored) : std::nullopt;
    }
    Recipe wanted = parse_recipe(row.source);
    if (!contains_any(row.source, {"--seed"})) wanted.seed = Rng(seed, index).next() >> 1;
    const std::optional<Recipe> recipe = fitted(wanted, rules.bound());
    if (!recipe) return std::nullopt;
    Case test = generated_case(*recipe);
    const bool is_whole = to_arguments(*recipe) == to_arguments(wanted);
    test.purpose = formatted("{}{}", is_whole ? "" : "scaled down from: ", row.purpose);
    return test;
}

Case random_test(int bound, Rng& rng) {
    const Size size{rng.between((bound + 1) / 2, bound), bound};
    Lake lake = sample_lake(rng.one_in(2) ? size : Size{size.cols, size.rows}, rng);
    const Day answer = answer_of(lake);
    return {.name = "random", .lake = std::move(lake), .answer = answer, .purpose = "by chance"};
}

bool has_lake_of(const std::vector<Case>& tests, const Case& test) {
    return std::ranges::count(tests, test.lake, &Case::lake) > 0;
}

std::vector<Case> samples_among(const std::vector<Case>& rows, const Rules& rules) {
    std::vector<Case> samples;
    std::ranges::copy_if(rows, std::back_inserter(samples), is_sample);
    for (const char* rows_of_sample : small_samples) {
        Case sample = written_case(rows_of_sample);
        sample.purpose = sample_purpose;
        if (samples.empty() && rules.admits(sample.lake.size())) samples.push_back(sample);
    }
    return samples;
}

// The samples may be worth no points, so they do not count, and a killer may repeat one.
void add_killers(std::vector<Case>& secret, const Rules& rules, int jobs) {
    std::vector<std::optional<Case>> missing(all_faults().size());
    in_parallel(missing.size(), jobs, [&](std::uint64_t index, int) {
        const Fault& fault = all_faults()[index];
        if (is_only_slow(fault)) return true;  // the rows hold its worst case
        std::optional<Case> killer = killer_within(fault, rules);
        // To see a fault run out of memory costs more than one more small test does.
        if (killer && (fault.verdict == Verdict::MLE || !any_exposes(secret, fault)))
            missing[index] = std::move(killer);
        return true;
    });
    for (const std::optional<Case>& killer : missing) {
        if (killer && !has_lake_of(secret, *killer)) secret.push_back(*killer);
    }
}

// Scaling down loses some of what the rows are there for, and this puts it back.
std::vector<Case> topped_up(const std::vector<Case>& rows, Rng rng, const Rules& rules, int jobs) {
    constexpr std::size_t fewest_tests = 30;
    const std::vector<Case> samples = samples_among(rows, rules);
    std::vector<Case> secret;
    const auto add = [&](const Case& test) {
        const bool is_new = !has_lake_of(samples, test) && !has_lake_of(secret, test);
        if (is_new && rules.admits_answer(*test.answer)) secret.push_back(test);
    };
    const auto add_generated = [&](const char* family, Size size, std::optional<Day> answer,
                                   const std::string& purpose) {
        Case test = generated_case({family, size.rows, size.cols, rng.next() >> 1, answer});
        test.purpose = purpose;
        add(test);
    };
    for (const Case& test : rows) add(test);
    const int side = rules.bound();
    if (const int thin = side / 10; thin >= 2) {
        add_generated("ponds", {side, thin}, {}, "tall and thin");
        add_generated("ponds", {thin, side}, {}, "wide and thin");
    }
    for (const Day answer : edge_answers) {
        if (answer < side && std::ranges::count(secret, answer, &Case::answer) == 0)
            add_generated("solid", {side, side}, answer, formatted("answer {}", answer));
    }
    for (int draws = 0; draws < 1000 && secret.size() < fewest_tests; ++draws)
        add(random_test(side, rng));
    add_killers(secret, rules, jobs);
    secret.insert(secret.begin(), samples.begin(), samples.end());
    return secret;
}

}  // namespace

bool is_sample(const Case& test) { return test.purpose == sample_purpose; }

std::size_t test_count(const Rules& rules) {
    return test_rows.size() -
           (rules.admits_answer(0) ? 0 : std::ranges::count_if(test_rows, has_answer_zero));
}

std::vector<Case> test_set(std::uint64_t seed, const Rules& rules, int jobs, Breadth breadth) {
    std::vector<std::optional<Case>> built(test_rows.size());
    in_parallel(built.size(), jobs, [&](std::uint64_t index, int) {
        std::optional<Case>& test = built[index] = fitted_row(index, seed, rules);
        if (test && breadth == Breadth::lean && is_large(*test) && !test_rows.at(index).is_slowest)
            test.reset();
        return true;
    });
    std::vector<Case> tests;
    for (std::optional<Case>& test : built) {
        if (test && rules.admits_answer(test->answer.value())) tests.push_back(std::move(*test));
    }
    if (!rules.is_full_size()) tests = topped_up(tests, Rng(seed, test_rows.size()), rules, jobs);
    for (std::size_t i = 0; i < tests.size(); ++i)
        tests[i].name =
            formatted("{:02}-{}", i + 1, tests[i].name.substr(0, tests[i].name.find('/')));
    return tests;
}

Case BuiltInTests::at(std::size_t place) const {
    return rules_.is_full_size() ? fitted_row(place, seed_, every_lake).value()
                                 : bounded().at(place);
}

std::size_t BuiltInTests::count(const Rules& admitting) const {
    return rules_.is_full_size() ? test_count(admitting) : bounded().size();
}

const std::vector<Case>& BuiltInTests::bounded() const {
    const std::scoped_lock lock(mutex_);
    if (bounded_.empty()) bounded_ = test_set(seed_, rules_, jobs_);
    return bounded_;
}

}  // namespace swanlake

// swanlake_headline SWANLAKE READ_ONLY ORDINARY times `swanlake solve` beside the two
// programs in programs/, as whole processes, and prints a table. `compare` cannot do this, since
// the first of them gives no answer.
#include <cmath>
#include <cstdio>

#include "gen/sample.hpp"
#include "harness/judge/outcome.hpp"
#include "harness/process/launcher.hpp"
#include "harness/race/timing.hpp"
#include "harness/report/page.hpp"

namespace swanlake::bench {
namespace {

enum Entry : std::uint8_t { solve, read_only, ordinary, entries };
using Commands = std::array<Command, entries>;

// The median CPU time of each. The long runs of `ordinary` need fewer samples.
std::array<double, entries> cpu_times(const Commands& commands, const Recipe& recipe) {
    const Lake lake = generate(recipe).lake;
    const std::string input = to_text(lake);
    const Day answer = answer_of(lake);
    const Runner runner;
    constexpr int rounds = 60;
    std::array<std::vector<double>, entries> seconds;
    for (int round = 0; round < rounds; ++round) {
        for (int turn = 0; turn < entries; ++turn) {
            const int entry = (turn + round) % entries;
            if (entry == ordinary && round % 4 != 0) continue;
            const Outcome run = judge_execution(runner.run(commands[entry], input, {10}), answer);
            if (run.verdict != (entry == read_only ? Verdict::WA : Verdict::AC))
                throw Error(formatted("{} gets {} on {}", commands[entry].arguments[0],
                                      name_of(run.verdict), to_arguments(recipe)));
            seconds[entry].push_back(run.cpu_seconds);
        }
    }
    return {median_of(seconds[solve]), median_of(seconds[read_only]), median_of(seconds[ordinary])};
}

std::string headline(const Commands& commands) {
    report::Table table{
        {"lake", "read only", "solve", "ordinary", "solve / read only", "ordinary / solve"}};
    const auto add_row = [&](const std::string& name, const Recipe& recipe) {
        const std::array times = cpu_times(commands, recipe);
        const std::pair ratios(times[solve] / times[read_only], times[ordinary] / times[solve]);
        table.push_back({name, report::duration_text(times[read_only]),
                         report::duration_text(times[solve]),
                         report::duration_text(times[ordinary]), formatted("{:.1f}x", ratios.first),
                         formatted("{:.0f}x", ratios.second)});
        return ratios;
    };
    double over_reading = 0;
    double under_ordinary = 0;
    int count = 0;
    for (const Family& family : all_families()) {
        const Recipe recipe = plain_recipe(family);
        if (recipe.rows != recipe.cols) continue;
        const auto [over, under] = add_row(recipe.family, recipe);
        over_reading += std::log(over);
        under_ordinary += std::log(under);
        ++count;
    }
    table.push_back({"geometric mean", "", "", "",
                     formatted("{:.1f}x", std::exp(over_reading / count)),
                     formatted("{:.0f}x", std::exp(under_ordinary / count))});
    for (const char* arguments :
         {"serpentine --answer 20 --turn 4", "maze --answer 3", "ponds --answer 400"})
        add_row(arguments, parse_recipe(arguments));
    return report::markdown_table(table, "<>");
}

}  // namespace
}  // namespace swanlake::bench

int main(int argc, char** argv) {
    using namespace swanlake;
    serve_if_launcher(argc, argv);
    if (argc != 4) {
        std::fputs("usage: swanlake_headline SWANLAKE READ_ONLY ORDINARY\n", stderr);
        return 2;
    }
    const bench::Commands commands{{{{argv[1], "solve"}}, {{argv[2]}}, {{argv[3]}}}};
    std::fputs(bench::headline(commands).c_str(), stdout);
}

#include <algorithm>

#include "cli/json.hpp"
#include "cli/options.hpp"
#include "harness/race/race.hpp"

namespace swanlake::cli {
namespace {

Json to_json(const Race& result) {
    Json rows = Json::array();
    Json entrants = Json::array();
    for (std::size_t i = 0; i < result.entrants.size(); ++i) {
        for (std::size_t lake = 0; lake < result.lakes.size(); ++lake) {
            const Timing& timing = result.timings[lake][i];
            const auto if_timed = [&](double value) {
                return timing.verdict == Verdict::AC ? Json(value) : Json();
            };
            rows.push_back({{"program", result.entrants[i]},
                            {"lake", result.lakes[lake]},
                            {"verdict", name_of(timing.verdict)},
                            {"median_seconds", if_timed(timing.median)},
                            {"min_seconds", if_timed(timing.least)},
                            {"max_seconds", if_timed(timing.most)},
                            {"memory_mb", timing.memory_mb},
                            {"ratio", if_timed(timing.ratio)},
                            {"within_noise", timing.within_noise}});
        }
        const Standing& standing = result.standings[i];
        entrants.push_back(
            {{"program", result.entrants[i]},
             {"passed", standing.passed},
             {"mean_ratio", standing.passed > 0 ? Json(standing.mean_ratio) : Json()},
             {"worst_lake", result.lakes[standing.worst_lake]}});
    }
    return {{"results", rows}, {"programs", entrants}, {"runs", result.runs}};
}

std::string ratio_text(double ratio) { return fmt::format("{:.{}f}x", ratio, ratio < 10 ? 1 : 0); }

std::string cell_text(const Timing& timing) {
    if (timing.verdict != Verdict::AC) return std::string(name_of(timing.verdict));
    return fmt::format("{} ±{:.0f}% {}{}", duration_text(timing.median),
                       50 * (timing.most - timing.least) / timing.median,
                       timing.within_noise ? "~" : "", ratio_text(timing.ratio));
}

void print_race(const Race& result, void (*print_as)(const Table&, std::string_view)) {
    Table times{{"lake"}};
    times[0].insert(times[0].end(), result.entrants.begin(), result.entrants.end());
    for (std::size_t lake = 0; lake < result.lakes.size(); ++lake) {
        times.push_back({result.lakes[lake]});
        for (const Timing& timing : result.timings[lake]) times.back().push_back(cell_text(timing));
    }
    print_as(times, "<>");
    say("\nMedian of {} runs, half their range, and the ratio to the lake's fastest.\nA ~ marks a "
        "difference that is within the noise.\n",
        result.runs);

    Table summary{{"program", "passed", "mean ratio", "peak memory", "worst lake"}};
    for (std::size_t i = 0; i < result.entrants.size(); ++i) {
        const Standing& standing = result.standings[i];
        const Timing& worst = result.timings[standing.worst_lake][i];
        double memory_mb = 0;
        for (const std::vector<Timing>& row : result.timings)
            memory_mb = std::max(memory_mb, row[i].memory_mb);
        summary.push_back({result.entrants[i],
                           fmt::format("{}/{}", standing.passed, result.lakes.size()),
                           standing.passed > 0 ? ratio_text(standing.mean_ratio) : "",
                           fmt::format("{:.1f} MB", memory_mb),
                           fmt::format("{} ({})", result.lakes[standing.worst_lake],
                                       worst.verdict == Verdict::AC ? duration_text(worst.median)
                                                                    : cell_text(worst))});
    }
    print_as(summary, "<>>><");
}

}  // namespace

Status run_compare(const Options& options) {
    if (options.output && !options.output->ends_with(".svg"))
        throw Error(*options.output + ": expected a name that ends in .svg");
    if (options.output) require_free(*options.output, options.force);
    const Race result =
        race({options.programs(), options.solvers, options.tests, options.limits, options.runs},
             console_listener());
    if (options.json) {
        print_json(to_json(result));
    } else {
        print_race(result, options.markdown ? print_markdown : print_table);
    }
    if (options.output) save_file(*options.output, plot_svg(result), options.force);
    return finding_if(result.has_failure);
}

}  // namespace swanlake::cli

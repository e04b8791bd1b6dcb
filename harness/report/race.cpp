#include "harness/report/page.hpp"

namespace swanlake::report {
namespace {

std::string ratio_text(double ratio) { return formatted("{:.{}f}x", ratio, ratio < 10 ? 1 : 0); }

std::string cell_text(const Timing& timing) {
    if (timing.verdict != Verdict::AC) return std::string(name_of(timing.verdict));
    return formatted("{} ±{:.0f}% {}{}", duration_text(timing.median),
                     50 * (timing.most - timing.least) / timing.median,
                     timing.within_noise ? "~" : "", ratio_text(timing.ratio));
}

}  // namespace

std::string json(const Race& race) {
    Json rows = Json::array();
    Json entrants = Json::array();
    for (std::size_t i = 0; i < race.entrants.size(); ++i) {
        for (std::size_t lake = 0; lake < race.lakes.size(); ++lake) {
            const Timing& timing = race.timings[lake][i];
            const auto if_timed = [&](double value) {
                return timing.verdict == Verdict::AC ? Json(value) : Json();
            };
            rows.push_back({{"program", race.entrants[i]},
                            {"lake", race.lakes[lake]},
                            {"verdict", name_of(timing.verdict)},
                            {"median_seconds", if_timed(timing.median)},
                            {"min_seconds", if_timed(timing.least)},
                            {"max_seconds", if_timed(timing.most)},
                            {"memory_mb", timing.memory_mb},
                            {"ratio", if_timed(timing.ratio)},
                            {"within_noise", timing.within_noise}});
        }
        const Standing& standing = race.standings[i];
        entrants.push_back(
            {{"program", race.entrants[i]},
             {"passed", standing.passed},
             {"mean_ratio", standing.passed > 0 ? Json(standing.mean_ratio) : Json()},
             {"worst_lake", race.lakes[standing.worst_lake]}});
    }
    return dumped({{"results", rows}, {"programs", entrants}, {"runs", race.runs}});
}

std::string text(const Race& race, bool markdown) {
    const auto laid_out = [&](const Table& table, std::string_view alignment) {
        return markdown ? markdown_table(table, alignment) : plain_table(table, alignment);
    };
    Table times{{"lake"}};
    times[0].insert(times[0].end(), race.entrants.begin(), race.entrants.end());
    for (std::size_t lake = 0; lake < race.lakes.size(); ++lake) {
        times.push_back({race.lakes[lake]});
        for (const Timing& timing : race.timings[lake]) times.back().push_back(cell_text(timing));
    }
    const std::string legend = formatted(
        "\nMedian of {} runs, half their range, and the ratio to the lake's fastest.\nA ~ marks a "
        "difference that is within the noise.\n\n",
        race.runs);

    Table summary{{"program", "passed", "mean ratio", "peak memory", "worst lake"}};
    for (std::size_t i = 0; i < race.entrants.size(); ++i) {
        const Standing& standing = race.standings[i];
        const Timing& worst = race.timings[standing.worst_lake][i];
        summary.push_back({race.entrants[i], formatted("{}/{}", standing.passed, race.lakes.size()),
                           standing.passed > 0 ? ratio_text(standing.mean_ratio) : "",
                           formatted("{:.1f} MB", standing.memory_mb),
                           formatted("{} ({})", race.lakes[standing.worst_lake],
                                     worst.verdict == Verdict::AC ? duration_text(worst.median)
                                                                  : cell_text(worst))});
    }
    return laid_out(times, "<>") + legend + laid_out(summary, "<>>><");
}

Strings notes(const Race& race) {
    Strings all;
    for (std::size_t lake = 0; lake < race.lakes.size(); ++lake) {
        for (std::size_t i = 0; i < race.entrants.size(); ++i) {
            const Timing& timing = race.timings[lake][i];
            if (timing.hung_once && timing.verdict != Verdict::TLE)
                all.push_back(seen_once(race.entrants[i], race.lakes[lake]));
        }
    }
    return all;
}

}  // namespace swanlake::report


#include "tools/compare/compare.hpp"
namespace swanlake {
namespace {

std::string ratio_text(double ratio) { return formatted("{:.{}f}x", ratio, ratio < 10 ? 1 : 0); }

std::string cell_text(const Timing& timing) {
    if (timing.dropped_out) return "-";
    if (timing.verdict != Verdict::AC) return std::string(name_of(timing.verdict));
    if (timing.samples.size() == 1)
        return formatted("{} {}", duration_text(timing.median), ratio_text(timing.ratio));
    return formatted("{} ±{:.0f}% {}{}", duration_text(timing.median),
                     50 * (timing.most - timing.least) / timing.median,
                     timing.within_noise ? "~" : "", ratio_text(timing.ratio));
}

Json result_json(const std::string& entrant, const RacedLake& lake, const Timing& timing) {
    const bool is_timed = timing.verdict == Verdict::AC;
    const auto if_timed = [&](double value) { return is_timed ? Json(value) : Json(); };
    Json result{{"program", entrant},
                {"lake", lake.name},
                {"rows", lake.size.rows},
                {"cols", lake.size.cols},
                {"checksum", lake.checksum},
                {"verdict", name_of(timing.verdict)},
                {"median_seconds", if_timed(timing.median)},
                {"min_seconds", if_timed(timing.least)},
                {"max_seconds", if_timed(timing.most)},
                {"cpu_seconds", is_timed ? Json(median_of(timing.samples, &Sample::cpu)) : Json()},
                {"memory_mb", timing.memory_mb},
                {"ratio", if_timed(timing.ratio)},
                {"within_noise", timing.within_noise}};
    for (const auto& [key, member] : sample_keys) {
        Json& times = result[key] = Json::array();
        for (const Sample& sample : timing.samples) times.push_back(sample.*member);
    }
    return result;
}

Json standing_json(const Race& race, std::size_t entrant) {
    const Standing& standing = race.standings[entrant];
    Json result{{"program", race.entrants[entrant]},
                {"passed", standing.passed},
                {"mean_ratio", standing.passed > 0 ? Json(standing.mean_ratio) : Json()},
                {"worst_lake", race.lakes[standing.worst_lake].name}};
    if (race.scale) {
        const auto& [start_up, exponent] = standing.growth;
        result["exponent"] = or_null(exponent);
        result["start_up_seconds"] = start_up > 0 ? Json(start_up) : Json();
    }
    return result;
}

Table times_table(const Race& race) {
    Table times{{"lake"}};
    times[0].insert(times[0].end(), race.entrants.begin(), race.entrants.end());
    for (std::size_t lake = 0; lake < race.lakes.size(); ++lake) {
        times.push_back({race.lakes[lake].name});
        for (const Timing& timing : race.timings[lake]) times.back().push_back(cell_text(timing));
    }
    return times;
}

Table standings_table(const Race& race) {
    Table table{{"program", "passed", "mean ratio", "peak memory", "worst lake"}};
    if (race.scale) table[0].insert(table[0].end() - 1, {"start-up", "exponent"});
    for (std::size_t i = 0; i < race.entrants.size(); ++i) {
        const Standing& standing = race.standings[i];
        Strings row{race.entrants[i], formatted("{}/{}", standing.passed, standing.raced),
                    standing.passed > 0 ? ratio_text(standing.mean_ratio) : "",
                    formatted("{:.1f} MB", standing.memory_mb)};
        if (race.scale) {
            const auto& [start_up, exponent] = standing.growth;
            row.push_back(start_up > 0 ? duration_text(start_up) : "-");
            row.push_back(exponent ? formatted("{:.2f}", *exponent) : "-");
        }
        const Timing& worst = race.timings[standing.worst_lake][i];
        row.push_back(formatted(
            "{} ({})", race.lakes[standing.worst_lake].name,
            worst.verdict == Verdict::AC ? duration_text(worst.median) : cell_text(worst)));
        table.push_back(std::move(row));
    }
    return table;
}

void note_doubts_on_growth(const Race& race) {
    for (std::size_t i = 0; i < race.entrants.size(); ++i) {
        if (const Verdict verdict = race.scale->on_least_lake[i].verdict; verdict != Verdict::AC) {
            note(formatted("{} gets {} on {}, the lake that measures start-up", race.entrants[i],
                           name_of(verdict), race.scale->least_lake.name));
        }
        const Standing& standing = race.standings[i];
        if (standing.growth.exponent.value_or(1) < 0.75) {
            note(
                formatted("{} grows more slowly than its input, which cannot last: at these sizes, "
                          "warming up or some other fixed cost still weighs on it",
                          race.entrants[i]));
        }
        if (standing.growth.exponent) continue;
        note(formatted(
            "{} has no exponent: {}", race.entrants[i],
            standing.passed == race.lakes.size()
                ? "too few sizes take clearly longer than its start-up; try a larger --max-side"
                : "it passed too few sizes that take clearly longer than its start-up"));
    }
}

}  // namespace

Json json_of(const Race& race) {
    Json results = Json::array();
    Json entrants = Json::array();
    for (std::size_t i = 0; i < race.entrants.size(); ++i) {
        for (std::size_t lake = 0; lake < race.lakes.size(); ++lake) {
            const Timing& timing = race.timings[lake][i];
            if (!timing.dropped_out)
                results.push_back(result_json(race.entrants[i], race.lakes[lake], timing));
        }
        entrants.push_back(standing_json(race, i));
    }
    Json all{{"results", results},
             {"programs", entrants},
             {"runs", race.runs},
             {"machine", race.provenance.machine},
             {"version", race.provenance.version},
             {"date", race.provenance.date}};
    if (race.scale) all["scale"] = race.scale->family;
    if (race.comparison) all.update(json_of_changes(race));
    return all;
}

Document report_of(const Race& race) {
    Document page;
    page.table(times_table(race), "<>").gap();
    if (race.runs == 1) {
        page.line(
            "The time of one run, and the ratio to the lake's fastest. The noise is unknown.");
    } else {
        page.line("Median of {} runs, half their range, and the ratio to the lake's fastest.",
                  race.runs);
        page.line("A ~ marks a difference that is within the noise.");
    }
    page.gap().table(standings_table(race), race.scale ? "<>>>>><" : "<>>><");
    if (race.scale)
        page.gap().line("Time less start-up grows as the cells to the power of the exponent.");
    return race.comparison ? page.gap().append(report_of_changes(race)) : page;
}

void note_doubts(const Race& race) {
    for (std::size_t lake = 0; lake < race.lakes.size(); ++lake) {
        for (std::size_t i = 0; i < race.entrants.size(); ++i) {
            const Timing& timing = race.timings[lake][i];
            if (timing.hung_once && timing.verdict != Verdict::TLE)
                note_seen_once(race.entrants[i], race.lakes[lake].name);
            if (timing.verdict == Verdict::WA && race.lakes[lake].answer == 0)
                note(
                    formatted("{} is wrong on {}, whose answer is 0. compare counts that, though "
                              "judge does only with --allow-zero",
                              race.entrants[i], race.lakes[lake].name));
        }
    }
    if (race.scale) note_doubts_on_growth(race);
    if (race.comparison) note_doubts_on_changes(race);
}

}  // namespace swanlake

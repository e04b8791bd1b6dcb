#include "cases/loader.hpp"
#include "harness/flags/program_flags.hpp"
#include "harness/verdicts/verdicts.hpp"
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

Json result_json(const std::string& program, const RacedLake& lake, const Timing& timing) {
    const bool is_timed = timing.verdict == Verdict::AC;
    const auto if_timed = [&](double value) { return is_timed ? Json(value) : Json(); };
    Json result{{"program", program},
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

Json summary_json(const Race& race, std::size_t program) {
    const ProgramSummary& summary = race.summaries[program];
    Json result{{"program", race.programs[program]},
                {"passed", summary.passed},
                {"mean_ratio", summary.passed > 0 ? Json(summary.mean_ratio) : Json()},
                {"worst_lake", race.lakes[summary.worst_lake].name}};
    if (race.scale) {
        const auto& [start_up, exponent] = summary.growth;
        result["exponent"] = or_null(exponent);
        result["start_up_seconds"] = start_up > 0 ? Json(start_up) : Json();
    }
    return result;
}

Table times_table(const Race& race) {
    Table times{{"lake"}};
    times[0].insert(times[0].end(), race.programs.begin(), race.programs.end());
    for (std::size_t lake = 0; lake < race.lakes.size(); ++lake) {
        times.push_back({race.lakes[lake].name});
        for (const Timing& timing : race.timings[lake]) times.back().push_back(cell_text(timing));
    }
    return times;
}

Table summary_table(const Race& race) {
    Table table{{"program", "passed", "mean ratio", "peak memory", "worst lake"}};
    if (race.scale) table[0].insert(table[0].end() - 1, {"start-up", "exponent"});
    for (std::size_t i = 0; i < race.programs.size(); ++i) {
        const ProgramSummary& summary = race.summaries[i];
        Strings row{race.programs[i], formatted("{}/{}", summary.passed, summary.raced),
                    summary.passed > 0 ? ratio_text(summary.mean_ratio) : "",
                    formatted("{:.1f} MB", summary.memory_mb)};
        if (race.scale) {
            const auto& [start_up, exponent] = summary.growth;
            row.push_back(start_up > 0 ? duration_text(start_up) : "-");
            row.push_back(exponent ? formatted("{:.2f}", *exponent) : "-");
        }
        const Timing& worst = race.timings[summary.worst_lake][i];
        row.push_back(formatted(
            "{} ({})", race.lakes[summary.worst_lake].name,
            worst.verdict == Verdict::AC ? duration_text(worst.median) : cell_text(worst)));
        table.push_back(std::move(row));
    }
    return table;
}

void note_doubts_on_growth(const Race& race) {
    for (std::size_t i = 0; i < race.programs.size(); ++i) {
        if (const Verdict verdict = race.scale->on_least_lake[i].verdict; verdict != Verdict::AC) {
            note(formatted("{} gets {} on {}, the lake that measures start-up", race.programs[i],
                           name_of(verdict), race.scale->least_lake.name));
        }
        const ProgramSummary& summary = race.summaries[i];
        if (summary.growth.exponent.value_or(1) < 0.75) {
            note(
                formatted("{} grows more slowly than its input, which cannot last: at these sizes, "
                          "warming up or some other fixed cost still weighs on it",
                          race.programs[i]));
        }
        if (summary.growth.exponent) continue;
        note(formatted(
            "{} has no exponent: {}", race.programs[i],
            summary.passed == race.lakes.size()
                ? "too few sizes take clearly longer than its start-up; try a larger --max-side"
                : "it passed too few sizes that take clearly longer than its start-up"));
    }
}

Json json_of(const Race& race) {
    Json results = Json::array();
    Json programs = Json::array();
    for (std::size_t i = 0; i < race.programs.size(); ++i) {
        for (std::size_t lake = 0; lake < race.lakes.size(); ++lake) {
            const Timing& timing = race.timings[lake][i];
            if (!timing.dropped_out)
                results.push_back(result_json(race.programs[i], race.lakes[lake], timing));
        }
        programs.push_back(summary_json(race, i));
    }
    Json all{{"results", results},      {"programs", programs}, {"runs", race.runs},
             {"machine", race.machine}, {"version", version()}, {"date", race.date}};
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
    page.gap().table(summary_table(race), race.scale ? "<>>>>><" : "<>>><");
    if (race.scale)
        page.gap().line("Time less start-up grows as the cells to the power of the exponent.");
    return race.comparison ? page.gap().append(report_of_changes(race)) : page;
}

void note_doubts(const Race& race) {
    for (std::size_t lake = 0; lake < race.lakes.size(); ++lake) {
        for (std::size_t i = 0; i < race.programs.size(); ++i) {
            const Timing& timing = race.timings[lake][i];
            if (timing.hung_once && timing.verdict != Verdict::TLE)
                note_seen_once(race.programs[i], race.lakes[lake].name);
            if (timing.verdict == Verdict::WA && race.lakes[lake].answer == 0)
                note(
                    formatted("{} is wrong on {}, whose answer is 0. compare counts that, though "
                              "judge does only with --allow-zero",
                              race.programs[i], race.lakes[lake].name));
        }
    }
    if (race.scale) note_doubts_on_growth(race);
}

}  // namespace

Status run_compare(Parser& parser) {
    RaceOptions options;
    Strings solvers;
    std::optional<std::string> folder;
    std::optional<std::string> plot;
    std::optional<std::string> baseline;
    std::optional<int> largest_side;
    bool no_solvers = false;
    bool markdown = false;
    bool force = false;
    ProgramFlags programs(parser);
    parser.repeated("--solver", "NAME", solvers, "Only these of the built-in solvers, or faults");
    parser.add_flag("--no-solvers", no_solvers, "Race only the given programs")
        ->excludes("--solver");
    parser.text("--tests", "DIR", folder,
                "A folder, a zip or one lake, in place of a full-size lake of each family");
    parser
        .text("--scale", "FAMILY", options.scale,
              "Race over sizes of this family, and fit how each time grows")
        ->excludes("--tests");
    parser.number("--max-side", "N", largest_side, 2, side_limit,
                  "The largest side for --scale (default 1500)");
    parser.number("--runs", "N", options.runs, 1, 1000, "Timed runs on each lake (default 5)");
    parser.text("--baseline", "FILE.json", baseline,
                "Show the changes since a race saved with --json; a regression exits 1");
    parser.add_flag("--markdown", markdown, "Print Markdown tables")->excludes("--json");
    parser.text("--plot", "FILE.svg", plot, "Also draw the times");
    force_flag(parser, force);
    parser.parse();

    if (plot && !plot->ends_with(".svg"))
        throw Error(*plot + ": expected a name that ends in .svg");
    if (plot) require_free(*plot, force);
    if (largest_side && !options.scale) throw Error("--max-side goes with --scale FAMILY");
    if (no_solvers && programs.all().empty())
        throw Error("--no-solvers leaves nothing to race; give a PROGRAM or -c 'command'");
    if (baseline) options.baseline = read_baseline(*baseline);
    options.with_yardstick = baseline || programs.json;
    options.largest_side = largest_side.value_or(judge_side_limit);
    if (!no_solvers) options.built_in = find_solvers(solvers);
    if (folder) {
        const LoadedTests given = given_tests(*folder, every_lake);
        options.lakes = given.cases();
        programs.adopt(given.listing.package, parser);
        hide_from_programs(*folder);
    }
    options.programs = given_programs(programs.all(), default_jobs());
    if (options.programs.empty() && no_solvers) return Status::failed;
    options.limits = programs.limits;
    const Race result = race(options);
    note_doubts(result);
    if (programs.json) {
        print(dumped(json_of(result)));
    } else {
        const Document page = report_of(result).append(conditions(programs.limits, programs.all()));
        print(markdown ? page.markdown() : page.text());
    }
    if (plot) save_file(*plot, plot_of(result), force);
    if (options.programs.size() < programs.all().size()) return Status::failed;
    return finding_if(result.has_failure ||
                      (result.comparison && result.comparison->regressions() > 0));
}

}  // namespace swanlake

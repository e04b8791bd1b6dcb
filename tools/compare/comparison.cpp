#include "lake/named.hpp"
#include "tools/compare/compare.hpp"

namespace swanlake {
namespace {

void add_once(Strings& names, const std::string& name) {
    if (std::ranges::find(names, name) == names.end()) names.push_back(name);
}

// What only one of the two races has.
struct Strays {
    Strings new_programs, new_lakes, old_programs, old_lakes;
};

Strays find_strays(const Baseline& baseline, const Race& race) {
    Strays strays;
    strays.new_programs = race.programs;
    for (const RacedLake& lake : race.lakes) strays.new_lakes.push_back(lake.name);
    for (const Baseline::Result& result : baseline.results) {
        bool has_program = false;
        bool has_lake = false;
        for (const std::string& program : race.programs) {
            if (!result.is_of(program)) continue;
            has_program = true;
            std::erase(strays.new_programs, program);
        }
        for (const RacedLake& lake : race.lakes) {
            if (!result.is_on(lake)) continue;
            has_lake = true;
            std::erase(strays.new_lakes, lake.name);
        }
        if (!has_program) add_once(strays.old_programs, result.program);
        if (!has_lake) add_once(strays.old_lakes, result.lake.name);
    }
    return strays;
}

void note_differences(const Baseline& baseline, const std::string& machine, const Strays& strays) {
    if (baseline.machine.empty()) {
        note(baseline.path + " does not say which machine it is from");
    } else if (baseline.machine != machine) {
        note(
            formatted("the machine differs, so a change may not be the program's: {} is from '{}', "
                      "and this is '{}'",
                      baseline.path, printable(baseline.machine, 200), machine));
    }
    const auto left_out = [](const Strings& names, std::string_view what) {
        if (!names.empty())
            note(formatted("not compared: {}: {}", what, printable(joined(names, ", "), 300)));
    };
    left_out(strays.new_programs, "programs that the baseline lacks");
    left_out(strays.old_programs, "programs that only the baseline has");
    left_out(strays.new_lakes, "lakes that the baseline lacks, or has with other cells");
    left_out(strays.old_lakes, "lakes that only the baseline has");
}

// A run that was stopped took at least the limit. If the baseline was near that, it proves nothing.
bool has_broken(const Baseline::Result& before, const Timing& after, double time_limit) {
    if (before.verdict != Verdict::AC || after.verdict == Verdict::AC) return false;
    if (after.verdict != Verdict::TLE) return true;
    const Estimate at_least = estimate_shift(before.samples, {{time_limit, time_limit}});
    return judge_change(at_least, 1).trend == Trend::slower;
}

std::string_view trend_name(Trend trend) {
    if (trend == Trend::same) return "same";
    return trend == Trend::faster ? "faster" : "slower";
}

std::string change_text(const Comparison::Entry& entry) {
    const char* const mark = entry.is_regression ? " !" : "";
    if (const std::optional<Change>& change = entry.change) {
        const std::string ratio =
            formatted("{:.2f}x ±{:.0f}%", change->ratio, 100 * (change->noise - 1));
        return change->trend == Trend::same
                   ? '~' + ratio
                   : formatted("{} {}{}", ratio, trend_name(change->trend), mark);
    }
    if (entry.before == entry.after) return formatted("still {}", name_of(entry.after));
    return formatted("{}, was {}{}", name_of(entry.after), name_of(entry.before), mark);
}

}  // namespace

void require_overlap(const Baseline& baseline, const Race& race) {
    const Strays strays = find_strays(baseline, race);
    const auto refuse = [&](std::string_view what, const Strings& theirs) {
        throw Error(formatted("{}: none of this race's {} is in the baseline, which has {}",
                              baseline.path, what, printable(joined(theirs, ", "), 200)));
    };
    if (strays.new_programs.size() == race.programs.size()) refuse("programs", strays.old_programs);
    if (strays.new_lakes.size() == race.lakes.size())
        refuse("lakes, cell for cell,", strays.old_lakes);
}

Comparison compare_with(const Baseline& baseline, const Race& race) {
    const Strays strays = find_strays(baseline, race);
    Comparison comparison;
    bool lacks_yardstick = false;
    const std::size_t programs = race.programs.size() - strays.new_programs.size();
    const std::size_t lakes = race.lakes.size() - strays.new_lakes.size();
    for (std::size_t i = 0; i < race.programs.size(); ++i) {
        std::vector<Estimate> estimates;
        const auto add = [&](Comparison::Entry entry) {
            entry.is_regression |= entry.change && entry.change->trend == Trend::slower;
            comparison.entries.push_back(entry);
        };
        for (std::size_t lake = 0; lake < race.lakes.size(); ++lake) {
            const Baseline::Result* before = baseline.find(race.programs[i], race.lakes[lake]);
            const Timing& after = race.timings[lake][i];
            if (before == nullptr || after.dropped_out) continue;
            Comparison::Entry entry{i, lake, before->verdict, after.verdict};
            entry.is_regression = has_broken(*before, after, race.summaries[i].time_limit);
            if (entry.before == Verdict::AC && entry.after == Verdict::AC) {
                lacks_yardstick |= before->samples[0].yardstick_cpu == 0;
                estimates.push_back(estimate_shift(before->samples, after.samples));
                entry.change = judge_change(estimates.back(), programs * lakes);
            }
            add(entry);
        }
        if (estimates.size() > 1)
            add({.program = i, .lake = {}, .change = judge_change(mean_of(estimates), programs)});
    }
    if (lacks_yardstick)
        note(baseline.path +
             " has no samples of the yardstick, so the machine's drift is unknown and only large "
             "changes show; make a new baseline with --json");
    note_differences(baseline, race.machine, strays);
    return comparison;
}

Document report_of_changes(const Race& race) {
    Table table{{"against the baseline"}};
    table[0].insert(table[0].end(), race.programs.begin(), race.programs.end());
    for (const RacedLake& lake : race.lakes) table.push_back({lake.name});
    table.push_back({"all lakes"});
    for (const Comparison::Entry& entry : race.comparison->entries) {
        Strings& row = table[1 + entry.lake.value_or(race.lakes.size())];
        row.resize(table[0].size(), "-");
        row[1 + entry.program] = change_text(entry);
    }
    std::erase_if(table, [](const Strings& row) { return row.size() == 1; });
    Document page;
    page.table(table, "<").gap();
    page.line("The time now over the time then, and how much of a change could be noise.");
    const auto count = race.comparison->regressions();
    if (count == 0) return page.line("There is no regression.");
    return page.line("There {} {}, marked !.", count == 1 ? "is" : "are",
                     counted(count, "regression"));
}

Json json_of_changes(const Race& race) {
    Json changes = Json::array();
    Json regressions = Json::array();
    for (const Comparison::Entry& entry : race.comparison->entries) {
        const std::optional<Change>& change = entry.change;
        changes.push_back({{"program", race.programs[entry.program]},
                           {"lake", entry.lake ? Json(race.lakes[*entry.lake].name) : Json()},
                           {"baseline_verdict", name_of(entry.before)},
                           {"verdict", name_of(entry.after)},
                           {"ratio", change ? Json(change->ratio) : Json()},
                           {"noise", change ? Json(change->noise) : Json()},
                           {"trend", change ? Json(trend_name(change->trend)) : Json()}});
        if (entry.is_regression) regressions.push_back(changes.back());
    }
    return {{"changes", changes}, {"regressions", regressions}};
}

}  // namespace swanlake

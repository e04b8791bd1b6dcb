#include "tools/compare/compare.hpp"

namespace swanlake {
namespace {

void add_once(Strings& names, const std::string& name) {
    if (std::ranges::find(names, name) == names.end()) names.push_back(name);
}

void find_strays(const Baseline& baseline, const Race& race, Comparison& comparison) {
    comparison.new_entrants = race.entrants;
    for (const RacedLake& lake : race.lakes) comparison.new_lakes.push_back(lake.name);
    for (const Baseline::Result& result : baseline.results) {
        bool has_entrant = false;
        bool has_lake = false;
        for (const std::string& entrant : race.entrants) {
            if (!result.is_of(entrant)) continue;
            has_entrant = true;
            std::erase(comparison.new_entrants, entrant);
        }
        for (const RacedLake& lake : race.lakes) {
            if (!result.is_on(lake)) continue;
            has_lake = true;
            std::erase(comparison.new_lakes, lake.name);
        }
        if (!has_entrant) add_once(comparison.old_entrants, result.program);
        if (!has_lake) add_once(comparison.old_lakes, result.lake.name);
    }
}

// A run that was stopped took at least the limit. If the baseline was near that, it proves nothing.
bool has_broken(const Baseline::Result& before, const Timing& after, double time_limit) {
    if (before.verdict != Verdict::AC || after.verdict == Verdict::AC) return false;
    if (after.verdict != Verdict::TLE) return true;
    const Estimate at_least = estimate_shift(before.samples, {{time_limit, time_limit}});
    return judge_change(at_least, 1).trend == Trend::slower;
}

}  // namespace

void require_overlap(const Baseline& baseline, const Race& race) {
    Comparison strays{baseline.path};
    find_strays(baseline, race, strays);
    const auto refuse = [&](std::string_view what, const Strings& theirs) {
        throw Error(formatted("{}: none of this race's {} is in the baseline, which has {}",
                              baseline.path, what, printable(joined(theirs, ", "), 200)));
    };
    if (strays.new_entrants.size() == race.entrants.size()) refuse("entrants", strays.old_entrants);
    if (strays.new_lakes.size() == race.lakes.size())
        refuse("lakes, cell for cell,", strays.old_lakes);
}

Comparison compare_with(const Baseline& baseline, const Race& race) {
    Comparison comparison{baseline.path};
    if (baseline.machine != race.provenance.machine) comparison.other_machine = baseline.machine;
    find_strays(baseline, race, comparison);
    const std::size_t entrants = race.entrants.size() - comparison.new_entrants.size();
    const std::size_t lakes = race.lakes.size() - comparison.new_lakes.size();
    for (std::size_t i = 0; i < race.entrants.size(); ++i) {
        std::vector<Estimate> estimates;
        const auto add = [&](Comparison::Entry entry) {
            entry.is_regression |= entry.change && entry.change->trend == Trend::slower;
            comparison.entries.push_back(entry);
        };
        for (std::size_t lake = 0; lake < race.lakes.size(); ++lake) {
            const Baseline::Result* before = baseline.find(race.entrants[i], race.lakes[lake]);
            const Timing& after = race.timings[lake][i];
            if (before == nullptr || after.dropped_out) continue;
            Comparison::Entry entry{i, lake, before->verdict, after.verdict};
            entry.is_regression = has_broken(*before, after, race.standings[i].time_limit);
            if (entry.before == Verdict::AC && entry.after == Verdict::AC) {
                comparison.lacks_yardstick |= before->samples[0].yardstick_cpu == 0;
                estimates.push_back(estimate_shift(before->samples, after.samples));
                entry.change = judge_change(estimates.back(), entrants * lakes);
            }
            add(entry);
        }
        if (estimates.size() > 1)
            add({.entrant = i, .lake = {}, .change = judge_change(mean_of(estimates), entrants)});
    }
    return comparison;
}

}  // namespace swanlake

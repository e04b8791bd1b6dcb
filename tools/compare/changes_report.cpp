
#include "lake/named.hpp"
#include "tools/compare/compare.hpp"

namespace swanlake {
namespace {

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

Document report_of_changes(const Race& race) {
    Table table{{"against the baseline"}};
    table[0].insert(table[0].end(), race.entrants.begin(), race.entrants.end());
    for (const RacedLake& lake : race.lakes) table.push_back({lake.name});
    table.push_back({"all lakes"});
    for (const Comparison::Entry& entry : race.comparison->entries) {
        Strings& row = table[1 + entry.lake.value_or(race.lakes.size())];
        row.resize(table[0].size(), "-");
        row[1 + entry.entrant] = change_text(entry);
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
        changes.push_back({{"program", race.entrants[entry.entrant]},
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

void note_doubts_on_changes(const Race& race) {
    const Comparison& comparison = *race.comparison;

    if (comparison.other_machine && comparison.other_machine->empty()) {
        note(formatted("{} does not say which machine it is from", comparison.path));
    } else if (comparison.other_machine) {
        note(formatted(
            "the machine differs, so a change may not be the program's: {} is from '{}', and this "
            "is '{}'",
            comparison.path, printable(*comparison.other_machine, 200), race.provenance.machine));
    }
    if (comparison.lacks_yardstick) {
        note(formatted(
            "{} has no samples of the yardstick, so the machine's drift is unknown and only large "
            "changes show; make a new baseline with --json",
            comparison.path));
    }
    const auto left_out = [&](const Strings& names, std::string_view what) {
        if (!names.empty())
            note(formatted("not compared: {}: {}", what, printable(joined(names, ", "), 300)));
    };
    left_out(comparison.new_entrants, "entrants that the baseline lacks");
    left_out(comparison.old_entrants, "entrants that only the baseline has");
    left_out(comparison.new_lakes, "lakes that the baseline lacks, or has with other cells");
    left_out(comparison.old_lakes, "lakes that only the baseline has");
}

}  // namespace swanlake

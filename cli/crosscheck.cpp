#include "harness/crosscheck/crosscheck.hpp"

#include "cli/json.hpp"
#include "cli/options.hpp"
#include "lake/write.hpp"

namespace swanlake::cli {
namespace {

constexpr int most_cells_printed = 4000;

Json to_json(const CrosscheckReport& report) {
    Json disagreements = Json::array();
    for (const Disagreement& found : report.disagreements) {
        Json answers = Json::object();
        for (std::size_t i = 0; i < found.answers.size(); ++i) {
            const std::optional<Attempt>& result = found.answers[i];
            if (result)
                answers[std::string(report.entrants[i].name)] =
                    result->overrun ? Json(result->text()) : Json(result->answer);
        }
        disagreements.push_back({{"origin", found.origin},
                                 {"lake", to_text(found.lake)},
                                 {"expected", or_null(found.expected)},
                                 {"answers", answers},
                                 {"command", found.command}});
    }
    Json groups = Json::array();
    for (const Tally& tally : report.tallies) {
        groups.push_back({{"name", tally.group},
                          {"lakes", tally.lakes},
                          {"rows", tally.largest.rows},
                          {"cols", tally.largest.cols},
                          {"largest_answer", tally.largest_answer}});
    }
    return {{"lakes", report.lakes},
            {"seconds", report.seconds},
            {"disagreements", disagreements},
            {"groups", groups}};
}

void print_tallies(const CrosscheckReport& report, const std::string& heading) {
    Table table{{heading, "lakes", "largest", "answer"}};
    for (const Entrant& entrant : report.entrants) table[0].emplace_back(entrant.name);
    std::vector<std::uint64_t> skipped(report.entrants.size());
    for (const Tally& tally : report.tallies) {
        table.push_back({tally.group, std::to_string(tally.lakes), to_text(tally.largest),
                         std::to_string(tally.largest_answer)});
        for (std::size_t i = 0; i < skipped.size(); ++i) {
            table.back().push_back((tally.skipped[i] > 0 ? "*" : "") +
                                   duration_text(tally.seconds[i]));
            skipped[i] += tally.skipped[i];
        }
    }
    print_table(table, "<>");
    for (std::size_t i = 0; i < skipped.size(); ++i) {
        if (skipped[i] > 0)
            say("* {} skipped {} lake(s) that would take it over about a second",
                report.entrants[i].name, skipped[i]);
    }
}

void print_disagreement(const CrosscheckReport& report, const Disagreement& found) {
    say("\nDISAGREEMENT on {}{}", found.origin, found.shrunk ? ", shrunk to:" : ":");
    print(found.lake.size().cells() <= most_cells_printed
              ? to_text(found.lake)
              : fmt::format("(a lake of {}, too large to print)\n", to_text(found.lake.size())));
    if (found.expected) say("  {:<26} {}", "expected", *found.expected);
    for (std::size_t i = 0; i < found.answers.size(); ++i) {
        const std::optional<Attempt>& result = found.answers[i];
        say("  {:<26} {}", report.entrants[i].name, result ? result->text() : "skipped");
    }
    say("Reproduce: {}", found.command);
}

}  // namespace

Status run_crosscheck(const Options& options) {
    CrosscheckOptions check{.paths = options.files,
                            .solvers = options.solvers,
                            .count = options.count,
                            .exhaustive_cells = options.exhaustive,
                            .seed = options.seed.value_or(1),
                            .jobs = options.jobs,
                            .shard = parse_shard(options.shard)};
    check.seconds = options.seconds.value_or(check.seconds);
    const CrosscheckReport report = crosscheck(check, console_listener());
    if (options.json) {
        print_json(to_json(report));
    } else {
        print_tallies(report,
                      !options.files.empty() ? "path" : (options.exhaustive ? "size" : "family"));
        for (const Disagreement& found : report.disagreements) print_disagreement(report, found);
        say("\n{} lakes in {}: {}", report.lakes, duration_text(report.seconds),
            report.disagreements.empty()
                ? "all solvers agree"
                : fmt::format("{} disagreement(s)", report.disagreements.size()));
    }
    return finding_if(!report.disagreements.empty());
}

}  // namespace swanlake::cli

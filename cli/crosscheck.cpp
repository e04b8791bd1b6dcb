#include "crosscheck/crosscheck.hpp"

#include "base/json.hpp"
#include "cli/parser.hpp"
#include "lake/named.hpp"
#include "lake/write.hpp"

namespace swanlake {

namespace {

std::string origin_of(const Disagreement& one) {
    if (!one.found.name.empty()) return origin(one.found);
    return formatted("lake {} of the exhaustive search", one.index + 1);
}

std::string reproduction(const Disagreement& one, const CrosscheckOptions& options) {
    constexpr int most_cells_in_a_command = 400;
    std::string command;
    if (one.solvers_differ && one.lake.size().cells() <= most_cells_in_a_command) {
        command = printf_command(one.lake) + " | swanlake crosscheck -";
    } else if (!one.found.recipe) {
        command = "swanlake crosscheck " + path_word(one.found.name);
    } else if (one.solvers_differ) {
        command = origin(one.found) + " | swanlake crosscheck -";
    } else {
        command = formatted("swanlake crosscheck --seed {0} --count {1} --shard {1}/{1}",
                            options.seed, one.index + 1);
    }
    for (const SolverOrFault& named : options.solvers)
        command += formatted(" --solver {}", named.name);
    return command;
}

Document table_of_tallies(const Crosscheck& check, const std::string& heading) {
    Table table{{heading, "lakes", "largest", "answer"}};
    for (const SolverOrFault& solver : check.solvers) table[0].emplace_back(solver.name);
    std::vector<std::uint64_t> skipped(check.solvers.size());
    for (const Tally& tally : check.tallies) {
        table.push_back({tally.group, std::to_string(tally.lakes), to_text(tally.largest),
                         std::to_string(tally.largest_answer)});
        for (std::size_t i = 0; i < skipped.size(); ++i) {
            table.back().push_back((tally.skipped[i] > 0 ? "*" : "") +
                                   duration_text(tally.seconds[i]));
            skipped[i] += tally.skipped[i];
        }
    }
    Document page;
    page.table(table, "<>");
    for (std::size_t i = 0; i < skipped.size(); ++i) {
        if (skipped[i] > 0)
            page.line("* {} skipped {} that would take it over about a second",
                      check.solvers[i].name, counted(skipped[i], "lake"));
    }
    return page;
}

Json json_of(const Crosscheck& check, const CrosscheckOptions& options) {
    Json disagreements = Json::array();
    for (const Disagreement& one : check.disagreements) {
        Json answers = Json::object();
        for (std::size_t i = 0; i < one.answers.size(); ++i) {
            if (const std::optional<SolverRun>& result = one.answers[i])
                answers[std::string(check.solvers[i].name)] =
                    result->overrun ? Json(result->text()) : Json(result->answer);
        }
        disagreements.push_back({{"origin", origin_of(one)},
                                 {"lake", to_text(one.lake)},
                                 {"expected", or_null(one.expected)},
                                 {"answers", answers},
                                 {"detail", one.detail.empty() ? Json() : Json(one.detail)},
                                 {"command", reproduction(one, options)}});
    }
    Json groups = Json::array();
    for (const Tally& tally : check.tallies) {
        groups.push_back({{"name", tally.group},
                          {"lakes", tally.lakes},
                          {"rows", tally.largest.rows},
                          {"cols", tally.largest.cols},
                          {"largest_answer", tally.largest_answer}});
    }
    return {{"lakes", check.lakes},
            {"seconds", check.seconds},
            {"disagreements", disagreements},
            {"groups", groups}};
}

Document report_of(const Crosscheck& check, const CrosscheckOptions& options) {
    constexpr int most_cells_printed = 4000;
    Document page = table_of_tallies(
        check, !options.files.empty() ? "path" : (options.exhaustive_cells ? "size" : "family"));
    for (const Disagreement& one : check.disagreements) {
        page.gap().line("DISAGREEMENT on {}{}", origin_of(one),
                        one.lake != one.found.lake ? ", shrunk to:" : ":");
        one.lake.size().cells() <= most_cells_printed
            ? page.code(to_text(one.lake))
            : page.line("(a lake of {}, too large to print)", to_text(one.lake.size()));
        if (one.expected) page.line("  {:<26} {}", "expected", *one.expected);
        for (std::size_t i = 0; i < one.answers.size(); ++i)
            page.line("  {:<26} {}", check.solvers[i].name,
                      one.answers[i] ? one.answers[i]->text() : "skipped");
        if (!one.detail.empty()) page.line("{}", one.detail);
        page.line("Reproduce: {}", reproduction(one, options));
    }
    return page.gap().line("{} lakes in {}: {}", check.lakes, duration_text(check.seconds),
                           check.disagreements.empty()
                               ? "all solvers agree"
                               : formatted("{} disagreement(s)", check.disagreements.size()));
}

}  // namespace

Status run_crosscheck(Parser& parser) {
    CrosscheckOptions options;
    Strings names;
    Strings paths;
    bool json = false;
    parser.repeated("--solver", "NAME", names, "Only these solvers or faults");
    search_flags(parser, options, "Stop after so many seconds (default 5)");
    jobs_flag(parser, options.jobs);
    parser
        .number("--exhaustive", "CELLS", options.exhaustive_cells, 2, side_limit * side_limit,
                "Every lake of up to so many cells")
        ->excludes("--time", "--count");
    parser
        .repeated("PATH", "", paths,
                  "Lakes, or folders or zips of them, in place of generated ones")
        ->excludes("--time", "--count", "--exhaustive");
    json_flag(parser, json);
    parser.parse();

    if (!names.empty()) options.solvers = find_solvers(names);
    if (std::ranges::any_of(options.solvers, &SolverOrFault::fault))
        options.run_fault = tools().run_fault;
    if (std::ranges::count(find_solvers(names), "own", &SolverOrFault::name) > 0)
        options.new_own_runner = tools().new_own_runner;
    for (const std::string& path : paths)
        options.files.emplace_back(path,
                                   given_tests(path, every_lake, {Defect::unreadable_answer}));
    const Crosscheck result = crosscheck(options);
    json ? print(dumped(json_of(result, options))) : print(report_of(result, options));
    return finding_if(!result.disagreements.empty());
}

}  // namespace swanlake

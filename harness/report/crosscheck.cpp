#include <sys/wait.h>

#include <cstring>

#include "harness/report/page.hpp"
#include "harness/report/shell.hpp"
#include "lake/named.hpp"
#include "lake/write.hpp"

namespace swanlake::report {
namespace {

std::string origin_of(const Disagreement& one) {
    if (!one.found.name.empty()) return origin(one.found);
    return formatted("lake {} of the exhaustive search", one.index + 1);
}

std::string reproduction(const Disagreement& one, const CrosscheckOptions& options) {
    constexpr int most_cells_in_a_command = 400;
    std::string command;
    if (one.entrants_differ && one.lake.size().cells() <= most_cells_in_a_command) {
        command = printf_command(one.lake) + " | swanlake crosscheck -";
    } else if (!one.found.recipe) {
        command = "swanlake crosscheck " + path_word(one.found.name);
    } else if (one.entrants_differ) {
        command = origin(one.found) + " | swanlake crosscheck -";
    } else {
        command = formatted("swanlake crosscheck --seed {0} --count {1} --shard {1}/{1}",
                            options.seed, one.index + 1);
    }
    for (const std::string& name : options.solvers) command += " --solver " + name;
    return command;
}

std::string account_of(const Mishap& mishap) {
    if (mishap.verdict == Verdict::TLE)
        return formatted("own gave no answer within {:.3g} s", mishap.seconds);
    if (mishap.verdict == Verdict::MLE) return "own took gigabytes of memory";
    if (mishap.exception) return "own threw an exception: " + *mishap.exception;
    const int status = mishap.wait_status;
    return WIFSIGNALED(status)
               ? formatted("own was killed by signal {} ({})", WTERMSIG(status),
                           strsignal(WTERMSIG(status)))
               : formatted("own ended its process with exit status {}", WEXITSTATUS(status));
}

std::string table_of_tallies(const Crosscheck& check, const std::string& heading) {
    Table table{{heading, "lakes", "largest", "answer"}};
    for (const Entrant& entrant : check.entrants) table[0].emplace_back(entrant.name);
    std::vector<std::uint64_t> skipped(check.entrants.size());
    for (const Tally& tally : check.tallies) {
        table.push_back({tally.group, std::to_string(tally.lakes), to_text(tally.largest),
                         std::to_string(tally.largest_answer)});
        for (std::size_t i = 0; i < skipped.size(); ++i) {
            table.back().push_back((tally.skipped[i] > 0 ? "*" : "") +
                                   duration_text(tally.seconds[i]));
            skipped[i] += tally.skipped[i];
        }
    }
    std::string page = plain_table(table, "<>");
    for (std::size_t i = 0; i < skipped.size(); ++i) {
        if (skipped[i] > 0)
            page += line("* {} skipped {} that would take it over about a second",
                         check.entrants[i].name, counted(skipped[i], "lake"));
    }
    return page;
}

}  // namespace

std::string json(const Crosscheck& check, const CrosscheckOptions& options) {
    Json disagreements = Json::array();
    for (const Disagreement& one : check.disagreements) {
        Json answers = Json::object();
        for (std::size_t i = 0; i < one.answers.size(); ++i) {
            if (const std::optional<Attempt>& result = one.answers[i])
                answers[std::string(check.entrants[i].name)] =
                    result->overrun ? Json(result->text()) : Json(result->answer);
        }
        disagreements.push_back({{"origin", origin_of(one)},
                                 {"lake", to_text(one.lake)},
                                 {"expected", one.expected ? Json(*one.expected) : Json()},
                                 {"answers", answers},
                                 {"detail", one.mishap ? Json(account_of(*one.mishap)) : Json()},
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
    return dumped({{"lakes", check.lakes},
                   {"seconds", check.seconds},
                   {"disagreements", disagreements},
                   {"groups", groups}});
}

std::string text(const Crosscheck& check, const CrosscheckOptions& options) {
    constexpr int most_cells_printed = 4000;
    std::string page = table_of_tallies(
        check, !options.files.empty() ? "path" : (options.exhaustive_cells ? "size" : "family"));
    for (const Disagreement& one : check.disagreements) {
        page += '\n' + line("DISAGREEMENT on {}{}", origin_of(one),
                            one.lake != one.found.lake ? ", shrunk to:" : ":");
        page += one.lake.size().cells() <= most_cells_printed
                    ? to_text(one.lake)
                    : line("(a lake of {}, too large to print)", to_text(one.lake.size()));
        if (one.expected) page += line("  {:<26} {}", "expected", *one.expected);
        for (std::size_t i = 0; i < one.answers.size(); ++i)
            page += line("  {:<26} {}", check.entrants[i].name,
                         one.answers[i] ? one.answers[i]->text() : "skipped");
        if (one.mishap) page += line("{}", account_of(*one.mishap));
        page += line("Reproduce: {}", reproduction(one, options));
    }
    return page + '\n' +
           line("{} lakes in {}: {}", check.lakes, duration_text(check.seconds),
                check.disagreements.empty()
                    ? "all solvers agree"
                    : formatted("{} disagreement(s)", check.disagreements.size()));
}

Strings notes(const Crosscheck& check) {
    if (!check.own_keeps_state) return {};
    return {
        "own failed on a lake that it solves in a fresh process, so it probably keeps state "
        "between "
        "calls. That is no disagreement: from then on each lake had a process of its own, which is "
        "slower. Reset its globals at the start of solve_own"};
}

}  // namespace swanlake::report
